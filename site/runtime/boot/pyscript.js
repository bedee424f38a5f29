// Runs the page's Python under PyScript, on a Pyodide that starts from our small library.

import { INTERPRETER } from "../patches/interpreter.js";
import { startPython } from "./python.js";

const PLUGINS = ["deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
const plugins = PLUGINS.map((name) => `!${name}`);

let python;

function add(tag, properties) {
  return document.body.appendChild(Object.assign(document.createElement(tag), properties));
}

function configure(tag, config) {
  add(tag, { hidden: true, textContent: JSON.stringify(config) });
}

/** Resolves once `code` has run, with `host` as a module that it can import. */
export async function run(code, files, host) {
  configure("py-config", { interpreter: INTERPRETER, plugins });
  configure("mpy-config", { plugins });
  [python] = await Promise.all([startPython(files), import("@pyscript/core")]);
  python.registerJsModule("host", host);
  python.pyimport("sys").path.remove(""); // Each import would look in the working folder first.
  globalThis.pyodide = python; // for the console, and for tests
  globalThis.interpreter = { version: python.version, loadPyodide: () => python };

  const script = add("script", { type: "py", textContent: code });
  await new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    addEventListener("unhandledrejection", (event) => reject(event.reason), { once: true });
  });
}

/** The error that PyScript last printed, named after its Python class. */
export function lastError() {
  return new Error(`Python raised ${python.pyimport("sys").last_exc?.type}`);
}

/** Replace the library with one that has more in it. */
export function replaceLibrary(stdlib) {
  const importer = python.pyimport("hanoi").__loader__;
  python.FS.writeFile(importer.archive, stdlib, { canOwn: true });
  importer.invalidate_caches();
}
