// Pyodide gives Python two modules that lead to JavaScript. A student's program gets neither.

const BRIDGES = ["js", "pyodide_js"];

export function removeBridges(python) {
  for (const bridge of BRIDGES) python.unregisterJsModule(bridge);
  const { modules } = python.pyimport("sys");
  for (const name of [...modules]) {
    if (BRIDGES.includes(name.split(".")[0])) modules.delete(name);
  }
}
