// Pictures and cards. All of a table's come in one piece, so showing one fetches nothing.

import { h } from "./dom.js";
import { language } from "./words.js";

/** @type {Kit} */
let kit = { id: "", faces: {}, pictures: {} };
/** @type {Map<string, string>} */
const urls = new Map();
/** @type {Place[]} */
let places = [];

export function kitId() {
  return kit.id;
}

/** @param {Kit} fetched */
export function useKit(fetched) {
  urls.forEach((url) => URL.revokeObjectURL(url));
  urls.clear();
  for (const [name, [type, encoded]] of Object.entries(fetched.pictures)) {
    const text = atob(encoded);
    const bytes = new Uint8Array(text.length);
    for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
    urls.set(name, URL.createObjectURL(new Blob([bytes], { type })));
  }
  kit = { ...fetched, pictures: {} };
}

/**
 * @param {string} name
 * @param {string} kind
 */
export function picture(name, kind = "picture") {
  return h(`img.${kind}`, { src: urls.get(name), alt: "", draggable: "false" });
}

/** @param {Place[]} seated */
export function usePlaces(seated) {
  places = seated;
}

/** @param {number} [seat] */
export function emblemNumber(seat) {
  return places.find((place) => place.seat === seat)?.emblem ?? seat;
}

/** @param {number} seat */
export function emblem(seat) {
  return picture(`common/emblem${emblemNumber(seat)}`, "emblem");
}

/** @param {string} id */
export function faceOf(id) {
  return kit.faces[language()][id];
}

/** @param {string} id */
export function card(id) {
  const { name, layers, prints } = faceOf(id);
  return h(
    "svg.card",
    { viewBox: "0 0 300 420", role: "img", "aria-label": name },
    layers.map(([layer, [x, y, width, height]]) =>
      h("image", { href: urls.get(layer), x, y, width, height }),
    ),
    prints.map(({ text, area: [x, y, width, height], size, light }) => {
      const fitted = Math.min(size, width / widthInEms(text));
      const place = { x: x + width / 2, y: y + height / 2 + fitted * 0.36, "font-size": fitted };
      return h(light ? "text.light" : "text", place, text);
    }),
  );
}

/** @param {string} text */
function widthInEms(text) {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.62), 0);
}
