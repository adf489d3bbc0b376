// Draws the player's own cards. Each card is a button that asks for its rank.

import { assign, button, catchFocus, fill, h, reconcile, styled } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { cardFace } from "./card.js";
import { rankName, rankOf, sorted, suitName } from "./deck.js";

export class Hand {
  element = h("div", { class: "hand", role: "group", "aria-label": t("your-cards"), tabindex: -1 });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #onAsk;

  /** @param {(rank: string) => unknown} onAsk */
  constructor(onAsk) {
    this.#onAsk = onAsk;
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      const buttons = [...this.#buttons.values()];
      buttons.at((this.#focusedPlace() + step) % buttons.length)?.focus();
    });
  }

  /**
   * @param {string[]} cards
   * @param {boolean} mayAsk
   */
  draw(cards, mayAsk) {
    const place = this.#focusedPlace();
    this.#buttons = new Map(
      sorted(cards).map((card) => [card, this.#buttons.get(card) ?? this.#newButton(card)]),
    );
    const buttons = [...this.#buttons.values()];
    buttons.forEach((element, at) => {
      // A `disabled` button would lose the focus at every turn.
      assign(element, { "aria-disabled": String(!mayAsk) });
      styled(element, { lean: (at - (buttons.length - 1) / 2) / Math.max(buttons.length, 5) });
      element.classList.remove("hinted");
    });
    reconcile(this.element, buttons);
    if (place >= 0) catchFocus(buttons[place] ?? buttons.at(-1) ?? this.element);
  }

  /**
   * Highlights the cards of a rank.
   * @param {string} rank
   */
  pointOut(rank) {
    for (const [card, element] of this.#buttons) {
      element.classList.toggle("hinted", rankOf(card) === rank);
    }
  }

  /** @param {string | null | undefined} card */
  placeOf(card) {
    return this.#buttons.get(card ?? "")?.firstElementChild;
  }

  #focusedPlace() {
    return [...this.#buttons.values()].findIndex((element) => element === document.activeElement);
  }

  /** @param {string} card */
  #newButton(card) {
    const label = t("card-ask", { rank: rankName(rankOf(card)), suit: suitName(card) });
    const content = [cardFace(card), h("span", { class: "spoken" }, label)];
    return fill(
      button("", () => this.#onAsk(rankOf(card))),
      ...content,
    );
  }
}
