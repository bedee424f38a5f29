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
export const sized = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);
export const list = (items) => Buffer.concat([Buffer.from(number(items.length)), ...items]);

/** The module, with one section's body replaced by what `rewrite` makes from a reader of it. */
export function withSection(wasm, id, rewrite) {
  const reader = new Reader(wasm, HEADER);
  while (reader.number() !== id) reader.sized();
  const before = wasm.subarray(0, reader.at);
  const body = rewrite(new Reader(reader.sized()));
  return Buffer.concat([before, sized(body), wasm.subarray(reader.at)]);
}
