// Starts Pyodide from bytes already in hand, for the page and for the students' worker alike.

import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { refuseWasmGc } from "../patches/no-wasm-gc.js";
import { keepToOneStack } from "../patches/one-stack.js";
import { withOwnFiles } from "../patches/own-files.js";
import { withoutOpenGL } from "../patches/speed/no-opengl.js";

/** `wasm` is a compiled module, or a promise of one. `stdlib` is a zip that has our package too. */
export async function startPython({ wasm, stdlib, avoidsWasmGc }, options) {
  keepToOneStack();
  if (avoidsWasmGc) refuseWasmGc();
  const { loadPyodide } = await import("pyodide");
  const lockFileContents = { info, packages: {} };
  const start = () =>
    withOwnFiles({ wasm, stdlib }, (indexURL) =>
      loadPyodide({ ...options, createPyodideModule, indexURL, lockFileContents }),
    );
  return IS_STOCK ? start() : withoutOpenGL(start); // bundle.js defines IS_STOCK.
}
