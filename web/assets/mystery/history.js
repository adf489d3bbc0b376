// Shows what the player has been told: the answers, and the warmth and clue of each wrong guess.

/** @import { MysteryEntry } from "parlor-api" */
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const HOTTEST = 5;

/**
 * Lists a game's entries, newest first, so that the latest are the nearest to the box.
 * @param {MysteryEntry[]} history
 */
export function entryList(history) {
  const items = history.map((entry) =>
    h(
      "li",
      { "data-kind": entry.kind },
      h("bdi", { "data-emoji": entry.emoji }, entry.text),
      outcomeOf(entry),
      clueOf(entry),
    ),
  );
  return h("ol", { class: "exchanges findings", reversed: true }, ...items.reverse());
}

/** @param {MysteryEntry} entry */
function outcomeOf({ answer, warmth, too_broad }) {
  if (too_broad) return h("span", { class: "tag", "data-answer": answer }, t("mystery-broad"));
  return warmth ? warmthGauge(warmth) : answerTag(answer);
}

/** @param {MysteryEntry} entry */
export function clueOf({ clue }) {
  if (!clue) return null;
  const words = h("span", {}, h("b", {}, t("mystery-clue")), " ", h("bdi", {}, clue.text));
  return h("p", { class: "clue" }, words, answerTag(clue.answer));
}

/**
 * Shows a warmth both as a word and as bars.
 * @param {number} warmth
 */
export function warmthGauge(warmth) {
  const bars = Array.from({ length: HOTTEST }, (_, at) =>
    h("i", { class: at < warmth && "reached" }),
  );
  const gauge = h("span", { class: "bars" }, ...bars);
  const word = t("mystery-warmth", { warmth });
  return h("span", { class: "warmth", "data-warmth": warmth }, word, gauge);
}

/** @param {string} answer */
function answerTag(answer) {
  return h("span", { class: "tag", "data-answer": answer }, t("mystery-answer", { answer }));
}
