// Reading and rewriting the lists in a WebAssembly module. After its header come sections, each an
// id, a size and a body.

const HEADER = 8; // bytes

export class Reader {
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** A number has seven bits in each byte, low bits first. The eighth says that more follow. */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Some bytes, after the number that counts them. */
  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** Some items, after the number that counts them. */
  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }
}

export const number = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...number(n >> 7)]);
/** A positive number in a place that allows a sign, which is the last byte's seventh bit. */
export const signed = (n) => (n < 64 ? [n] : [(n % 128) + 128, ...signed(n >> 7)]);
export const sized = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);
export const list = (items) => Buffer.concat([Buffer.from(number(items.length)), ...items]);

/** The module that a patch wrote. If it is not valid, this throws the engine's own explanation. */
export function validated(wasm) {
  new WebAssembly.Module(wasm);
  return wasm;
}

/** A reader of the module that has reached the size of the section with this id. */
function atSection(wasm, id) {
  const reader = new Reader(wasm, HEADER);
  while (reader.number() !== id) reader.sized();
  return reader;
}

/** A reader of one section's body. */
export const section = (wasm, id) => new Reader(atSection(wasm, id).sized());

/** The module, with one section's body replaced by what `rewrite` makes from a reader of it. */
export function withSection(wasm, id, rewrite) {
  const reader = atSection(wasm, id);
  const before = wasm.subarray(0, reader.at);
  const body = rewrite(new Reader(reader.sized()));
  return Buffer.concat([before, sized(body), wasm.subarray(reader.at)]);
}
