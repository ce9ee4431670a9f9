// The page: it shows the latest snapshot, and turns each touch into a message.

import { usePlaces } from "./art.js";
import { h, patchChildren } from "./dom.js";
import { closedView, doorView, lobbyView } from "./joining.js";
import { Link } from "./link.js";
import { fitHeldSheet, MENU } from "./sheets.js";
import { recall, remember, rememberName } from "./storage.js";
import { tableView } from "./table.js";
import { listen } from "./touch.js";
import { speak, t } from "./words.js";

/** @typedef {import("./touch.js").Data} Data */

const BUZZ_MS = 40;
const NOTICE_MS = 4000;
const SETTLE_MS = 500;
const LOST_MS = 20000;

/** @type {Local} */
const local = {
  snapshot: null,
  door: null,
  online: true,
  lost: false,
  closed: false,
  settling: false,
  held: "",
  open: "",
  zoom: null,
  notice: "",
  read: {},
};
let code = location.pathname.slice(1).toUpperCase();
let hasWords = false;
let noticeTimer = 0;
let settleTimer = 0;
let lostTimer = 0;
/** The question that a press has answered. Taps wait until the next one comes. */
let answered = "";
let lastOption = "";
/** @type {{option: string, aimedAt: string}[]} */
let waiting = [];

const link = new Link({
  show(snapshot) {
    const before = local.snapshot;
    if (snapshot.state !== before?.state) local.zoom = null;
    if (snapshot.state === "ask" && before?.state === "wait") navigator.vibrate?.(BUZZ_MS);
    if (snapshot.state === "over" || !snapshot.play) markRead({});
    if (snapshot.play?.question !== before?.play?.question) {
      local.notice = "";
      if (!answered && before && hasAnswers(before)) settle();
    }
    if (snapshot.play?.question !== answered) answered = "";
    Object.assign(local, { snapshot, door: null, closed: false });
    speak(snapshot.language);
    usePlaces(snapshot.places);
    draw();
    sendNextPress();
  },
  shutOut(door) {
    waiting = [];
    Object.assign(local, { snapshot: null, door, closed: false, open: "", zoom: null });
    draw();
  },
  tableClosed() {
    waiting = [];
    const result = local.snapshot?.state === "over" ? local.snapshot : null;
    change({ snapshot: result, closed: true, open: "", zoom: null });
  },
  reach(online) {
    if (online === local.online) return;
    if (online) answered = ""; // A table that has restarted may ask the same question again.
    clearTimeout(lostTimer);
    if (!online) lostTimer = setTimeout(() => change({ lost: true }), LOST_MS);
    change({ online, lost: false });
  },
});

/** @param {Snapshot} snapshot */
function hasAnswers({ state, play }) {
  return state === "ask" || play?.display.answers.some((row) => row.tiles.length);
}

/** A thumb may be on its way to the question that has gone, so the new one offers nothing yet. */
function settle() {
  local.settling = true;
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => change({ settling: false }), SETTLE_MS);
}

function troubleView() {
  if (local.closed) return local.snapshot && h("p.offline", { role: "alert" }, t("closed"));
  return !local.online && h("p.offline", { role: "alert" }, t(local.lost ? "lost" : "offline"));
}

function draw() {
  const { snapshot } = local;
  const app = document.getElementById("app");
  if (!app || !hasWords) return;
  const screen = snapshot?.play
    ? tableView(local, snapshot, snapshot.play)
    : snapshot
      ? lobbyView(snapshot, local.notice)
      : local.closed
        ? closedView()
        : doorView(local.door, code);
  for (const choice of local.settling ? screen.querySelectorAll("[data-option]") : []) {
    choice.removeAttribute("data-option");
    choice.setAttribute("aria-disabled", "true");
  }
  patchChildren(app, h("div", {}, screen, troubleView()));
  document.body.dataset.state = snapshot?.state ?? "join";
  fitHeldSheet();
}

/** @param {Partial<Local>} changes */
function change(changes) {
  Object.assign(local, changes);
  draw();
}

/** @param {string} notice */
function tell(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: "" }), NOTICE_MS);
  change({ notice });
}

/** @param {object} message */
async function send(message) {
  const refusal = await link.send(message);
  if (refusal !== null) tell(refusal || t("not_heard"));
  return refusal === null;
}

