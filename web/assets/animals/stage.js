// The stage, where the guesser asks and the player answers.

/**
 * @import { AnimalsGame, Tree } from "parlor-api"
 * @import { Lesson } from "./lesson.js"
 */
import { treeLink } from "../tree/picker.js";
import { openDialog } from "../ui/dialog.js";
import { assign, button, catchFocus, fill, h, styled } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { differenceList } from "./history.js";
import { lessonForm } from "./lesson.js";
import { owl } from "./owl.js";

/**
 * @typedef {object} Handlers
 * @property {(move: string, body?: object) => Promise<unknown>} move
 * @property {(lesson: Lesson, edited: AbortSignal) => Promise<void>} teach
 * @property {() => Promise<void>} playAgain
 */

export class Stage {
  #lead = h("p", { class: "lead" });
  #prompt = h("h2", { class: "prompt", dir: "auto", tabindex: -1 });
  #progress = h("div", { class: "progress" });
  #reply = h("div", { class: "reply" });
  #undo = button(t("undo"), () => this.#handlers.move("undo"), { class: "quiet" });
  #stop = button(t("stop"), () => this.#offerStop(), { class: "quiet" });
  #footer = h("div", { class: "row centred" }, this.#undo, this.#stop);
  #handlers;
  element = h(
    "section",
    { class: "stage", "aria-label": t("stage") },
    h("div", { class: "scene dusk" }, owl(), this.#lead, this.#prompt, this.#progress),
    this.#reply,
    this.#footer,
  );

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /**
   * @param {AnimalsGame} game
   * @param {Tree | undefined} tree
   */
  draw(game, tree) {
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    const [lead, prompt] = wordsOf(game);
    assign(this.element, { "data-phase": game.phase, "data-version": game.version });
    assign(this.#prompt, { "data-emoji": game.phase === "guess" && game.emoji });
    this.#lead.textContent = lead;
    this.#prompt.textContent = prompt;
    fill(this.#progress, ...progressOf(game));
    fill(this.#reply, ...this.#replyTo(game, tree));
    this.#undo.hidden = game.history.length === 0;
    this.#footer.hidden = game.result !== null;

    // On a phone the player has scrolled down to the lesson's form, past where its result appears.
    if (this.#prompt.isConnected && this.element.getBoundingClientRect().top < 0) {
      this.element.scrollIntoView();
    }

    if (!focused) return;
    // The focus stays on the same answer if it is still offered, so each "no" of a run is one key.
    const controls = [...this.#reply.querySelectorAll("button")];
    const same = controls.find((control) => control.textContent === focused.textContent);
    catchFocus(this.#reply.querySelector("input") ?? same ?? this.#prompt);
  }

  /**
   * Says that a lesson came too late to be taught, in place of the thanks for another lesson.
   * @param {Lesson} lesson
   */
  showUntaught({ animal, question }) {
    const lesson = [animal, question].filter(Boolean).join(" · ");
    this.#reply.prepend(
      h("p", { class: "caution", role: "alert" }, t("lesson-untaught", { lesson })),
    );
    if (this.element.dataset.phase !== "finished") return;
    this.#lead.textContent = "";
    this.#prompt.textContent = t("game-over");
  }

  /**
   * @param {AnimalsGame} game
   * @param {Tree | undefined} tree
   */
  #replyTo(game, tree) {
    const { move, teach, playAgain } = this.#handlers;
    if (game.phase === "teach") {
      const goOn = button(t("keep-guessing"), () => move("continue"));
      return [
        game.can_continue && h("div", { class: "row centred" }, goOn),
        !game.barred && lessonForm(game, tree, teach),
      ];
    }
    if (game.result) {
      const isInTree = !["tree_deleted", "proposed"].includes(game.result.reason);
      const again = button(t("play-again"), playAgain, { class: "primary" });
      const link =
        isInTree && h("a", { class: "button", href: treeLink(game.tree) }, t("see-in-tree"));
      return [
        h("div", { class: "row centred" }, again, link),
        differenceList(game.result.differences),
      ];
    }
    const answers = game.actions.map(({ label, move: name, body }) =>
      button(label, () => move(name, body), { "data-answer": body.answer }),
    );
    if (game.mode === "smart" && game.phase === "guess") {
      answers.push(button(t("answer-close"), () => move("answers", { answer: "close" })));
    }
    return [
      h("div", { class: "answers", role: "group", "aria-label": t("your-answer") }, ...answers),
    ];
  }

  async #offerStop() {
    const body = [h("p", {}, t("stop-effect"))];
    if (await openDialog({ title: t("stop-title"), body, confirm: t("stop") })) {
      await this.#handlers.move("resign", { expected_version: null });
    }
  }
}

/**
 * Splits a message into the lead, which is shown small, and the prompt, which is shown large.
 * @param {AnimalsGame} game
 */
function wordsOf({ message, prompt, result }) {
  if (result) return [message, t("ending", { reason: result.reason })];
  const at = prompt === null ? -1 : message.indexOf(prompt);
  return prompt === null || at < 0 ? ["", message] : [message.slice(0, at), prompt];
}

/** @param {AnimalsGame} game */
function progressOf({ actions, history, max_turns, confidence }) {
  if (actions.length === 0) return [];
  const number = history.length + 1;
  const turn = h(
    "span",
    {},
    max_turns === null ? t("turn", { number }) : t("turn-of", { number, most: max_turns }),
  );
  if (confidence === null) return [turn];
  const meter = styled(h("span", { class: "meter" }), { share: confidence });
  return [turn, meter, h("span", {}, t("confidence", { percent: Math.round(confidence * 100) }))];
}
