// As it starts, Pyodide compiles a tiny module for each of some 250 OpenGL functions, to give it an
// address, unless it has one already. Nothing here draws with OpenGL, so the null address will do.

const isOpenGL = ({ module, name }) => module === "GOT.func" && name.startsWith("emscripten_gl");

/** The result of `start()`, which starts Pyodide. */
export async function withoutOpenGL(start) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (wasm, imports) => {
    for (const { module, name } of WebAssembly.Module.imports(wasm).filter(isOpenGL)) {
      imports[module][name].value = 0;
    }
    return instantiate(wasm, imports);
  };
  try {
    return await start();
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
