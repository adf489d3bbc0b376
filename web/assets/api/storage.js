// Stores small values that outlive a reload. If the browser refuses to store one, it is kept in
// memory for as long as the page is open.

/** @typedef {"sessionStorage" | "localStorage"} Area */

/** @type {Map<string, string | null>} */
const unstored = new Map();

/**
 * @param {Area} area
 * @param {string} name
 */
export function read(area, name) {
  try {
    return unstored.get(name) ?? window[area].getItem(`parlor.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} name
 * @param {string | null} value
 */
export function write(area, name, value) {
  try {
    if (value === null) window[area].removeItem(`parlor.${name}`);
    else window[area].setItem(`parlor.${name}`, value);
  } catch {
    unstored.set(name, value);
  }
}

/**
 * Reads this tab's own value, or else the latest that any tab has remembered. This lets two tabs
 * sit in two seats, while a new tab carries on where the last one stopped.
 * @param {string} name
 */
export function recall(name) {
  return read("sessionStorage", name) ?? read("localStorage", name);
}

/**
 * Stores a value both for this tab and for tabs that are opened later.
 * @param {string} name
 * @param {string | null} value
 */
export function remember(name, value) {
  write("sessionStorage", name, value);
  write("localStorage", name, value);
}
