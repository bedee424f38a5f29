// A student's program can reach its worker's JavaScript, so the worker gives up its powers first.

// All that stays of the worker's global scope: the language itself, and what Pyodide calls.
const KEPT = new Set(
  `Object Function Array Number Boolean String Symbol BigInt Date Promise RegExp JSON Math Reflect
  Proxy Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator DataView ArrayBuffer Intl
  globalThis eval undefined NaN Infinity parseInt parseFloat isNaN isFinite WebAssembly TextDecoder
  TextEncoder crypto performance console constructor`.split(/\s+/),
);

/** Remove network, storage, timers, messages and workers, by keeping only what is known. */
export function removeGlobals() {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!KEPT.has(name) && !/(Error|\d\w*Array)$/.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}
