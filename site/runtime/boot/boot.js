// Puts the page in the reader's language, and starts it or says why it can't.
// Old browsers must get as far as being told so. All that they may lack belongs behind start.js.

import * as words from "../../js/words.js";
import { fault } from "./fault.js";

// The style sheets need these. Firefox has the first since 121, and Chrome the second since 111.
const NEWEST_CSS = ["selector(:has(a))", "(color: color-mix(in srgb, red, blue))"];
// No type of error means this, so it is known by its wording: each engine's, and Python's.
const OUT_OF_MEMORY = /out of (executable )?memory|allocation failed|not allocate|MemoryError/i;

const element = (id) => document.getElementById(id);

function say(key) {
  element("boot-text").dataset.text = key;
  element("boot-text").textContent = words.say(key);
}

/** Keep this in step with the versions that `boot.browser` and docs/hosting.md name. */
function isSupported() {
  const hasImportMaps = HTMLScriptElement.supports?.("importmap");
  const runsPython = hasImportMaps && window.WebAssembly?.Tag && window.DecompressionStream;
  return runsPython && NEWEST_CSS.every((feature) => CSS.supports(feature));
}

/** Which `boot.*` sentence explains an error. One that nothing else accounts for is our own. */
function kindOf(error) {
  if (error?.kind) return error.kind;
  if (OUT_OF_MEMORY.test(String(error))) return "memory";
  return ["CompileError", "SyntaxError"].includes(error?.name) ? "browser" : "bug";
}

function explain(error) {
  console.warn(error);
  const kind = kindOf(error);
  say(`boot.${kind}`);
  element("boot").dataset.failed = "";
  element("boot-retry").hidden = ["browser", "disk", "incomplete"].includes(kind);
}

async function boot() {
  if (!isSupported()) throw fault("browser", "a feature is missing");
  const { start, restart } = await import("./start.js");
  element("boot-retry").onclick = restart;
  await start(element("boot-progress"), () => {
    if (!element("boot").hasAttribute("data-failed")) say("boot.starting");
  });
}

words.translate(words.preferred());
boot().catch(explain);
