// Pyodide's script and its module, as we ship them. Run by itself, this prints the module.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { namesInUse, slimModule, slimScript } from "../patches/speed/few-exports.js";
import { optimisedOnce } from "../patches/speed/optimise-once.js";
import { withStackFrames } from "../patches/stack-frames.js";
import { isStock } from "./variant.js";

const read = (file) => readFileSync(new URL(import.meta.resolve(`pyodide/${file}`)));
const [loader, script, wasm] = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map(read);
const stackGuard = readFileSync(new URL("../patches/stack-guard.js", import.meta.url));
const used = namesInUse(`${loader}${script}${stackGuard}`, wasm);

export const slimPyodide = {
  name: "slim Pyodide",
  setup(build) {
    const contents = slimScript(script.toString(), used);
    build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents }));
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const guarded = withStackFrames(wasm);
  process.stdout.write(isStock ? guarded : optimisedOnce(slimModule(guarded, used)));
}
