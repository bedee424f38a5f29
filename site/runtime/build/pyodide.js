// Runs a Python script in Pyodide, with the checkout at /checkout, and saves the /out it writes.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL, script, task, out] = process.argv.slice(2);
const print = (line) => console.error(line);

// A fixed hash seed keeps the bytecode the same from one build to the next.
const python = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" }, stdout: print });
python.mountNodeFS("/checkout", fileURLToPath(new URL("../../..", import.meta.url)));
try {
  python.pyimport("sys").argv.append(task);
  python.runPython(readFileSync(script, "utf8"));
  writeFileSync(out, python.FS.readFile("/out"));
} catch (error) {
  print(error.message);
  process.exitCode = 1;
}
