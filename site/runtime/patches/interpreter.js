// PyScript imports Pyodide from the address in its `interpreter` setting, which can't be a blob:.
// A page on a disk has no other kind, so an import map leads from a made-up address to a blob.

export const INTERPRETER = "https://pyodide.invalid/pyodide.mjs";

const MODULE = "export const { version, loadPyodide } = globalThis.interpreter;";

export function mapInterpreter() {
  const blob = URL.createObjectURL(new Blob([MODULE], { type: "text/javascript" }));
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports: { [INTERPRETER]: blob } });
  document.head.appendChild(map);
}
