// Fetches Python and starts the app. Each part gets ready while the larger ones still download.

import { compiled, library, load } from "./assets.js";
import { holdClicks } from "./clicks.js";
import { askToKeepStorage, avoidsWasmGc } from "./device.js";
import { fault } from "./fault.js";
import { host, restFault } from "./host.js";
import { release } from "./release.js";

export { restart } from "../offline/offline.js";

const NEEDED = ["pyodide.wasm", "first.zip", "pyscript.js"];
const MAIN = "from hanoi.app.browser.main import start; await start()";

/** `bar` shows the download, and `onArrival` is called when it is over. */
export async function start(bar, onArrival) {
  if (release.edition === "hosted" && location.protocol === "file:") {
    throw fault("disk", "no server");
  }
  holdClicks();
  askToKeepStorage();

  bar.max = NEEDED.reduce((size, name) => size + release.assets[name].size, 0);
  const advance = (chunk) => {
    bar.value += chunk.length;
  };
  const wasm = compiled("pyodide", advance);
  const others = Promise.all([library("first", advance), load("pyscript", advance)]);
  await Promise.all([
    Promise.all([wasm, others]).then(onArrival),
    others.then(([stdlib, pyscript]) => pyscript.run(MAIN, { wasm, stdlib, avoidsWasmGc }, host)),
  ]);
  // PyScript prints a Python error and carries on. A link to Write can't start without the rest.
  if (!document.documentElement.hasAttribute("data-ready")) {
    throw restFault ?? (await load("pyscript")).lastError();
  }
}
