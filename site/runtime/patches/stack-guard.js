// Recursion that goes through C, as with `functools.cache`, `map` or `__repr__`, uses the engine's
// own stack, and an overflow of that kills Python. Python raises RecursionError when a second stack,
// in its memory, is nearly full, but that one has 10 MB. So we tell it that it has much less.
// stack-frames.js makes the two stacks grow in step.

// Of Chromium, Firefox and WebKit, Chromium gives a worker the least stack. It overflows when
// Python's holds 740 kB or more, and for functions that are written in Python, usually 970 kB.
const ROOM = 640 * 1024;
const RESERVE = 16 * 1024; // Python keeps this much at the stack's end, to raise the error in.

/** Call this once `python` has started, while none of its code is running. */
export function guardStack(python) {
  const module = python._module;
  const size = ROOM + RESERVE;
  const end = module.stackSave() - size; // The stack grows downwards.
  module._PyUnstable_ThreadState_SetStackProtection(module._PyThreadState_Get(), end, size);
}
