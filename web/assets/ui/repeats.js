// Makes a double click, a double tap or a key that is kept down count as one press. On a quick
// server the second press would land on whatever has taken the button's place.

import { isTouchScreen } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PIXELS = 30;

export function ignoreRepeatedPresses() {
  /** @type {MouseEvent | null} The last click, if it pressed something. */
  let last = null;

  // A double click on anything but a control is left alone, since it selects a word.
  const isRepeat = (/** @type {MouseEvent} */ event) =>
    last ? event.detail === 2 || isSecondTap(last, event) : event.detail === 2 && isPress(event);

  // A field takes the focus and a list opens on `mousedown`, which comes before the click.
  addEventListener("mousedown", (event) => isRepeat(event) && event.preventDefault());
  addEventListener(
    "click",
    (event) => {
      const isIgnored = isRepeat(event);
      last = !isIgnored && isPress(event) ? event : null;
      if (!isIgnored) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** @param {MouseEvent} event */
function isPress({ target }) {
  return (
    target instanceof Element &&
    target.closest("button, a, [role=treeitem], [role=option]") !== null
  );
}

/**
 * Whether two clicks are a double tap. Not every browser counts taps in `detail`.
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isSecondTap(first, second) {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  const isQuick = second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  const isByFinger = second.detail > 0 && isTouchScreen();
  return isByFinger && isQuick && distance < FINGER_PIXELS;
}
