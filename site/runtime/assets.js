// The files of this version, as checked bytes: from the server, or from inside the one-file page.

const STALL_MS = 30_000;

/** An error that says what went wrong: "network", "damaged" or "browser". */
export function fault(kind, cause) {
  return Object.assign(new Error(`${kind}: ${cause}`), { kind });
}

/** What the build says about a page: `{version, edition, assets: {name: {url, size, sha256}}}`. */
export const releaseOf = (page) => JSON.parse(page.getElementById("release").textContent);

export const release = releaseOf(document);

/** The body of a response. A connection that goes silent counts as lost. */
export async function receive(url, cache, progress = () => {}) {
  const connection = new AbortController();
  let timer;
  const alive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => connection.abort(), STALL_MS);
  };
  try {
    alive();
    const response = await fetch(url, { cache, signal: connection.signal });
    if (!response.ok) throw fault("damaged", `${url} gave ${response.status}`);
    return await gather(response.body, (size) => {
      alive();
      progress(size);
    });
  } catch (error) {
    throw error.kind ? error : fault("network", error);
  } finally {
    clearTimeout(timer);
  }
}

async function gather(stream, progress) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    size += part.value.length;
    progress(size);
  }
  const bytes = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    size -= chunk.length;
    bytes.set(chunk, size);
  }
  return bytes;
}

async function isIntact(bytes, { size, sha256 }) {
  if (bytes.length !== size) return false;
  if (!crypto.subtle) return true; // plain HTTP has no hashing
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** An asset from the server. Wrong bytes may have come from a cache, so it asks once more. */
export async function download(asset, progress) {
  for (const cache of ["default", "reload"]) {
    try {
      const bytes = await receive(asset.url, cache, progress);
      if (await isIntact(bytes, asset)) return bytes;
    } catch (error) {
      if (error.kind !== "damaged") throw error;
    }
  }
  throw fault("damaged", asset.url);
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function inflate(bytes, progress = () => {}) {
  return gather(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")), progress);
}

async function unpack(name, progress) {
  await parsed;
  try {
    return await inflate(fromBase64(document.getElementById(name).textContent), progress);
  } catch (error) {
    throw fault("damaged", error);
  }
}

/** `make`, remembering each name's result, but not its failure. */
function remembered(make) {
  const results = new Map();
  return (name, ...rest) => {
    if (!results.has(name)) {
      const result = make(name, ...rest);
      results.set(name, result);
      result.catch(() => results.delete(name));
    }
    return results.get(name);
  };
}

/** The bytes of an asset. They stay in memory, so an open tab outlives its files on the server. */
export const read = remembered((name, progress) =>
  release.edition === "file" ? unpack(name, progress) : download(release.assets[name], progress),
);

/** A WebAssembly module, compiled once for the page and all of its workers. */
export const compiled = remembered(async (name) => WebAssembly.compile(await read(`${name}.wasm`)));

/** A zip of Python files. */
export const library = remembered(async (name) => inflate(await read(`${name}.gzip`)));

/** A script, as a module. */
export const load = remembered(async (name) => {
  const script = new Blob([await read(`${name}.js`)], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
});
