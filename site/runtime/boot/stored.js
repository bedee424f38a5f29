/** A setting that Python has stored. As there, the tab's own comes first. */
export function stored(name) {
  const key = `hanoi.1.${name}`;
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  } catch {
    return null; // storage is blocked
  }
}
