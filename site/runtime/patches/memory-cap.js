// Pyodide lets Python's memory grow to 4 GB, and has no setting for less. So we watch it grow.

const PAGE = 65_536; // WebAssembly's memory grows by pages of this many bytes.

/**
 * Call this before starting Pyodide. Past `bytes`, Python raises MemoryError. `onRequest` is given
 * each size that Python asks for, and the result tells whether the latest was refused.
 */
export function capMemory(bytes, onRequest) {
  const { grow } = WebAssembly.Memory.prototype;
  const { apply } = Reflect;
  const cap = { hasRefused: false };
  Object.defineProperty(WebAssembly.Memory.prototype, "grow", {
    configurable: false,
    writable: false,
    value(pages) {
      const size = this.buffer.byteLength + pages * PAGE;
      onRequest(size);
      cap.hasRefused = size > bytes;
      if (cap.hasRefused) throw new RangeError("memory limit");
      return apply(grow, this, [pages]);
    },
  });
  return cap;
}
