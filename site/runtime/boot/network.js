// Downloads that notice a dead connection, and wrong bytes.

import { fault } from "./fault.js";

const STALL_MS = 30_000;

export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let place = 0;
  for (const part of parts) {
    whole.set(part, place);
    place += part.length;
  }
  return whole;
}

/** The body of a response. `onChunk` sees each piece as it arrives. */
export async function receive(url, cache, onChunk) {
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
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      alive();
      chunks.push(part.value);
      onChunk?.(part.value);
    }
    return joined(chunks);
  } catch (error) {
    throw error.kind ? error : fault("network", error);
  } finally {
    clearTimeout(timer);
  }
}

async function isIntact(bytes, { size, sha256 }) {
  if (bytes.length !== size) return false;
  if (!crypto.subtle) return true; // plain HTTP has no hashing
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** An asset from the server. Wrong bytes may have come from a cache, so it asks once more. */
export async function download(asset, onChunk) {
  for (const cache of ["default", "reload"]) {
    try {
      const bytes = await receive(asset.url, cache, onChunk);
      if (await isIntact(bytes, asset)) return bytes;
    } catch (error) {
      if (error.kind !== "damaged") throw error;
    }
  }
  throw fault("damaged", asset.url);
}
