// A class's workers start from a copy of Python's memory, and so need not import the judge again.
// Pyodide has not made snapshots public. If its options change, workers only start more slowly.

/** The options for `loadPyodide`, in a worker that makes a snapshot, has one, or does neither. */
export function snapshotOptions({ makesSnapshot, snapshot }) {
  return { _makeSnapshot: makesSnapshot, _loadSnapshot: snapshot };
}

/** A new memory is all zeros, so those at the end are left out, and need not be copied into it. */
export function snapshotOf(python) {
  const memory = python.makeMemorySnapshot();
  return memory.slice(0, memory.findLastIndex(Boolean) + 1);
}
