// Runs the page's Python under PyScript, on a Pyodide that starts from our small library.

import interpreter from "../node_modules/polyscript/esm/interpreter/pyodide.js";
import { startPython, version } from "./python.js";

const PLUGINS = ["deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
const CONFIG = JSON.stringify({ plugins: PLUGINS.map((name) => `!${name}`) });

function add(tag, properties) {
  return document.body.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Resolves once `code` has run, with `host` as a module that it can import. */
export async function run(code, files, host) {
  const python = await startPython(files);
  python.registerJsModule("host", host);

  // PyScript imports its interpreter from a URL, and its config has no room for a blob: one.
  const shim = `export const version = "${version}", loadPyodide = () => globalThis.pyodide;`;
  globalThis.pyodide = python;
  interpreter.module = () => URL.createObjectURL(new Blob([shim], { type: "text/javascript" }));

  for (const tag of ["py-config", "mpy-config"]) add(tag, { hidden: true, textContent: CONFIG });
  const script = add("script", { type: "py", textContent: code });
  const done = new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    addEventListener("unhandledrejection", (event) => reject(event.reason), { once: true });
  });
  await Promise.all([import("@pyscript/core"), done]);
}
