// What lies over the table: a sheet, an enlarged card, or this phone's own menu.

import { card, emblem, faceOf } from "./art.js";
import { classes, h } from "./dom.js";
import { actionButton, languagePicker } from "./joining.js";
import { t } from "./words.js";

export const MENU = "menu";
const SECRETS = "open sheet";

/**
 * A held sheet is in the page only while the finger is down.
 * @param {Local} local
 * @param {Snapshot} snapshot
 */
export function overlayView(local, snapshot) {
  const sheets = snapshot.play?.sheets ?? {};
  if (sheets[local.held]) return heldView(sheets[local.held]);
  if (local.zoom) return zoomView(local.zoom);
  if (local.open === MENU) return menuView(snapshot);
  return sheets[local.open] ? openView(sheets[local.open], local.held === SECRETS) : null;
}

/** Nobody can scroll with the finger that holds, so a long sheet is set smaller. */
export function fitHeldSheet() {
  const page = document.querySelector(".held .pages");
  for (const size of ["tight", "tighter"]) {
    if (page && page.scrollHeight > page.clientHeight) page.classList.add(size);
  }
}

/** @param {Sheet} sheet */
function heldView(sheet) {
  return h("div.sheet.held", { role: "dialog", "data-key": "held" }, pagesView(sheet, true));
}

/**
 * Its buttons stay put while its secrets show, for the finger is on one of them.
 * @param {Sheet} sheet
 * @param {boolean} held
 */
function openView(sheet, held) {
  const secrets = held ? sheet.held : null;
  const hold = { type: "button", "data-hold": SECRETS };
  return h(
    `div.sheet${classes({ held: secrets })}`,
    { role: "dialog", "data-key": "open" },
    pagesView(secrets ?? sheet, Boolean(secrets)),
    h(
      "div.foot",
      {},
      sheet.held && h("button.button.plain", hold, t("hold_secrets")),
      actionButton("close", t("close"), "primary"),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {boolean} held
 */
function pagesView({ title, sections }, held) {
  const heading = title && h("h1", {}, title);
  return h("div.pages", { "data-key": `${held}` }, heading, sections.map(sectionView));
}

/** @param {Section} section */
function sectionView({ title, lines = [], seat, card: shown, tiles = [], marks = [] }) {
  const switches = marks.map(({ label, note, value, on }) =>
    h(
      `button.switch${classes({ picked: on })}`,
      {
        "data-do": "note",
        "data-note": note,
        "data-value": on ? "" : value,
        "aria-pressed": `${on}`,
      },
      label,
    ),
  );
  const tags = tiles.map((tile) => h("span.tag", {}, tile.label, h("b", {}, tile.caption)));
  return h(
    "section.part",
    {},
    shown && card(shown),
    h(
      "div",
      {},
      title && h("header", {}, seat && emblem(seat), h("h2", {}, title), switches),
      tags.length > 0 && h("p.tags", {}, tags),
      lines.map((line) => h("p", {}, line)),
    ),
  );
}

/** @param {{card: string, caption: string}} zoom */
function zoomView(zoom) {
  const face = faceOf(zoom.card);
  return h(
    "div.sheet.zoom",
    { role: "dialog", "data-do": "close", "data-key": "zoom" },
    h(
      "div.pages",
      {},
      card(zoom.card),
      h("h1", {}, face.name),
      h("p", {}, face.text),
      h("p.quiet", {}, zoom.caption),
    ),
    actionButton("close", t("close")),
  );
}

/** @param {Snapshot} snapshot */
function menuView(snapshot) {
  const playing = snapshot.state !== "over";
  return h(
    "div.sheet",
    { role: "dialog", "data-key": MENU },
    h(
      "div.pages.stack",
      {},
      h("h1", {}, snapshot.title),
      snapshot.seat && playing && h("p.quiet", {}, t("help")),
      languagePicker(),
      !snapshot.seat && playing && actionButton("stand", t("choose_seat")),
    ),
    actionButton("close", t("close"), "primary"),
  );
}
