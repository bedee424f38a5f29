/** An error whose `kind` names the sentence that explains it: "network" is `boot.network`. */
export function fault(kind, cause) {
  return Object.assign(new Error(`${kind}: ${cause}`), { kind });
}
