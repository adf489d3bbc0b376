// The building blocks that the Tree screen's views share.

/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { LANGUAGE } from "../ui/words.js";

/**
 * Makes a panel with a heading.
 * @param {string} heading
 * @param {Child[]} content
 */
export function panel(heading, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, heading), ...content);
}

/**
 * Makes a panel that lists items. With no items it says `empty`, or without that is left out.
 * @template Item
 * @param {string} heading
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 * @param {string} [empty]
 */
export function listPanel(heading, items, draw, empty) {
  if (items.length === 0) return empty ? panel(heading, h("p", { class: "aside" }, empty)) : null;
  const list = h("ul", { class: "entries" }, ...items.map(draw));
  return panel(heading, h("div", { class: "paged", tabindex: 0 }, list));
}

/**
 * Makes a row of large numbers, each above its label.
 * @param {[number, string][]} labelled
 */
export function figures(labelled) {
  const items = labelled.map(([number, label]) => {
    const shown = number.toLocaleString(LANGUAGE, { maximumFractionDigits: 1 });
    return h("li", { class: "panel" }, h("strong", {}, shown), " ", h("span", {}, label));
  });
  return h("ul", { class: "figures" }, ...items);
}
