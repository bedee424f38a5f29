// Pyodide exports some 8,500 names for compiled packages to link against, and wraps each one as it
// starts. We load no such package, so the build keeps only the names that Pyodide or we use.

import { list, number, sized, withSection } from "../../build/wasm.js";

const EXPORT_SECTION = 7;

// The script declares a variable for each export, and then fills them all in this function.
const LIST = /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}/;

/** The exports that the scripts mention or that the module imports, with a leading "_" or none. */
export function namesInUse(scripts, wasm) {
  const words = scripts.replace(LIST, "").match(/[\w$]+/g);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const names = [...words, ...imports.map(({ name }) => name)];
  return new Set(names.flatMap((name) => [name, name.replace(/^_/, "")]));
}

/** Pyodide's script, with variables only for the `used` exports. */
export function slimScript(script, used) {
  if (!LIST.test(script)) throw new Error("few-exports.js: Pyodide's list of exports has changed");
  return script.replace(LIST, (_, variables, assignments) => {
    const declared = variables.split(",").filter((name) => used.has(name));
    const filled = assignments.split(";").filter((each) => used.has(each.split("=")[0]));
    return `var ${declared};function assignWasmExports(wasmExports){${filled.join(";")}}`;
  });
}

/** Pyodide's module, with only the `used` exports. */
export function slimModule(wasm, used) {
  return withSection(wasm, EXPORT_SECTION, (section) => {
    const all = section.list(() => [section.sized(), section.number(), section.number()]);
    const kept = all.filter(([name]) => used.has(name.toString()));
    const written = ([name, kind, index]) => Buffer.from([...sized(name), kind, ...number(index)]);
    return list(kept.map(written));
  });
}
