// Keeps the hosted site in a cache, and notices when the server has a newer version.
//
// The cache holds one page, and assets named after their content. A page goes in only after all
// of its assets, so whatever fails, the cached page has everything it needs.

import { save } from "../../js/files.js";
import { shipped } from "../boot/assets.js";
import { fault } from "../boot/fault.js";
import * as network from "../boot/network.js";
import { latest, parse, release } from "../boot/release.js";
import { cacheName } from "./cache-name.js";

const ONE_FILE = "hanoi-offline.html";
const CHECK_MS = 15 * 60_000;
const TYPES = { json: "application/manifest+json", png: "image/png", txt: "text/plain" };

const absolute = (url) => new URL(url, location.href).href;
const scope = () => absolute(".");
const open = () => caches.open(cacheName(scope()));
const urlsOf = (page) => Object.values(page.assets).map((asset) => absolute(asset.url));

// Some hosts answer only to the name of a file, and not to its folder.
const latestPage = () => latest("index.html");

let listener, status, waiting;
let checks = Promise.resolve();

function report(next) {
  if (status === next || status === "updating") return; // That one lasts until the page reloads.
  status = next;
  const ready = ["ready", "update", "updating"].includes(status);
  document.documentElement.toggleAttribute("data-offline-ready", ready);
  listener?.(status);
}

const savedUrls = async (cache) => (await cache.keys()).map((request) => request.url);

async function hasAssets(cache, page) {
  const saved = await savedUrls(cache);
  return urlsOf(page).every((url) => saved.includes(url));
}

/** Whether the cache holds a page and all of its assets. */
async function isWhole(cache) {
  const response = await cache.match(scope());
  return !!response && hasAssets(cache, parse(await response.text()));
}

async function saveAssets(cache, page) {
  const saved = await savedUrls(cache);
  for (const [name, asset] of Object.entries(page.assets)) {
    if (saved.includes(absolute(asset.url))) continue;
    const isOurs = release.assets[name]?.url === asset.url;
    const bytes = await (isOurs ? shipped(name) : network.download(asset));
    const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
    await cache.put(asset.url, new Response(bytes, { headers: { "Content-Type": type } }));
  }
}

/** Make `page` the one that opens from now on, and drop what only other versions need. */
async function adopt(cache, page) {
  await saveAssets(cache, page);
  // Tabs take turns at this. None waits for the network in its turn, so none holds up another.
  await navigator.locks.request(cacheName(scope()), async () => {
    if (!(await hasAssets(cache, page))) throw fault("damaged", "another tab dropped a file");
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    await cache.put(scope(), new Response(page.html, { headers }));
    const needed = [scope(), ...urlsOf(page)];
    for (const url of await savedUrls(cache)) if (!needed.includes(url)) await cache.delete(url);
  });
}

/** Resolves once a service worker answers for this site. */
async function register() {
  const { serviceWorker } = navigator;
  const existing = await serviceWorker.getRegistration();
  if (existing?.scope === scope() && existing.active) return;
  const registration = await serviceWorker.register("service-worker.js");
  if (!registration) throw new DOMException("blocked", "SecurityError");
  const worker = registration.installing ?? registration.waiting;
  while (!registration.active) {
    if (worker.state === "redundant") throw fault("network", "the service worker did not install");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function refresh() {
  let works = false;
  try {
    const cache = await open();
    const whole = await isWhole(cache);
    if (!whole) report("saving");
    await register();
    // With its own files in memory, this tab keeps working after another one updates.
    await Promise.allSettled(Object.keys(release.assets).map((name) => shipped(name)));
    works = whole;
    if (works) report(waiting ? "update" : "ready");
    const page = await latestPage();
    const isNews = page.version !== release.version;
    await (isNews && whole ? saveAssets : adopt)(cache, page);
    waiting = isNews ? page : undefined;
    report(waiting ? "update" : "ready");
  } catch (error) {
    // A failed update is tried again later, and until then the saved version works.
    if (works) return;
    if (error.name === "QuotaExceededError") report("full");
    else report(isRefusal(error) ? "unsupported" : "failed");
  }
}

/** A portal's page in place of the service worker is also a SecurityError, about its MIME type. */
function isRefusal({ name, message }) {
  return (
    name === "NotSupportedError" || (name === "SecurityError" && !/MIME|redirect/.test(message))
  );
}

function isAvailable() {
  try {
    return !!(navigator.serviceWorker && navigator.locks && window.caches);
  } catch {
    return false;
  }
}

/** Check again, after any check that is under way. Resolves when it is over. */
export function retry() {
  if (release.edition === "file") report("ready");
  else if (isAvailable()) checks = checks.then(refresh);
  else report("unsupported");
  return checks;
}

/** Start saving, and call back with each new status. */
export function watch(callback) {
  listener = callback;
  retry();
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", () => document.hidden || retry());
  setInterval(retry, CHECK_MS);
}

async function reloadWith(choosePage) {
  try {
    await adopt(await open(), await choosePage());
  } catch (error) {
    console.warn(error); // the saved version stays
  }
  location.reload();
}

/** Switch to the waiting version. It is already saved, so this needs no network. */
export function update() {
  report("updating");
  return reloadWith(() => waiting);
}

/** Reload after a failed start. A saved version that can't start gives way to the server's. */
export function restart() {
  if (isAvailable() && navigator.serviceWorker.controller) reloadWith(latestPage);
  else location.reload();
}

/** Hand over the one-file edition, if all of it arrives. Resolves to whether it did. */
export async function download() {
  try {
    const { edition, html } = await latest(ONE_FILE);
    if (edition !== "file") throw fault("damaged", "the host sent index.html in its place");
    save(ONE_FILE, html, "text/html");
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}
