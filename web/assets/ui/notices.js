// Notices that belong to no screen: announcements for screen readers, warnings, and the state of
// the connection.

import { button, fill, find, h } from "./dom.js";
import { t } from "./words.js";

const ANNOUNCEMENTS_KEPT = 3;

/**
 * Has a screen reader speak a text.
 * @param {string} text
 */
export function announce(text) {
  // The text is appended, so that the same words twice in a row are spoken twice.
  const announcer = find("#announcer");
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/**
 * Shows a warning until it is dismissed or cleared.
 * @param {string} text
 * @param {HTMLElement} [remedy] A button that puts the matter right.
 */
export function warn(text, remedy) {
  const dismiss = button(t("dismiss"), clearWarning, { class: "small" });
  fill(find("#warning"), h("div", { class: "notice" }, h("span", {}, text), remedy, dismiss));
}

export function clearWarning() {
  fill(find("#warning"));
}

/** @param {string | null} trouble Why requests are waiting, or null if none is. */
export function showConnection(trouble) {
  const region = find("#connection");
  const text = trouble ?? "";
  if (region.textContent !== text) fill(region, text && h("div", { class: "notice" }, text));
}
