// What the build says about a page: `{version, edition, assets: {name: {url, size, sha256}}}`.
// Saved copies of earlier versions read this from the latest page, so its shape must not change.

import { fault } from "./fault.js";
import { receive } from "./network.js";

const releaseOf = (page) => JSON.parse(page.getElementById("release").textContent);

export const release = releaseOf(document);

/** A whole page of this site, as its release and its `html`. Anything else is a fault. */
export function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("release") || !html.trimEnd().endsWith("</html>")) {
    throw fault("damaged", "not our page");
  }
  return { html, ...releaseOf(page) };
}

/** One of the two pages, as the server has it now. */
export async function latest(file) {
  return parse(new TextDecoder().decode(await receive(file, "no-store")));
}
