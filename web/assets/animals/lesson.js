// The form in which a player teaches the animal that was missed, and the "Did you mean…?" that
// keeps a misspelling from becoming a second animal.

/**
 * @import { AnimalsGame, Tree } from "parlor-api"
 * @import { TreeApi } from "../api/trees.js"
 */
import { nullOn } from "../api/client.js";
import { draftName } from "../api/saved-games.js";
import { recall, remember } from "../api/storage.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choices, entered, field, form } from "../ui/form.js";
import { t } from "../ui/words.js";
import { answerTag } from "./history.js";
import { isOfAnimals } from "./subject.js";

/** @typedef {{animal: string, question?: string, answer?: string}} Lesson */

const MOST_SUGGESTIONS = 3;

export const YES_OR_NO = [
  { value: "yes", label: t("yes") },
  { value: "no", label: t("no") },
];

/**
 * @param {AnimalsGame} game
 * @param {Tree | undefined} tree The game's tree, unless it has been deleted.
 * @param {(lesson: Lesson, edited: AbortSignal) => Promise<void>} teach
 */
export function lessonForm(game, tree, teach) {
  const is_animal = isOfAnimals(tree);
  // Only in English can the server work out a name's article.
  const needsArticle = tree && tree.language !== "en" && !tree.proper_names;
  const { guess } = game;
  const draft = JSON.parse(recall(draftName(game.id)) ?? "null") ?? game.draft;
  // A question that told the animal from one guess may not tell it from another, so after the guess
  // has changed the answer is asked for again.
  const isDisplaced = Boolean(draft?.question) && draft.guess !== guess;
  const required = game.mode === "classic";
  const text = { autocomplete: "off", dir: "auto" };
  const animal = h("input", { ...text, name: "animal", required: true, value: draft?.animal });
  const question = h("input", { ...text, name: "question", required, value: draft?.question });
  const answer = choices(
    t("lesson-answer", { is_animal }),
    { name: "answer" },
    YES_OR_NO,
    isDisplaced ? null : draft?.answer,
  );
  const preview = h("div", { class: "preview", role: "status" });

  const element = form(
    (_, edited) => teach(typed().question ? typed() : { animal: animal.value }, edited),
    isDisplaced && guess && h("p", { class: "caution" }, t("lesson-displaced", { guess })),
    field(
      t("lesson-animal", { is_animal }),
      animal,
      needsArticle
        ? t("lesson-article", { example: is_animal ? t("subject-animal") : tree.subject })
        : undefined,
    ),
    field(
      guess ? t("lesson-question", { guess }) : t("lesson-question-alone"),
      question,
      [!required && t("optional"), is_animal && t("lesson-example")].filter(Boolean).join(" "),
    ),
    answer,
    preview,
    h("button", { class: "primary" }, t("lesson-teach")),
  );

  /** @returns {Lesson} */
  function typed() {
    const values = new FormData(element);
    return {
      animal: animal.value,
      question: entered(values, "question"),
      answer: entered(values, "answer"),
    };
  }

  function update() {
    const lesson = typed();
    // An answer is needed exactly when there is a question.
    for (const radio of answer.querySelectorAll("input"))
      radio.required = required || Boolean(lesson.question);
    fill(preview, ...record(lesson, guess));
  }
  element.addEventListener("input", () => {
    remember(draftName(game.id), JSON.stringify({ ...typed(), guess }));
    update();
  });
  update();
  return element;
}

/**
 * Previews what a lesson will store about the new animal and about the wrong guess.
 * @param {Lesson} lesson
 * @param {string | null} guess
 */
function record({ animal, question, answer }, guess) {
  if (!animal.trim() || !question || !answer) return [];
  const row = (/** @type {string} */ name, /** @type {string} */ reply) =>
    h("li", {}, h("bdi", {}, name), answerTag(reply));
  return [
    h("p", { class: "aside" }, t("lesson-record", { question })),
    h(
      "ul",
      { class: "exchanges" },
      row(animal, answer),
      guess && row(guess, answer === "yes" ? "no" : "yes"),
    ),
  ];
}

/**
 * Asks whether a typed name is a misspelling of a known one. Resolves to the name that the player
 * means, or to null if they want to go on typing.
 * @param {TreeApi} tree
 * @param {string} typed
 * @param {string[]} wrongGuesses The guesses that the player has refused in this game.
 */
export async function meantName(tree, typed, wrongGuesses) {
  // If the name or the tree is at fault, the lesson's own refusal explains it better.
  const alike = (await tree.animalsLike(typed).catch(nullOn(404, 422)))?.items ?? [];
  if (alike.length === 0 || alike[0].match === "same") return typed;

  const options = alike.slice(0, MOST_SUGGESTIONS).map(({ name, alias }) => {
    const isRefused = wrongGuesses.includes(name);
    // An alias of a refused animal may be a narrower kind, as "barn owl" is of "owl".
    if (alias && isRefused) return { value: alias, label: alias };
    if (alias) return { value: name, label: alias, detail: t("spelling-alias", { name }) };
    if (isRefused) return { value: name, label: name, detail: t("spelling-refused") };
    return { value: name, label: name, looksAlike: true };
  });
  const likeliest = options.find(({ looksAlike }) => looksAlike)?.value ?? typed;
  options.push({ value: typed, label: t("spelling-insist", { typed }) });
  let meant = typed;
  const isChosen = await openDialog({
    title: t("spelling-title"),
    body: [choices(t("spelling-known"), { name: "meant" }, options, likeliest)],
    confirm: t("lesson-teach"),
    submit: (values) => (meant = String(values.get("meant"))),
  });
  return isChosen ? meant : null;
}
