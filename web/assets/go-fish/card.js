// Draws playing cards. They are hidden from screen readers, so the caller must label them.

import { h, shapes, svg } from "../ui/dom.js";
import { COURTS, PIPS, SUITS } from "./card-art.js";
import { indexOf, rankOf, suitOf } from "./deck.js";

const UPSIDE_DOWN = "rotate(180 50 70)";

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const corner = [index(rank, 11.5, 21, 18), pip(suit, 11.5, 31, 0.58)];
  return blank(suit, ...bothWays(corner), ...centre(rank, suit));
}

/**
 * Draws a simplified face, which can be read at the size of a thumbnail.
 * @param {string} card
 */
export function smallFace(card) {
  return blank(suitOf(card), index(rankOf(card), 50, 62, 62), pip(suitOf(card), 50, 100, 2.4));
}

export function cardBack() {
  return h("span", { class: "card back" });
}

/**
 * @param {string} suit
 * @param {SVGElement[]} marks
 */
function blank(suit, ...marks) {
  const colour = "DH".includes(suit) ? "red" : "black";
  const attributes = { class: `card ${colour}`, viewBox: "0 0 100 140", "aria-hidden": "true" };
  return svg("svg", attributes, ...marks);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (rank === "A") return [pip(suit, 50, 70, 2.3)];
  if (rank in COURTS) {
    const frame = svg("rect", { class: "frame", x: 22, y: 12, width: 56, height: 116, rx: 2 });
    const figure = svg("g", { class: "court" }, ...shapes(COURTS[rank]));
    return [frame, ...bothWays([figure, pip(suit, 29.5, 22, 0.55)])];
  }
  const { sides, middle } = PIPS[rank];
  const places = [
    ...sides.flatMap((y) => [
      [33, y],
      [67, y],
    ]),
    ...middle.map((y) => [50, y]),
  ];
  return places.map(([x, y]) => pip(suit, x, y, y > 70 ? -0.98 : 0.98));
}

/**
 * Adds an upside-down copy of some marks, for the other half of the card.
 * @param {SVGElement[]} marks
 */
function bothWays(marks) {
  const copies = marks.map((mark) => mark.cloneNode(true));
  return [...marks, svg("g", { transform: UPSIDE_DOWN }, ...copies)];
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function index(rank, x, y, size) {
  const squeeze = rank === "10" && { textLength: size, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { x, y, "font-size": size, ...squeeze }, indexOf(rank));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale A negative scale turns the pip upside down.
 */
function pip(suit, x, y, scale) {
  return svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale})` });
}
