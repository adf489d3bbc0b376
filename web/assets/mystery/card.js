// Draws the card that stands for the secret. It lies face down until the game ends.

import { h } from "../ui/dom.js";

export function secretCard() {
  const face = h("b");
  const back = h("span", { class: "secret-back" });
  const element = h(
    "div",
    { class: "secret", "aria-hidden": "true" },
    back,
    h("span", { class: "secret-face" }, face),
  );
  return {
    element,
    /** @param {string | null} picture What the card shows, or null to lay it face down. */
    turn(picture) {
      element.classList.toggle("turned", picture !== null);
      face.textContent = picture;
    },
  };
}
