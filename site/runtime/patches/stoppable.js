// WebKit can end a worker only while it is in JavaScript, and an endless loop in Python never is.
// Given a buffer for interrupts, Python keeps going there to read it. Nothing ever writes to it.

export function makeStoppable(python) {
  python.setInterruptBuffer(new Int32Array(1));
}
