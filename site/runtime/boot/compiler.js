// Inflates and compiles WebAssembly while it downloads. A worker does that, since the page is busy
// with PyScript meanwhile. It has a data: URL, the only kind that every browser starts from disk.

const SCRIPT = `
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const giveUp = () => postMessage(null);
  onmessage = ({ data }) => (data ? writer.write(data) : writer.close()).catch(giveUp);
  const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  WebAssembly.compileStreaming(response).then((module) => postMessage(module), giveUp);
`;

/** `download(onChunk)` brings a gzipped module. Resolves to it, or to null if that didn't work. */
export async function compileWhile(download) {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(SCRIPT)}`, {
    type: "module",
  });
  const module = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = worker.onmessageerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
  });
  try {
    await download((chunk) => worker.postMessage(chunk));
    worker.postMessage(null);
    return await module;
  } finally {
    worker.terminate();
  }
}
