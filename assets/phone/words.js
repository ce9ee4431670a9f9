// The page's own text, from assets/locales. The game's text comes ready-made in each snapshot.

import { recall, remember } from "./storage.js";

/** @type {Record<string, {name: string, words: Record<string, string>}>} */
let texts = {};
let current = "en";

/** @param {typeof texts} all */
export function learnWords(all) {
  texts = all;
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  speak(wishes.find((wish) => wish in texts) ?? "en");
}

/** @param {string} code */
export function speak(code) {
  current = document.documentElement.lang = code;
  remember("language", code);
}

export function language() {
  return current;
}

export function languages() {
  return Object.entries(texts).map(([code, { name }]) => ({ code, name }));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  return texts[current].words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
