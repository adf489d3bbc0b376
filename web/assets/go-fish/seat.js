// Draws one player's place at the table: the name, the cards, the laid sets, a speech bubble, and
// the asks that a computer remembers.

/** @import { GoFishGame } from "parlor-api" */
import { fill, h, styled } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { cardBack, smallFace } from "./card.js";
import { indexOf, rankName, rankOf } from "./deck.js";

const MOST_BACKS = 12;

export class Seat {
  #number;
  #plate = h("div", { class: "plate" });
  #bubble = h("div", { class: "bubble", "aria-hidden": "true" });
  #memory = h("div", { class: "memory" });
  sets = h("div", { class: "sets" });

  /**
   * @param {number} number
   * @param {HTMLElement} [hand] The viewer's own cards. Everyone else's are drawn face down.
   * @param {HTMLElement} [chooser] The control that makes this the seat to ask.
   */
  constructor(number, hand, chooser) {
    this.#number = number;
    this.cards = hand ?? h("div", { class: "fan" });
    const head = h("div", { class: "seat-head" }, this.#plate, chooser, this.#bubble);
    this.element = h("div", { class: hand ? "seat mine" : "seat", role: "group" });
    this.element.append(head, this.cards, this.sets, this.#memory);
  }

  /** @param {GoFishGame} game */
  draw(game) {
    const player = game.players[this.#number];
    const name = this.#number === game.seat ? t("you") : player.name;
    const score = t("seat-score", {
      cards: player.hand_count,
      sets: player.sets.length,
      rules: game.rules,
    });
    const note = player.resigned
      ? t("seat-resigned")
      : player.kind !== "human" && t("seat-level", { level: player.kind });
    const presence = player.joined ? t("seat-ready") : t("seat-empty");

    this.element.ariaLabel = name;
    this.element.classList.toggle("on-turn", game.turn === this.#number);
    this.element.classList.toggle("winner", game.result?.winners.includes(this.#number) ?? false);
    fill(
      this.#plate,
      h("div", { class: "name" }, h("bdi", {}, name), note && h("small", {}, note)),
      h("div", { class: "score" }, game.status === "waiting" ? presence : score),
    );
    if (this.#number !== game.seat) fill(this.cards, ...fan(player.hand_count));
    fill(this.sets, ...player.sets.map((set) => laidSet(game, set)));
    fill(this.#memory, ...recollections(game, this.#number));
  }

  /** @param {string} words What the speech bubble says. An empty string removes it. */
  say(words) {
    fill(this.#bubble, words && h("span", {}, words));
  }
}

/** @param {number} count */
function fan(count) {
  const length = Math.min(count, MOST_BACKS);
  return Array.from({ length }, (_, at) => styled(cardBack(), { offset: at - (length - 1) / 2 }));
}

/**
 * @param {GoFishGame} game
 * @param {string[]} set
 */
function laidSet(game, set) {
  const label = t("laid-set", { rules: game.rules, rank: rankName(rankOf(set[0])) });
  return h("span", { class: "set", role: "img", "aria-label": label }, ...set.map(smallFace));
}

/**
 * Lists the asks that one computer remembers, by who made them.
 * @param {GoFishGame} game
 * @param {number} owner The computer's seat.
 */
function recollections(game, owner) {
  const asks = game.players[owner].remembers ?? [];
  if (asks.length === 0 || game.result) return [];
  const askers = [...new Set(asks.map(({ seat }) => seat))].sort();
  const lines = askers.map((asker) => {
    const ranks = asks.filter(({ seat }) => seat === asker).map(({ rank }) => rank);
    const other = asker === game.seat ? t("memory-you") : game.players[asker].name;
    return h(
      "span",
      { class: "recollection" },
      h("bdi", {}, asker === owner ? t("memory-itself") : other),
      ...ranks.map((rank) =>
        h("b", { role: "img", "aria-label": t("ranks", { rank: rankName(rank) }) }, indexOf(rank)),
      ),
    );
  });
  return [h("span", {}, t("memory")), ...lines];
}

/**
 * Lists what every computer remembers, for a screen that has no room for it at the seats.
 * @param {GoFishGame} game
 */
export function allRecollections(game) {
  return game.players.flatMap(({ seat, name }) => {
    const lines = recollections(game, seat);
    if (lines.length === 0) return [];
    return h("div", { class: "memory" }, h("strong", {}, name), ...lines);
  });
}
