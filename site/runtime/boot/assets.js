// The files of this version: from the server, or from inside the one-file page.

import { compileWhile } from "./compiler.js";
import { extract } from "./embedded.js";
import { fault } from "./fault.js";
import { download, joined } from "./network.js";
import { release } from "./release.js";

/** `make`, remembering each name's result, but not its failure. */
function remembered(make) {
  const results = new Map();
  return (name, ...rest) => {
    if (!results.has(name)) {
      const result = make(name, ...rest);
      results.set(name, result);
      result.catch(() => results.delete(name));
    }
    return results.get(name);
  };
}

/** An asset as it is shipped. It stays in memory, so an open tab outlives the server's files. */
export const shipped = remembered((name, onChunk) =>
  release.edition === "file" ? extract(name, onChunk) : download(release.assets[name], onChunk),
);

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (error) {
    throw fault(release.edition === "file" ? "incomplete" : "damaged", error);
  }
}

/** The bytes of a script or a zip. These are shipped gzipped, and so is WebAssembly. */
export const read = remembered(async (name, onChunk) => inflate(await shipped(name, onChunk)));

/** A script, as a module. */
export const load = remembered(async (name, onChunk) => {
  const script = new Blob([await read(`${name}.js`, onChunk)], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
});

/** A new zip of Python files, from its parts up to the one that is named. */
export async function library(last, onChunk) {
  const parts = ["first", "rest", "students", "workbook"];
  const wanted = parts.slice(0, parts.indexOf(last) + 1);
  return joined(await Promise.all(wanted.map((part) => read(`${part}.zip`, onChunk))));
}

/** A WebAssembly module, compiled once for the page and all of its workers. */
export const compiled = remembered(async (name, onChunk) => {
  const file = `${name}.wasm`;
  const module = await compileWhile((pass) =>
    shipped(file, (chunk) => {
      pass(chunk);
      onChunk?.(chunk);
    }),
  );
  // There is none if the download took a second try, or if this browser can't compile a stream.
  return module ?? WebAssembly.compile(await inflate(await shipped(file)));
});
