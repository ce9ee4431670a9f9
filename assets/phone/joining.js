// The screens before play: the code, the choice of a seat, and the wait for the others.

import { emblem, picture } from "./art.js";
import { classes, h } from "./dom.js";
import { recallName } from "./storage.js";
import { language, languages, t } from "./words.js";

const LONGEST_NAME = 16;

/**
 * @param {string} action
 * @param {string} label
 */
export function actionButton(action, label, style = "plain") {
  return h(`button.button.${style}`, { type: "button", "data-do": action }, label);
}

export function languagePicker() {
  const buttons = languages().map(({ code, name }) =>
    h(
      `button.switch${classes({ picked: code === language() })}`,
      { type: "button", "data-do": "speak", "data-language": code, lang: code },
      name,
    ),
  );
  return h("div.languages", {}, buttons);
}

/**
 * @param {Door | null} door null while the table is being reached
 * @param {string} code
 */
export function doorView(door, code) {
  const field = {
    id: "code",
    value: code,
    maxlength: 8,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    "aria-label": t("code_label"),
    "data-enter": "enter",
  };
  return h(
    "main.door.stack",
    { "data-key": "door" },
    h("img.logo", { src: "/page/icon.svg", alt: "" }),
    h("h1", {}, "Saltdeck"),
    h("p", { role: "status" }, door ? t(`door.${door}`) : t("connecting")),
    door && [h("input.code", field), actionButton("enter", t("join"), "primary"), languagePicker()],
  );
}

export function closedView() {
  return h(
    "main.door.stack",
    { "data-key": "closed" },
    picture("title/icon", "logo"),
    h("h1", { role: "alert" }, t("closed")),
    h("p", {}, t("closed_help")),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {string} notice
 */
export function lobbyView(snapshot, notice) {
  const placed = snapshot.state !== "join";
  const wanted = snapshot.places.find((place) => place.seat === snapshot.wants);
  const usual = placed ? t("waiting") : t(snapshot.started ? "under_way" : "pick_seat");
  const refused = snapshot.refused && !placed;
  const answer = wanted ? t("asked", { name: wanted.name }) : refused && t("refused");
  const field = {
    id: "name",
    value: placed ? snapshot.name : recallName(),
    placeholder: t("your_name"),
    "aria-label": t("your_name"),
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "done",
    "data-enter": placed ? "rename" : "",
    "data-key": `${placed} ${snapshot.name}`,
  };
  const title = h("h1", {}, snapshot.title);
  return h(
    "main.lobby",
    { "data-key": "lobby" },
    h("header.cover", {}, picture("cover", "backdrop"), languagePicker(), title),
    h(
      "div.stack",
      {},
      h("div.naming", {}, h("input", field), placed && actionButton("rename", t("rename"))),
      h(`p.status${classes({ notice })}`, { role: "status" }, notice || answer || usual),
      h("div.places", {}, snapshot.places.map((place) => placeView(place, snapshot))),
      wanted || placed
        ? actionButton(wanted ? "withdraw" : "stand", t(wanted ? "cancel" : "stand"), "quiet")
        : actionButton("watch", t("watch"), "quiet"),
    ),
  );
}

/**
 * @param {Place} place
 * @param {Snapshot} snapshot
 */
function placeView({ seat, name, holder }, snapshot) {
  const own = seat === snapshot.seat;
  const free = holder === "free" && snapshot.state === "join";
  const said = holder === "phone" && snapshot.state !== "join" ? "taken" : holder;
  return h(
    `button.place${classes({ free, picked: own || seat === snapshot.wants })}`,
    {
      type: "button",
      disabled: snapshot.state !== "join",
      "data-do": "sit",
      "data-place": seat,
      "data-seat": free ? seat : undefined,
    },
    emblem(seat),
    h("span.words", {}, h("b", {}, name), h("small", {}, own ? t("you") : t(`holder.${said}`))),
  );
}
