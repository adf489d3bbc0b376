// The panels beside the table: the rules, and a log of all that has happened.

/** @import { Event, GoFishGame } from "parlor-api" */
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { allRecollections } from "./seat.js";

export class Sidebar {
  #memories = h("div", { class: "panel memories" });
  #log = h("ol", {
    class: "log",
    tabindex: 0,
    reversed: true,
    "aria-label": t("log"),
    "data-empty": t("log-empty"),
  });

  /** @param {GoFishGame} game */
  constructor(game) {
    const rules = t("rules-steps", { rules: game.rules })
      .split("\n")
      .map((rule) => h("li", {}, rule));
    this.element = h(
      "div",
      { class: "sidebar" },
      h(
        "section",
        { class: "panel" },
        h("h2", {}, t("rules-title")),
        h("ol", { class: "rules" }, ...rules),
      ),
      h("section", { class: "panel story" }, h("h2", {}, t("so-far")), this.#log),
      game.players.length > 2 && this.#memories,
    );
  }

  /** @param {GoFishGame} game */
  draw(game) {
    fill(this.#memories, ...allRecollections(game));
  }

  /**
   * Adds an event to the top of the log.
   * @param {GoFishGame} game
   * @param {Event} event
   */
  record(game, event) {
    const whose = event.seat === game.seat ? "own" : null;
    this.#log.prepend(h("li", { class: whose }, event.text));
  }
}
