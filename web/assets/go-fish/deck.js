// Splits, sorts and names the API's card codes, such as `10H`.

import { t } from "../ui/words.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} card */
export function rankOf(card) {
  return card.slice(0, -1);
}

/** @param {string} card */
export function suitOf(card) {
  return card.slice(-1);
}

/** @param {string[]} cards */
export function sorted(cards) {
  const place = (/** @type {string} */ card) => RANKS.indexOf(rankOf(card));
  return cards.toSorted((a, b) => place(a) - place(b) || a.localeCompare(b));
}

/**
 * Returns the name by which the catalogue selects a rank, such as `queen`.
 * @param {string} rank
 */
export function rankName(rank) {
  return RANK_NAMES[RANKS.indexOf(rank)];
}

/**
 * Returns the name by which the catalogue selects a card's suit, such as `hearts`.
 * @param {string} card
 */
export function suitName(card) {
  return SUIT_NAMES[suitOf(card)];
}

/**
 * Returns the number or letter in a card's corner. A court card's letter differs by language.
 * @param {string} rank
 */
export function indexOf(rank) {
  return Number(rank) ? rank : t("card-index", { rank: rankName(rank) });
}
