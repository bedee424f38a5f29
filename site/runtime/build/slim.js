// Pyodide's script and its module, as we ship them. Run by itself, this prints the module.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { namesInUse, slimModule, slimScript } from "../patches/few-exports.js";
import { optimisedOnce } from "../patches/optimise-once.js";

const read = (file) => readFileSync(new URL(import.meta.resolve(`pyodide/${file}`)));
const [loader, script, wasm] = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map(read);
const used = namesInUse(`${loader}${script}`, wasm);

export const slimPyodide = {
  name: "slim Pyodide",
  setup(build) {
    const contents = slimScript(script.toString(), used);
    build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents }));
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(optimisedOnce(slimModule(wasm, used)));
