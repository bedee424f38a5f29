// The page's fixed words. They are needed before Python arrives, so the build puts them in the page.
// This also runs in browsers that are too old for the rest.

import { stored } from "../runtime/boot/stored.js";

const words = JSON.parse(document.getElementById("words").textContent);

export function preferred() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  const known = Object.keys(words);
  return [linked, stored("lang"), ...spoken, "en"].find((lang) => known.includes(lang));
}

export function say(key) {
  return words[document.documentElement.lang][key];
}

export function translate(lang) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = element.title = say(element.dataset.label);
  }
}
