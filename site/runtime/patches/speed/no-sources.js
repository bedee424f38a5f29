// Stands in for the sources of PyScript's Python package, which it would write out as it starts.
// Our library has that package compiled.

export default {};