/**
 * @param {string} option
 * @param {string} aimedAt the question that was on screen when the finger came down
 * @param {boolean} repeats whether quick taps on it are meant, as in counting coins
 */
function press(option, aimedAt, repeats) {
  if (!aimedAt) return;
  if (answered && option === lastOption && !repeats) return; // Only impatience.
  if (answered && !local.online) return tell(t("not_heard"));
  lastOption = option;
  waiting.push({ option, aimedAt });
  sendNextPress();
}

async function sendNextPress() {
  const tap = answered ? undefined : waiting.shift();
  if (!tap) return;
  const { option, aimedAt } = tap;
  const { question = "", follows = [] } = local.snapshot?.play ?? {};
  if (aimedAt !== question && !follows.includes(aimedAt)) {
    waiting = [];
    tell(t("too_late"));
    return;
  }
  answered = question;
  if (local.open || local.zoom) close();
  if (await send({ do: "press", option, question })) return;
  if (answered === question) {
    answered = "";
    waiting = [];
  } else {
    settle(); // The new question overtook the press, and was not led to by it.
    draw();
  }
}

/** @param {Record<string, string>} read */
function markRead(read) {
  local.read = read;
  remember("read", JSON.stringify(read));
}

/** @param {string} id */
function typed(id) {
  const field = document.getElementById(id);
  return field instanceof HTMLInputElement ? field.value.trim() : "";
}

function typedName() {
  rememberName(typed("name"));
  return typed("name");
}

function close() {
  if (local.open && local.open !== MENU) send({ do: "open", sheet: "" });
  change({ open: "", zoom: null });
}

/** @param {Data} data */
function enlarge({ card = "", caption, why }) {
  change({ zoom: { card, caption: [caption, why].filter(Boolean).join("\n") } });
}

/** @type {Record<string, (data: Data) => unknown>} */
const ACTIONS = {
  enter() {
    code = typed("code").toUpperCase();
    if (/^[A-Z]+$/.test(code)) history.replaceState(null, "", `/${code}`);
    change({ door: null });
    link.enter(code);
  },
  speak({ language = "en" }) {
    if (local.snapshot) return send({ do: "speak", language });
    speak(language);
    draw();
  },
  sit: ({ place }) => send({ do: "sit", seat: Number(place), name: typedName() }),
  watch: () => send({ do: "watch", name: typedName() }),
  rename: () => send({ do: "rename", name: typedName() }),
  stand() {
    close();
    send({ do: "stand" });
  },
  withdraw: () => send({ do: "withdraw" }),
  resume: () => send({ do: "resume" }),
  hint() {
    close();
    send({ do: "hint", wanted: !local.snapshot?.play?.hint });
  },
  note: ({ note, value }) => send({ do: "note", note, value }),
  close,
  open({ sheet = "" }) {
    if (sheet === local.open) return close();
    if (sheet !== MENU) send({ do: "open", sheet });
    change({ open: sheet, zoom: null });
  },
  guess({ riddle, place }) {
    const guessing = local.snapshot?.guessing?.find((each) => each.riddle === riddle);
    if (!guessing) return;
    const others = guessing.seats.filter((seat) => seat !== Number(place));
    const seats = others.length < guessing.seats.length ? others : [...others, Number(place)];
    send({ do: "guess", riddle, seats: seats.slice(-guessing.count) });
  },
};

listen({
  question: () => local.snapshot?.play?.question ?? "",
  tap(data, question) {
    if (data.option) press(data.option, question, data.repeats !== undefined);
    else if (data.do) ACTIONS[data.do](data);
    else if (data.card) enlarge(data);
    else if (data.why) tell(data.why);
  },
  hold(held) {
    if (held === local.held) return;
    const tab = local.snapshot?.play?.display.tabs.find((each) => each.id === held);
    if (tab) markRead({ ...local.read, [held]: tab.stamp });
    change({ held });
  },
  linger: enlarge,
});

addEventListener("online", () => link.wake());
addEventListener("pageshow", (event) => event.persisted && link.wake());
document.addEventListener("visibilitychange", () => document.hidden || link.wake());

link.loadWords().then(() => {
  hasWords = true;
  local.read = JSON.parse(recall("read") || "{}");
  draw();
  link.enter(code);
});
