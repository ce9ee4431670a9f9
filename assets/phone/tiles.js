// Rows of things to look at and press. Only a choice that can be made has `data-option`.

import { card, emblem, emblemNumber, faceOf, picture } from "./art.js";
import { classes, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {Record<Row["layout"], (tile: Tile) => Child[]>} */
const CONTENTS = {
  figures: (tile) => [art(tile), h("span.plate", {}, tile.label), caption(tile)],
  cards: (tile) => [art(tile)],
  piles: (tile) => [art(tile), !tile.card && h("span.plate", {}, tile.label)],
  tokens: (tile) => [
    thumbnail(tile),
    tile.picture && picture(tile.picture, "badge"),
    tile.seat && emblem(tile.seat),
    h("span.plate", {}, tile.label),
  ],
  list: (tile) => [
    art(tile),
    h("span.words", {}, h("b", {}, tile.seat && emblem(tile.seat), tile.label), caption(tile)),
  ],
  chips: (tile) => chip(tile, caption(tile)),
  settings: chip,
  slots: (tile) => [h("b", {}, tile.label), caption(tile)],
};

/**
 * @param {Row} row
 * @param {string} [hinted]
 */
export function rowView(row, hinted) {
  if (!row.tiles.length && !row.empty) return null;
  const view = (/** @type {Tile} */ tile) => tileView(tile, CONTENTS[row.layout](tile), hinted);
  const piles = [...new Set(row.tiles.map((tile) => tile.pile))].map((pile) =>
    row.tiles.filter((tile) => tile.pile === pile).map(view),
  );
  const many = row.tiles.length > 4;
  return h(
    `section.row.${row.layout}${classes({ many, chips: row.layout === "settings" })}`,
    {},
    row.title && h("h2", {}, row.title),
    row.ground && picture(row.ground, "ground"),
    h(
      "div.tiles",
      {},
      row.layout === "piles" ? piles.map((pile) => h("div.pile", {}, pile)) : piles.flat(),
      !row.tiles.length && h("p.quiet", {}, row.empty),
    ),
  );
}

/**
 * @param {Tile} tile
 * @param {Child[]} contents
 * @param {string} [hinted]
 */
export function tileView(tile, contents, hinted) {
  const { option, seat, faded } = tile;
  const offered = option && !option.why_not;
  const looks = classes({
    [`s${emblemNumber(seat)}`]: seat,
    [option?.style ?? ""]: option,
    offered,
    refused: option?.why_not,
    picked: option?.picked,
    hinted: option && option.id === hinted,
    faded,
  });
  return h(
    `button.tile${looks}`,
    {
      type: "button",
      "data-option": offered ? option.id : undefined,
      "data-repeats": option?.kind === "amount",
      "data-why": option?.why_not || undefined,
      "data-card": tile.card,
      "data-caption": tile.card && tile.caption,
      "aria-pressed": option?.picked ? "true" : undefined,
      "aria-disabled": option?.why_not && !tile.card ? "true" : undefined,
      tabindex: option || tile.card ? undefined : -1,
    },
    contents,
  );
}

/**
 * @param {Tile} tile
 * @param {Child} [below]
 */
function chip(tile, below) {
  return [thumbnail(tile), tile.seat && emblem(tile.seat), h("span", {}, tile.label, below)];
}

/** @param {Tile} tile */
function art(tile) {
  // A hooded figure wears the colour of its seat's emblem.
  const dressed = tile.picture?.replace(/seat\d$/, `seat${emblemNumber(tile.seat)}`);
  return tile.card ? card(tile.card) : dressed && picture(dressed);
}

/** @param {Tile} tile */
function thumbnail(tile) {
  return tile.card && picture(faceOf(tile.card).picture);
}

/** @param {Tile} tile */
function caption(tile) {
  return tile.caption && h("small", {}, tile.caption);
}
