// Stands in for the IndexedDB store in which PyScript keeps the packages it installs. The page
// installs none, and must start where storage is blocked.

export default class extends Map {
  constructor(_name) {
    super();
  }
  async sync() {}
  async close() {}
}
