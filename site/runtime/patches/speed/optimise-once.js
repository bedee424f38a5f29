// Chromium optimises Python's interpreter on a guess at the functions that it calls. At each wrong
// guess it throws the work away and starts again: five times or more in the page's first seconds,
// each taking a core for a third of a second. It does not do that to a function that has a `catch`
// of the older kind, which Pyodide uses elsewhere. So we give the interpreter one that never runs.

import { list, Reader, sized, validated, withSection } from "../../build/wasm.js";

const CODE_SECTION = 10;
const ZERO = [0x41, 0];
const IF = [0x04, 0x40];
const TRY = [0x06, 0x40];
const THROW = [0x08, 0]; // The module's first kind of exception, which carries one number.
const CATCH_ALL = 0x19;
const END = 0x0b;
// if (0) { try { throw 0 } catch {} }
const IDLE_CATCH = Buffer.from([ZERO, IF, TRY, ZERO, THROW, CATCH_ALL, END, END].flat());

/** Pyodide's module, with the `catch` in its largest function, which is the interpreter. */
export function optimisedOnce(wasm) {
  const patched = withSection(wasm, CODE_SECTION, (section) => {
    const functions = section.list(() => section.sized());
    const largest = functions.reduce((a, b) => (a.length > b.length ? a : b));
    return list(functions.map((each) => sized(each === largest ? withCatch(each) : each)));
  });
  return validated(patched);
}

/** A function's instructions follow its variables, which are listed as counts and types. */
function withCatch(body) {
  const reader = new Reader(body);
  reader.list(() => [reader.number(), reader.number()]);
  return Buffer.concat([body.subarray(0, reader.at), IDLE_CATCH, body.subarray(reader.at)]);
}
