// What a phone remembers between visits. A browser that forbids storage remembers until it reloads.

/** @type {Map<string, string>} */
const unsaved = new Map();
const YEAR_S = 365 * 24 * 60 * 60;

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * In a cookie too, which unlike storage is still there when the table comes back on another port.
 * @param {string} name
 */
export function rememberName(name) {
  remember("name", name);
  const pair = new URLSearchParams({ saltdeck_name: name });
  document.cookie = `${pair}; max-age=${YEAR_S}; path=/; samesite=strict`;
}

export function recallName() {
  const cookies = new URLSearchParams(document.cookie.replace(/; /g, "&"));
  return cookies.get("saltdeck_name") ?? recall("name");
}
