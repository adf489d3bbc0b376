// Animates a move's events on the table, one at a time.

/**
 * @import { Event, GoFishGame } from "parlor-api"
 * @import { Table } from "./table.js"
 */
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { cardBack, cardFace } from "./card.js";
import { rankName } from "./deck.js";

const SPEECH_MS = 850;
const FLIGHT_MS = 480;
const REST_MS = 450;

export class Replay {
  #table;
  #game;
  #hurried = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;

  /**
   * @param {Table} table
   * @param {GoFishGame} game The game as it stood before the events.
   */
  constructor(table, game) {
    this.#table = table;
    this.#game = { ...structuredClone(game), actions: [] };
  }

  /** Skips the rest of the animation. */
  hurry() {
    this.#hurried = true;
  }

  /** @param {Event} event */
  async play(event) {
    if (this.#hurried || event.seat === undefined) return;
    const { type, seat, cards = [], card = null } = event;
    const [table, game] = [this.#table, this.#game];
    if (type === "asked") await this.#ask(seat, event);
    table.caption(h("p", {}, event.text));

    if (type === "drew" || type === "dealt") {
      game.pond_count -= 1;
      await this.#receive(seat, [card], table.pond.element.getBoundingClientRect());
    } else if (type === "laid") {
      const from = this.#remove(seat, cards);
      game.players[seat].sets.push(cards);
      table.draw(game);
      await this.#fly(cards, from, table.seats[seat].sets.lastElementChild, true);
    }
    await this.#pause(REST_MS);
  }

  /**
   * @param {number} seat
   * @param {Event} event
   */
  async #ask(seat, { target = 0, rank = "", cards = [], stand_in }) {
    const [table, game] = [this.#table, this.#game];
    const address = game.players.length > 2 && target !== game.seat;
    game.turn = seat;
    table.draw(game);
    table.hush();
    const asker = stand_in ? "stand-in" : seat === game.seat ? "you" : "other";
    table.caption(h("p", {}, t("asking", { asker, name: game.players[seat].name })));
    table.seats[seat].say(
      t("speech-ask", { rank: rankName(rank), by_name: address, name: game.players[target].name }),
    );
    await this.#pause(seat === game.seat ? REST_MS : SPEECH_MS);
    table.seats[target].say(cards.length > 0 ? t("speech-give") : t("speech-go-fish"));
    if (cards.length > 0) await this.#receive(seat, cards, this.#remove(target, cards));
  }

  /**
   * Takes cards out of a hand, and returns where they were.
   * @param {number} seat
   * @param {string[]} cards
   */
  #remove(seat, cards) {
    const place = this.#placeOf(seat, cards[0]).getBoundingClientRect();
    this.#game.players[seat].hand_count -= cards.length;
    this.#game.hand = this.#game.hand.filter((card) => !cards.includes(card));
    return place;
  }

  /**
   * Adds cards to a hand, and flies them there.
   * @param {number} seat
   * @param {(string | null)[]} cards A card that the viewer may not see is null.
   * @param {DOMRect} from
   */
  async #receive(seat, cards, from) {
    const isMine = seat === this.#game.seat;
    this.#game.players[seat].hand_count += cards.length;
    if (isMine) this.#game.hand.push(...cards.filter((card) => card !== null));
    this.#table.draw(this.#game);
    await this.#fly(cards, from, this.#placeOf(seat, cards[0]), isMine);
  }

  /**
   * @param {number} seat
   * @param {string | null} card
   */
  #placeOf(seat, card) {
    const own = seat === this.#game.seat && this.#table.hand.placeOf(card);
    return own || this.#table.seats[seat].cards;
  }

  /**
   * @param {(string | null)[]} cards
   * @param {DOMRect} from
   * @param {Element | null} destination
   * @param {boolean} becomesIt Whether the destination shows these very cards, and so hides until
   *   they land.
   */
  async #fly(cards, from, destination, becomesIt) {
    if (this.#hurried || !destination) return;
    const faces = cards.map((card) => (card ? cardFace(card) : cardBack()));
    const flight = h("div", { class: "flight" }, ...faces);
    this.#table.element.append(flight);
    const home = flight.getBoundingClientRect();
    const over = (/** @type {DOMRect} */ box) => {
      const x = (box.left + box.right - home.left - home.right) / 2;
      const y = (box.top + box.bottom - home.top - home.bottom) / 2;
      return { translate: `${x}px ${y}px`, scale: Math.min(1, box.height / home.height) };
    };
    const timing = { duration: FLIGHT_MS, easing: "ease-in-out" };
    const path = [over(from), { scale: 1 }, over(destination.getBoundingClientRect())];
    if (becomesIt) destination.animate({ opacity: [0, 0] }, timing);
    await flight.animate(path, { ...timing, fill: "forwards" }).finished;
    flight.remove();
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    if (!this.#hurried) await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}
