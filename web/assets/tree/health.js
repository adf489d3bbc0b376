// The Health view: a tree's depth, and the texts in it that need a moderator's attention.

/**
 * @import { FlaggedText, RepeatedText, TreeHealth } from "parlor-api"
 * @import { Moderator, Target } from "../moderation/moderator.js"
 */
import { rewordNode } from "../moderation/edits.js";
import { button, h, redrawer } from "../ui/dom.js";
import { warn } from "../ui/notices.js";
import { entry } from "../ui/paged-list.js";
import { t } from "../ui/words.js";
import { figures, listPanel } from "./panels.js";

/** The most places of one repeated text that get a button. The search finds the others. */
const PLACES_OFFERED = 5;

/**
 * @param {Moderator} moderator
 * @param {(target: Target) => unknown} showInPicture
 */
export function healthView(moderator, showInPicture) {
  const { tree, tools } = moderator;
  const element = h("div", { class: "sidebar health" });

  /** @param {FlaggedText} flagged */
  async function showFlagged({ id, kind }) {
    const term = await tree.term(kind, id);
    return term ? showInPicture({ term }) : warn(t("gone"));
  }

  /** @param {RepeatedText} repeated */
  function repeatRow({ text, count, nodes }) {
    const places = nodes
      .slice(0, PLACES_OFFERED)
      .map((node, at) =>
        button(t("health-place", { number: at + 1 }), () => showInPicture({ node })),
      );
    return entry(text, t("term-places", { count }), ...places);
  }

  const draw = redrawer(element, (/** @type {TreeHealth} */ health) => {
    const { needs_rewording = [], flagged = [], unchecked_texts: unchecked } = health;
    const faults = [
      listPanel(t("health-flagged"), flagged, (text) =>
        entry(
          text.text,
          t("health-reason", { reason: text.reason }),
          button(t("health-show"), () => showFlagged(text)),
        ),
      ),
      listPanel(t("health-reword"), needs_rewording, (node) =>
        entry(
          node.text,
          t("health-reword-why"),
          button(t("reword"), () => rewordNode(node, moderator)),
          button(t("health-show"), () => showInPicture({ node: node.id })),
        ),
      ),
      listPanel(t("health-animals"), health.repeated_animals, repeatRow),
      listPanel(t("health-questions"), health.repeated_questions, repeatRow),
    ].filter(Boolean);
    return [
      figures([
        [health.guess_count, t("health-guesses")],
        [health.mean_depth, t("health-mean-depth")],
        [health.max_depth, t("health-max-depth")],
      ]),
      unchecked ? h("p", { class: "caution" }, t("health-unchecked", { count: unchecked })) : null,
      faults.length > 0
        ? h("div", { class: "panels" }, ...faults)
        : h("p", { class: "panel" }, t("health-fine")),
    ];
  });
  return { element, refresh: async () => draw(await tools.health()) };
}
