// Staying in touch with the table by long polling, through sleep, reloads and a lost network.

import { kitId, useKit } from "./art.js";
import { recall, remember } from "./storage.js";
import { language, learnWords } from "./words.js";

const POLL_MS = 26000; // The server answers within 20 s, so a longer silence is a dead connection.
const SEND_MS = 6000;
const KIT_MS = 120000;
const RETRY_MS = 1000;
const TOKENS_KEPT = 4; // One for each table that this phone has sat at lately.

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot) => void} show
 * @property {(door: Door) => void} shutOut
 * @property {() => void} tableClosed
 * @property {(online: boolean) => void} reach
 */

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.token = "";
    this.version = "";
    this.following = false;
    this.interrupt = () => {};
  }

  async loadWords() {
    const reply = await this.persist("/api/words", SEND_MS);
    learnWords(JSON.parse(reply.text));
  }

  /**
   * Return to this phone's place if it has one, and otherwise join with the code.
   * @param {string} code
   */
  async enter(code) {
    if (this.following) return;
    this.following = true;
    const door = (await this.findToken()) ? null : await this.join(code);
    if (!door) await this.follow();
    this.following = false;
    this.listener.shutOut(door ?? "removed");
  }

  /** A phone that wakes may hold a connection that is long dead. */
  wake() {
    this.version = "";
    this.interrupt();
  }

  /**
   * It is sent until it is answered. No message does anything the second time.
   * @param {object} message
   * @returns {Promise<string | null>} the refusal, if there is one
   */
  async send(message) {
    const reply = await this.persist("/api/do", SEND_MS, message);
    if (reply.status === 200) return null;
    return reply.status === 409 ? JSON.parse(reply.text).refusal : "";
  }

  async findToken() {
    for (const token of tokens()) {
      this.token = token;
      if (await this.isKnown()) return true;
    }
    return false;
  }

  /** A table that is too busy to answer has said nothing about the token. */
  async isKnown() {
    for (;;) {
      const { status } = await this.persist("/api/state", POLL_MS);
      if (status === 401) return false;
      if (status === 200 || status === 204) return true;
      await this.pause();
    }
  }

  /**
   * @param {string} code
   * @returns {Promise<Door | null>}
   */
  async join(code) {
    if (!code) return "code";
    const before = recall("tokens");
    const reply = await this.persist("/api/join", SEND_MS, { code, language: language() });
    if (reply.status !== 200) return reply.status === 429 ? "too_many" : "wrong_code";
    // Two tabs that open together must end up as one phone.
    this.token = recall("tokens") === before ? JSON.parse(reply.text).token : tokens()[0];
    return null;
  }

  async follow() {
    const others = tokens().filter((token) => token !== this.token);
    remember("tokens", [this.token, ...others].slice(0, TOKENS_KEPT).join(" "));
    this.version = "";
    for (;;) {
      const reply = await this.persist(() => `/api/state?since=${this.version}`, POLL_MS);
      if (reply.status === 401) return;
      if (reply.status === 410) {
        this.version = ""; // It goes on asking, since the game may be continued.
        this.listener.tableClosed();
      }
      if (reply.status === 200) await this.receive(reply);
      else if (reply.status !== 204) await this.pause();
    }
  }

  /** @param {{text: string, version: string}} reply */
  async receive({ text, version }) {
    /** @type {Snapshot} */
    const snapshot = JSON.parse(text);
    if (snapshot.kit !== kitId()) {
      const kit = await this.persist("/api/kit", KIT_MS);
      if (kit.status !== 200) return this.pause();
      useKit(JSON.parse(kit.text));
    }
    this.version = version;
    this.listener.show(snapshot);
  }

  /**
   * @param {string | (() => string)} path
   * @param {number} patience
   * @param {object} [message]
   */
  async persist(path, patience, message) {
    for (;;) {
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(), patience);
      let woken = false;
      if (!message) {
        this.interrupt = () => {
          woken = true;
          stop.abort();
        };
      }
      try {
        const reply = await this.fetch(typeof path === "string" ? path : path(), stop, message);
        this.listener.reach(true);
        return reply;
      } catch {
        this.version = ""; // So that the next poll is answered at once, and shows the way is open.
        if (!woken) {
          this.listener.reach(false);
          await this.pause();
        }
      } finally {
        clearTimeout(timer);
      }
    }
  }

  /**
   * @param {string} path
   * @param {AbortController} stop
   * @param {object} [message]
   */
  async fetch(path, stop, message) {
    const reply = await fetch(path, {
      method: message ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json" },
      body: message && JSON.stringify(message),
      cache: "no-store",
      signal: stop.signal,
    });
    const version = reply.headers.get("X-Version") ?? "";
    return { status: reply.status, version, text: await reply.text() };
  }

  /** @returns {Promise<void>} */
  pause() {
    return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function tokens() {
  return recall("tokens").split(" ").filter(Boolean);
}
