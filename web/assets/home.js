// The home screen, which has a way into each game.

/** @import { Client } from "./api/client.js" */
import { owl } from "./animals/owl.js";
import { gameName, wasLastOfAnimals } from "./animals/subject.js";
import { hasPlayedToday } from "./api/dailies.js";
import { gameList } from "./game-list.js";
import { cardFace } from "./go-fish/card.js";
import { leaderboard } from "./guests/leaderboard.js";
import { secretCard } from "./mystery/card.js";
import { ownStreak } from "./mystery/daily.js";
import { h } from "./ui/dom.js";
import { t } from "./ui/words.js";

/**
 * @param {HTMLElement} root
 * @param {Client} api
 */
export function showHome(root, api) {
  const [guess, pitch] = wasLastOfAnimals()
    ? [t("home-guess"), t("home-animals")]
    : [t("home-guess-anything"), t("home-anything")];
  const scores = leaderboard(api);
  scores.refresh();
  root.append(
    h(
      "div",
      { class: "welcome" },
      h("h1", { tabindex: -1 }, t("home-title")),
      h("p", {}, t("home-pitch")),
    ),
    gameList(api),
    h(
      "div",
      { class: "doors" },
      door(
        h("div", { class: "door-art felt" }, ...["7D", "JC", "QH", "KS", "AH"].map(cardFace)),
        t("go-fish"),
        t("home-go-fish"),
        h("a", { class: "button primary", href: "#/go-fish?play" }, t("home-deal")),
      ),
      door(
        h("div", { class: "door-art dusk" }, owl(), h("q", {}, guess)),
        gameName(),
        pitch,
        h("a", { class: "button primary", href: "#/animals?play" }, t("home-think")),
      ),
      mysteryDoor(api),
    ),
    h("div", { class: "home-scores" }, scores.element),
    h("p", { class: "aside centred" }, h("a", { href: "docs/" }, t("home-api"))),
  );
}

/**
 * Builds the way into Mystery, which leads to the daily game until that has been played.
 * @param {Client} api
 */
function mysteryDoor(api) {
  const [href, label] = hasPlayedToday()
    ? ["#/mystery?play", t("mystery-another")]
    : ["#/daily", t("mystery-today")];
  const link = h("div", { class: "row" }, h("a", { class: "button primary", href }, label));
  ownStreak(api).then((streak) => {
    if (streak > 0) link.append(h("span", { class: "tag streak" }, t("home-streak", { streak })));
  });
  const art = h(
    "div",
    { class: "door-art velvet" },
    secretCard().element,
    h("q", {}, wasLastOfAnimals() ? t("home-question") : t("home-guess-anything")),
  );
  return door(art, t("mystery"), t("home-mystery"), link);
}

/**
 * Builds the large link that leads to one game.
 * @param {HTMLElement} art
 * @param {string} title
 * @param {string} pitch
 * @param {HTMLElement} link
 */
function door(art, title, pitch, link) {
  art.ariaHidden = "true";
  const text = h("div", { class: "door-text" }, h("h2", {}, title), h("p", {}, pitch), link);
  return h("section", { class: "door" }, art, text);
}
