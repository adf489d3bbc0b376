// The stage, where the player asks and Parlor answers.

/**
 * @import { MysteryAction, MysteryEntry, MysteryGame, Tree } from "parlor-api"
 * @import { Move, Suggest } from "./box.js"
 */
import { isOfAnimals } from "../animals/subject.js";
import { openDialog } from "../ui/dialog.js";
import { assign, button, catchFocus, fill, h, isTouchScreen } from "../ui/dom.js";
import { capitalised, longDate, t } from "../ui/words.js";
import { Box } from "./box.js";
import { secretCard } from "./card.js";
import { dailyFigures } from "./daily.js";
import { clueOf, warmthGauge } from "./history.js";
import { sharing } from "./share.js";

/**
 * @typedef {object} Handlers
 * @property {Move} move
 * @property {Suggest} suggest
 * @property {() => Promise<void>} playDaily
 * @property {() => Promise<void>} playAgain
 */

export class Stage {
  #card = secretCard();
  #lead = h("p", { class: "lead", dir: "auto" });
  #verdict = h("h2", { class: "verdict", dir: "auto", tabindex: -1 });
  #detail = h("div", { class: "detail" });
  #tally = h("div", { class: "tally" });
  #offers = h("div", { class: "offers", role: "group", "aria-label": t("mystery-offers") });
  #ending = h("div", { class: "ending" });
  #asking;
  #box;
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#box = new Box(handlers.move, handlers.suggest);
    const giveUp = button(t("mystery-give-up"), () => this.#offerGiveUp(), {
      class: "quiet small",
    });
    this.#asking = h("div", { class: "asking" }, this.#box.element, this.#offers, giveUp);
    const words = h("div", { class: "said" }, this.#lead, this.#verdict, this.#detail);
    this.element = h(
      "section",
      { class: "stage", "aria-label": t("stage") },
      h("div", { class: "spotlight velvet" }, this.#card.element, words, this.#tally),
      this.#asking,
      this.#ending,
    );
  }

  /**
   * @param {MysteryGame} game
   * @param {Tree | undefined} tree
   * @param {boolean} isRepeat Whether the last move asked what had been asked before.
   */
  draw(game, tree, isRepeat) {
    const { result } = game;
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    const offerAt = [...this.#offers.children].findIndex((offer) => offer === focused);
    const { lead, verdict, tone, detail } = wordsOf(game, tree, isRepeat);
    assign(this.element, { "data-version": game.version, "data-tone": tone });
    this.#card.turn(result && (result.emoji ?? "★"));
    this.#lead.textContent = lead;
    // A new element plays the entrance again, so that a second "No" is seen to be new.
    fill(this.#verdict, h("span", {}, verdict));
    fill(this.#detail, ...detail);
    fill(this.#tally, ...tallyOf(game));
    fill(this.#offers, ...game.actions.map((action) => this.#offer(action)));
    fill(this.#ending, ...this.#endingOf(game));
    this.#box.clearDoubt();
    this.#asking.hidden = result !== null;

    // On a phone the player may have scrolled past where the answer appears.
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
    if (!focused) return;
    const box = result === null && !isTouchScreen() ? this.#box.input : null;
    catchFocus(this.#offers.children[offerAt] ?? box ?? this.#verdict);
  }

  /** Focuses the box, unless that would cover the game with a phone's keyboard. */
  offerFocus() {
    if (!isTouchScreen()) this.#box.input.focus({ preventScroll: true });
  }

  /** @param {MysteryAction} action */
  #offer({ label, move, body }) {
    const attributes = { dir: "auto", class: move === "guesses" && "gold" };
    return button(label, () => this.#handlers.move(move, body), attributes);
  }

  /** @param {MysteryGame} game */
  #endingOf(game) {
    if (!game.result) return [];
    const { playDaily, playAgain } = this.#handlers;
    const { preview, control } = sharing(game, game.result.share);
    const again = button(game.daily ? t("mystery-another") : t("play-again"), playAgain);
    return [
      game.daily && dailyFigures(game, playDaily),
      h("div", { class: "row centred" }, control, again),
      preview,
    ];
  }

  async #offerGiveUp() {
    const body = [h("p", {}, t("mystery-give-up-effect"))];
    const question = { title: t("mystery-give-up-title"), body, confirm: t("mystery-give-up") };
    if (await openDialog(question)) await this.#handlers.move("resign", { expected_version: null });
  }
}

/**
 * Words the scene: a small lead, a large verdict, and details under it. `tone` colours the verdict.
 * @param {MysteryGame} game
 * @param {Tree | undefined} tree
 * @param {boolean} isRepeat
 * @returns {{lead: string, verdict: string, tone: string, detail: (Node | string | null)[]}}
 */
function wordsOf({ result, history, message, daily }, tree, isRepeat) {
  if (result?.reason === "secret_removed") {
    return { lead: "", verdict: t("game-over"), tone: "plain", detail: [message] };
  }
  if (result) {
    const lead = t("mystery-ending", { reason: result.reason, turns: result.turns });
    return { lead, verdict: capitalised(result.secret), tone: "ended", detail: [] };
  }
  if (isRepeat) return { lead: "", verdict: t("mystery-repeat"), tone: "plain", detail: [message] };
  const last = history.at(-1);
  if (last) return { lead: last.text, ...answerTo(last) };
  const lead = daily ? t("mystery-of-date", { date: longDate(daily) }) : "";
  const one = tree && !isOfAnimals(tree) ? tree.subject : t("subject-animal");
  return {
    lead,
    verdict: t("mystery-opening", { one }),
    tone: "plain",
    detail: [t("mystery-how")],
  };
}

/** @param {MysteryEntry} entry */
function answerTo(entry) {
  const { answer, warmth, too_broad } = entry;
  return {
    verdict: capitalised(t("mystery-answer", { answer })),
    tone: answer,
    detail: [
      too_broad ? t("mystery-too-broad") : warmth ? warmthGauge(warmth) : null,
      clueOf(entry) ?? (warmth && !too_broad ? t("mystery-no-clue") : null),
      answer === "sometimes" ? t("mystery-partly") : null,
      answer === "unknown" ? t("mystery-free-turn") : null,
    ],
  };
}

/**
 * Shows a dot for each turn, in the colour of its answer, and how far there is to go.
 * @param {MysteryGame} game
 */
function tallyOf({ history, turns_left, remaining, result }) {
  const spent = history
    .filter(({ answer }) => answer !== "unknown")
    .map(({ answer, warmth }) => h("i", { "data-spent": answer, "data-warmth": warmth }));
  const left = Array.from({ length: turns_left }, () => h("i"));
  return [
    h("div", { class: "turns" }, ...spent, ...left),
    !result && h("span", {}, t("mystery-turns-left", { count: turns_left })),
    !result && h("span", {}, t("mystery-remaining", { count: remaining })),
  ];
}
