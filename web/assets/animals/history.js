// Lists questions beside the answers that the player gave to them.

/** @import { Difference, Exchange } from "parlor-api" */
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Exchange[]} exchanges */
export function exchangeList(exchanges) {
  const items = exchanges.map(({ prompt, answer }) =>
    h("li", {}, h("bdi", {}, prompt), answerTag(answer)),
  );
  return h("ol", { class: "exchanges" }, ...items);
}

/**
 * Lists the answers that differed from what the guesser expected, and says who had told it so.
 * @param {Difference[]} differences
 */
export function differenceList(differences) {
  const items = differences.map(({ prompt, answer, others_yes, people }) => {
    const source = h(
      "p",
      { class: "aside" },
      t("difference", { people, is_yes: others_yes > 0.5 }),
    );
    return h("li", {}, h("div", {}, h("bdi", {}, prompt), source), answerTag(answer));
  });
  const list = h("ul", { class: "exchanges" }, ...items);
  return items.length > 0 && h("div", { class: "differences" }, h("p", {}, t("differences")), list);
}

/** @param {string} answer */
export function answerTag(answer) {
  return h("span", { class: "tag", "data-answer": answer }, t("answer-tag", { answer }));
}
