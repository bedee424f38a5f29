// Python tells how deep its C code is by a stack in its own memory, which holds only the variables
// whose address is taken. Many functions have none, so Python takes them to be free: it would free
// a traceback of 10,000 calls, or compare two deep lists, until the engine's real stack overflowed.
// So we make each function that checks the depth take some room. stack-guard.js sets the limit.

import { list, number, section, signed, sized, validated, withSection } from "../build/wasm.js";

// The sizes, in bytes, are about twice what the calls take of the real stack. That makes the few
// functions with large variables, such as the compiler's, count for little. They can't be much
// larger, as Python gives up if one step takes it 8 kB past its limit.
const FRAME = 512;
const LARGE_FRAME = 2048;
// The interpreter, and what frees an object. If that is too deep, it leaves the object for later.
const LARGE = ["_PyEval_EvalFrameDefault", "_Py_Dealloc"];
const CHECKS = [
  "_Py_CheckRecursiveCall",
  "Py_EnterRecursiveCall",
  "_Py_ReachedRecursionLimitWithMargin",
];
const HELPER = 100; // A function of fewer bytes that calls one of those checks for its caller.

const [TYPE_SECTION, FUNCTION_SECTION, EXPORT_SECTION, CODE_SECTION] = [1, 3, 7, 10];
const NO_VARIABLES = 0;
const END = 0x0b;
const CALL = 0x10;
const GET_ARGUMENT = 0x20;
const GET_GLOBAL = 0x23;
const SET_GLOBAL = 0x24;
const CONSTANT = 0x41;
const ADD = 0x6a;
const SUBTRACT = 0x6b;

const call = (index) => Buffer.from([CALL, ...number(index)]);

/** The index of a function or a global that the module exports. */
function exported(wasm, wanted) {
  const reader = section(wasm, EXPORT_SECTION);
  const all = reader.list(() => [reader.sized(), reader.number(), reader.number()]);
  for (const [name, _kind, index] of all) if (name.toString() === wanted) return index;
  throw new Error(`stack-frames.js: Pyodide does not export ${wanted}`);
}

/** How many parameters each type of function has. A parameter or a result is one byte. */
function aritiesOf(wasm) {
  const reader = section(wasm, TYPE_SECTION);
  const all = reader.list(() => [reader.number(), reader.sized(), reader.sized()]);
  return all.map(([_form, parameters, _results]) => parameters.length);
}

/** The body of: `pointer -= frame; result = inner(...arguments); pointer += frame`. */
function wrapper(inner, arity, pointer, frame) {
  const size = [CONSTANT, ...signed(frame)];
  const move = (by) => [
    GET_GLOBAL,
    ...number(pointer),
    ...size,
    by,
    SET_GLOBAL,
    ...number(pointer),
  ];
  const pass = Array.from({ length: arity }, (_, index) => [GET_ARGUMENT, index]).flat();
  return Buffer.from([NO_VARIABLES, ...move(SUBTRACT), ...pass, ...call(inner), ...move(ADD), END]);
}

/** A test of whether a function's body checks the depth. `first` is the index of `bodies[0]`. */
function checksDepth(wasm, bodies, first) {
  // Other instructions may hold a call's bytes by chance, and a needless wrapper does no harm.
  const callsAny = (indexes) => {
    const calls = indexes.map(call);
    return (body) => calls.some((each) => body.includes(each));
  };
  const checks = CHECKS.map((name) => exported(wasm, name));
  const callsCheck = callsAny(checks);
  if (!bodies.some(callsCheck)) throw new Error("stack-frames.js: no function checks the depth");
  const isHelper = (body) => body.length < HELPER && callsCheck(body);
  const helpers = bodies.flatMap((body, at) => (isHelper(body) ? [first + at] : []));
  return callsAny([...checks, ...helpers]);
}

/** Pyodide's module, with each of those functions moved to the end and a wrapper in its place. */
export function withStackFrames(wasm) {
  const arities = aritiesOf(wasm);
  const [declared, code] = [section(wasm, FUNCTION_SECTION), section(wasm, CODE_SECTION)];
  const [types, bodies] = [declared.list(() => declared.number()), code.list(() => code.sized())];
  // The functions that the module imports are numbered before its own.
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const isChecking = checksDepth(wasm, bodies, first);
  const pointer = exported(wasm, "__stack_pointer");
  const large = LARGE.map((name) => exported(wasm, name));

  for (const [at, body] of [...bodies.entries()]) {
    const isLarge = large.includes(first + at);
    if (!isLarge && !isChecking(body)) continue;
    const frame = isLarge ? LARGE_FRAME : FRAME;
    bodies[at] = wrapper(first + bodies.length, arities[types[at]], pointer, frame);
    bodies.push(body);
    types.push(types[at]);
  }
  const typeList = list(types.map((type) => Buffer.from(number(type))));
  const declaring = withSection(wasm, FUNCTION_SECTION, () => typeList);
  return validated(withSection(declaring, CODE_SECTION, () => list(bodies.map(sized))));
}
