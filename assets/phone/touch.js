// Taps, holds and long presses, for the whole page.

const DOUBLE_TAP_MS = 300;
const LONG_PRESS_MS = 450;
const SAME_SPOT = 12;
const PRESSABLE = "button, [data-do]";

/** @typedef {Record<string, string | undefined>} Data */
/**
 * @typedef {object} Hands
 * @property {() => string} question the one that is on screen
 * @property {(data: Data, question: string) => void} tap with the question that it was aimed at
 * @property {(sheet: string) => void} hold with "" on letting go
 * @property {(data: Data) => void} linger
 */

/** @param {Hands} hands */
export function listen(hands) {
  /** @type {{data: Data, question: string, touch: boolean, spent: boolean} | null} */
  let down = null;
  let last = { time: -Infinity, x: 0, y: 0 };
  let timer = 0;
  const letGo = () => {
    clearTimeout(timer);
    hands.hold("");
  };

  addEventListener("pointerdown", (event) => {
    const touch = event.pointerType !== "mouse";
    const press = { data: dataOf(event), question: hands.question(), touch, spent: false };
    down = press;
    clearTimeout(timer);
    if (press.data.hold) hands.hold(press.data.hold);
    else if (press.data.card) {
      timer = setTimeout(() => {
        press.spent = true;
        hands.linger(press.data);
      }, LONG_PRESS_MS);
    }
  });
  for (const ending of ["pointerup", "pointercancel", "keyup", "blur", "pagehide"]) {
    addEventListener(ending, letGo);
  }
  document.addEventListener("visibilitychange", letGo);

  addEventListener("click", (event) => {
    const data = dataOf(event);
    const began = event.detail ? down : null;
    down = null;
    // What is under the finger may have changed since it came down.
    if (began && (began.spent || began.data.option !== data.option)) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT;
    const soon = event.timeStamp - last.time < DOUBLE_TAP_MS;
    const again = began?.touch ? near && soon : event.detail > 1;
    if (again && data.repeats === undefined) return;
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    hands.tap(data, began?.question ?? hands.question());
  });

  addEventListener("keydown", (event) => {
    const { hold } = dataOf(event);
    if (hold && [" ", "Enter"].includes(event.key)) hands.hold(hold);
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
      hands.tap({ do: event.target.dataset.enter }, hands.question());
      event.target.blur();
    }
  });
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}

/**
 * @param {Event} event
 * @returns {Data}
 */
function dataOf({ target }) {
  const pressed = target instanceof Element ? target.closest(PRESSABLE) : null;
  return pressed instanceof HTMLElement ? { ...pressed.dataset } : {};
}
