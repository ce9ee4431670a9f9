// A game in progress, or just over: the table above, and the question under the thumb.

import { emblem, emblemNumber, picture } from "./art.js";
import { classes, h } from "./dom.js";
import { actionButton } from "./joining.js";
import { MENU, overlayView } from "./sheets.js";
import { rowView, tileView } from "./tiles.js";
import { t } from "./words.js";

/**
 * @param {Local} local
 * @param {Snapshot} snapshot
 * @param {PlayView} play
 */
export function tableView(local, snapshot, play) {
  const { display, recent = [], hinted } = play;
  const guessing = snapshot.guessing ?? [];
  const rows = guessing.length ? [] : display.rows;
  return h(
    `main.table${classes({ discreet: display.discreet, settling: local.settling })}`,
    { "data-key": "table" },
    picture(display.backdrop, "backdrop"),
    h(
      "div.above",
      {},
      barView(snapshot, display),
      h("div.purses", {}, display.purses.map(purseView)),
      h(
        "div.scroll",
        { "data-key": rows.map((row) => row.layout).join() },
        h("div.recent", {}, recent.map((line) => h("p", {}, line))),
        rankingView(snapshot),
        rows.map((row) => rowView(row, hinted)),
        guessing.map((each) => guessView(each, snapshot.places)),
      ),
      questionView(local, snapshot, play),
      overlayView(local, snapshot),
    ),
    tabsView(local, snapshot, play),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {Display} display
 */
function barView({ seat, name, paused }, display) {
  return h(
    "header.bar",
    {},
    seat ? emblem(seat) : picture("common/icons/eye", "emblem"),
    h("b.who", {}, name),
    h(`span.heading${classes({ paused })}`, {}, paused ? t("paused") : display.heading),
    h(
      "button.round",
      { type: "button", "data-do": "open", "data-sheet": MENU, "aria-label": t("menu") },
      picture("common/icons/gear"),
    ),
  );
}

/** @param {Tile} purse */
function purseView({ label, seat = 0, caption, faded, picture: badge }) {
  return h(
    `div.purse.s${emblemNumber(seat)}${classes({ acting: !faded })}`,
    {},
    h("span", {}, label),
    h("b", {}, picture("common/coin"), caption, badge && picture(badge)),
  );
}

/**
 * @param {Local} local
 * @param {Snapshot} snapshot
 * @param {PlayView} play
 */
function questionView(local, snapshot, play) {
  const { amount, steps = [], hinted } = play;
  const stepViews = steps.map((option) =>
    tileView({ label: option.label, option }, [option.label], hinted),
  );
  const half = stepViews.length / 2;
  const aside = local.notice || play.hint;
  const guesses = snapshot.guessing?.length;
  const usual = snapshot.minded ? t("minded") : guesses ? t("guess_help") : play.note;
  return h(
    "div.question",
    {},
    h("h1", { "aria-live": "polite" }, play.seat && emblem(play.seat), h("span", {}, play.line)),
    play.detail && h("p.detail", {}, play.detail),
    h(`p.note${classes({ notice: aside })}`, { role: "status" }, aside || usual),
    amount &&
      h(
        "div.amount.chips",
        {},
        stepViews.slice(0, half),
        h("output", {}, picture("common/coin"), String(amount.value)),
        stepViews.slice(half),
      ),
    play.display.answers.map((row) => rowView(row, hinted)),
    snapshot.minded && snapshot.state !== "over" && actionButton("resume", t("resume"), "primary"),
  );
}

/**
 * @param {Local} local
 * @param {Snapshot} snapshot
 * @param {PlayView} play
 */
function tabsView(local, snapshot, play) {
  const tabs = play.display.tabs.map(({ id, label, icon, held, stamp }) => {
    const fresh = stamp && local.read[id] !== stamp;
    const looks = classes({ holdable: held, fresh, picked: [local.held, local.open].includes(id) });
    const action = held ? { "data-hold": id } : { "data-do": "open", "data-sheet": id };
    return h(`button.tab${looks}`, action, picture(icon), label, held && h("small", {}, t("hold")));
  });
  const tools = play.display.tools.map((tool) =>
    tileView(tool, [picture(tool.picture ?? ""), tool.label], play.hinted),
  );
  const hint = h(
    `button.tab${classes({ refused: snapshot.state !== "ask", picked: play.hint })}`,
    { "data-do": "hint" },
    picture("common/icons/hint"),
    t("hint"),
  );
  const log = h(
    `button.tab${classes({ picked: local.open === "log" })}`,
    { "data-do": "open", "data-sheet": "log" },
    picture("common/icons/log"),
    t("log"),
  );
  const playing = !snapshot.audience && snapshot.state !== "over";
  return h("nav.tabs", {}, tabs, tools, playing && hint, log);
}

/**
 * @param {Guessing} guessing
 * @param {Place[]} places
 */
function guessView({ riddle, label, seats }, places) {
  const buttons = places.map(({ seat, name }) =>
    h(
      `button.guess${classes({ picked: seats.includes(seat) })}`,
      {
        "data-do": "guess",
        "data-riddle": riddle,
        "data-place": seat,
        "aria-pressed": `${seats.includes(seat)}`,
      },
      emblem(seat),
      h("span", {}, name),
    ),
  );
  return h("section.row.guesses", {}, h("h2", {}, label), h("div.tiles", {}, buttons));
}

/** @param {Snapshot} snapshot */
function rankingView({ ranking, name: own }) {
  const ranks = ranking?.map(({ place, name, right, out_of }) =>
    h(
      `p${classes({ picked: name === own })}`,
      {},
      h("b", {}, String(place)),
      h("span", {}, name),
      t("score", { right, out_of }),
    ),
  );
  return ranks?.length && h("section.row.ranking", {}, h("h2", {}, t("ranking")), ranks);
}
