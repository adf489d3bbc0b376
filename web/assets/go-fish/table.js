// Draws the table: the seats, the player's hand, the pond and the caption.

/**
 * @import { AskAction, GoFishGame, Hint } from "parlor-api"
 * @import { Child } from "../ui/dom.js"
 */
import { fill, h, styled } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { cardBack } from "./card.js";
import { Hand } from "./hand.js";
import { Seat } from "./seat.js";

const DECK_SIZE = 52;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export class Table {
  pond = new Pond();
  #caption = h("div", { class: "caption" });
  /** @type {AskAction[]} */
  #asks = [];
  /** @type {Map<number, HTMLInputElement>} */
  #targets = new Map();

  /**
   * @param {GoFishGame} game
   * @param {(action: AskAction) => unknown} onAsk
   */
  constructor(game, onAsk) {
    this.hand = new Hand((rank) => {
      const action = this.#asks.find(
        ({ body }) => body.rank === rank && this.#targets.get(body.target ?? 0)?.checked,
      );
      return action && onAsk(action);
    });
    this.seats = game.players.map(({ seat }) =>
      seat === game.seat
        ? new Seat(seat, this.hand.element)
        : new Seat(seat, undefined, this.#chooser(seat, game.players.length > 2)),
    );
    const inTurnOrder = [...this.seats.slice(game.seat + 1), ...this.seats.slice(0, game.seat)];
    this.element = h(
      "section",
      { class: "table felt", "aria-label": t("table"), "data-seats": game.players.length },
      h("div", { class: "opponents" }, ...inTurnOrder.map((seat) => seat.element)),
      h("div", { class: "middle" }, this.pond.element, this.#caption),
      this.seats[game.seat].element,
    );
  }

  /** @param {GoFishGame} game */
  draw(game) {
    this.#asks = game.actions;
    for (const seat of this.seats) seat.draw(game);
    this.hand.draw(game.hand, game.actions.length > 0);
    this.pond.draw(game.pond_count);

    for (const [seat, radio] of this.#targets) {
      radio.ariaLabel = t("ask-player", { name: game.players[seat].name });
      radio.disabled = game.status !== "active" || game.players[seat].hand_count === 0;
    }
    const open = [...this.#targets.values()].filter((radio) => !radio.disabled);
    if (open.length > 0 && !open.some((radio) => radio.checked)) open[0].checked = true;
  }

  /** @param {Child[]} content */
  caption(...content) {
    fill(this.#caption, ...content);
  }

  /**
   * Points out the hinted card and player. The reason replaces only the message in the caption.
   * @param {Hint} hint
   */
  showHint({ rank, target, reason }) {
    this.hand.pointOut(rank);
    const radio = this.#targets.get(target);
    if (radio) radio.checked = true;
    this.#caption.querySelector(".message")?.replaceChildren(reason);
  }

  /** Removes every seat's speech bubble. */
  hush() {
    for (const seat of this.seats) seat.say("");
  }

  /**
   * Builds the radio button that makes a seat the one to ask.
   * @param {number} seat
   * @param {boolean} isShown
   */
  #chooser(seat, isShown) {
    const radio = h("input", { type: "radio", name: "target" });
    this.#targets.set(seat, radio);
    return h("label", { class: "chooser", hidden: !isShown }, radio, t("ask"));
  }
}

/** The cards that are left to draw, afloat in the middle of the table. */
class Pond {
  #cards = Array.from({ length: DECK_SIZE }, (_, index) => floating(index));
  #count = h("span", { class: "pond-count" });
  element = h("div", { class: "pond" }, ...this.#cards, this.#count);

  /** @param {number} count */
  draw(count) {
    this.#cards.forEach((card, index) => (card.hidden = index >= count));
    this.#count.textContent = t("pond", { count });
  }
}

/**
 * Places one card in the pond. The cards are spread evenly, like a sunflower's seeds.
 * @param {number} index
 */
function floating(index) {
  const [radius, angle] = [Math.sqrt((index + 0.5) / DECK_SIZE), index * GOLDEN_ANGLE];
  const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
  return styled(cardBack(), { x: x.toFixed(3), y: y.toFixed(3), turn: `${(index * 67) % 180}deg` });
}
