// Making elements, and bringing the page into line with them. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = ["svg", "image", "text"];

/** @typedef {Node | string | false | null | undefined | 0} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {string} tag with its classes, as in "p.note"
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".").filter(Boolean);
  const element = SVG_TAGS.includes(name)
    ? document.createElementNS(SVG, name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(key, value === true ? "" : String(value));
    }
  }
  if (classes.length) element.classList.add(...classes);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * The names that hold, written for `h`.
 * @param {Record<string, unknown>} names
 */
export function classes(names) {
  return Object.keys(names).map((name) => (names[name] ? `.${name}` : "")).join("");
}

/**
 * Change only what differs, so that a finger, a scroll and typed text outlast an update.
 * An element with another `data-key` starts afresh.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function patchChildren(shown, wanted) {
  const olds = [...shown.childNodes];
  const news = [...wanted.childNodes];
  news.forEach((node, place) => {
    const old = olds[place];
    if (!old) shown.append(node);
    else if (old instanceof Text && node instanceof Text) {
      if (old.data !== node.data) old.data = node.data;
    } else if (old instanceof Element && node instanceof Element && isSame(old, node)) {
      patchAttributes(old, node);
      patchChildren(old, node);
    } else old.replaceWith(node);
  });
  for (const old of olds.slice(news.length)) old.remove();
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isSame(one, other) {
  const keys = [one, other].map((element) => element.getAttribute("data-key"));
  return one.tagName === other.tagName && keys[0] === keys[1];
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function patchAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}
