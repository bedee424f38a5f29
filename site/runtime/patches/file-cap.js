// Pyodide keeps files outside Python's memory, and without limit. So they get a cap of their own.

// A byte in a file counts as this many of memory: a file that grows leaves much garbage behind.
const WEIGHT = 64;
const ENOSPC = 51; // Emscripten's number for "No space left on device".

/** Once files count as more than `bytes`, the disk is full. `onRequest` is given each new count. */
export function capFiles({ FS }, bytes, onRequest) {
  const { write, doTruncate } = FS;
  let spent = 0;
  const spend = (size) => {
    spent += Math.max(size, 0) * WEIGHT;
    onRequest(spent);
    if (spent > bytes) throw new FS.ErrnoError(ENOSPC);
  };
  FS.write = (stream, buffer, offset, length, position, ...rest) => {
    if (FS.isFile(stream.node.mode)) {
      spend((position ?? stream.position) + length - stream.node.usedBytes);
    }
    return write(stream, buffer, offset, length, position, ...rest);
  };
  FS.doTruncate = (stream, node, length) => {
    spend(length - (node.usedBytes ?? 0));
    return doTruncate(stream, node, length);
  };
}
