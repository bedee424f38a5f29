// The assets inside the one-file page, where each is a <script> element that holds base64.

import { fault } from "./fault.js";

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

export async function extract(name, onChunk) {
  await parsed;
  // A copy that was cut short may still hold this asset, and would then fail during the lesson.
  if (!document.getElementById("end-of-assets")) throw fault("incomplete", "no end");
  try {
    const bytes = fromBase64(document.getElementById(name).textContent);
    onChunk?.(bytes);
    return bytes;
  } catch (error) {
    throw fault("incomplete", error);
  }
}
