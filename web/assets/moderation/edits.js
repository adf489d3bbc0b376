// The dialogs that reword and delete: one node, or an animal or a question wherever it stands.

/**
 * @import { Animal, DeletionReport, Node } from "parlor-api"
 * @import { Term } from "../api/trees.js"
 * @import { Moderator } from "./moderator.js"
 */
import { Problem } from "../api/client.js";
import { wordingOf } from "../api/trees.js";
import { excerpt, openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { choices, field } from "../ui/form.js";
import { t } from "../ui/words.js";
import { unlessGone } from "./moderator.js";

/**
 * Rewords a node, alone or with every other node that has its text. If a revert left the node's
 * question in place of an honest one, the honest one is offered.
 * @param {Node} shown
 * @param {Moderator} moderator
 */
export async function rewordNode({ id, suggestion }, moderator) {
  const { tree, changed } = moderator;
  const node = await unlessGone(moderator, tree.node(id));
  const isGuess = node.kind === "guess";
  const term = await (isGuess ? tree.animalNamed(node.text) : tree.questionWorded(node.text));
  const input = textInput("text", suggestion?.text ?? node.text);
  const guard = mergeGuard(input, node.text, moderator);
  const here = `/nodes/${id}`;
  const reaches = !suggestion &&
    term &&
    term.places > 1 && [
      { value: here, label: t("reword-here") },
      { value: partOf(term), label: t("reword-everywhere", { count: term.places }) },
    ];
  const isDone = await openDialog({
    title: t("reword"),
    body: [
      field(
        isGuess ? t("term-name") : t("term-question"),
        input,
        suggestion && t("reword-suggested", { text: node.text }),
      ),
      suggestion &&
        h(
          "p",
          {},
          t("reword-answer", {
            animal: suggestion.animal,
            answer: t("answer-tag", { answer: suggestion.answer }),
          }),
        ),
      reaches && choices(t("reword-where"), { name: "reach" }, reaches, here),
      guard.element,
    ],
    confirm: t("save"),
    submit: (values) =>
      guard.edit(String(values.get("reach") ?? here), { swap: suggestion?.swap || undefined }),
  });
  if (isDone) await changed(t("saved"), { node: id });
}

/**
 * Deletes a node with all that is below it.
 * @param {Node} node
 * @param {Moderator} moderator
 */
export function deleteNode({ id, text, kind }, moderator) {
  return deletePart(`/nodes/${id}`, t("delete-node", { text, kind }), moderator);
}

/**
 * Makes the Edit and Delete buttons of an animal or a question. A question that a node asks cannot
 * be deleted.
 * @param {Term} term
 * @param {Moderator} moderator
 */
export function termButtons(term, moderator) {
  const remove = () =>
    deletePart(partOf(term), t("delete-term", { text: wordingOf(term) }), moderator);
  const mayDelete = "name" in term || term.places === 0;
  return h(
    "div",
    { class: "row" },
    button(t("edit"), () => editTerm(term, moderator), { class: "small" }),
    mayDelete && button(t("delete"), remove, { class: "small danger" }),
  );
}

/**
 * Changes a question's wording, or an animal's name, aliases and emoji, everywhere in the tree.
 * @param {Term} term
 * @param {Moderator} moderator
 */
async function editTerm(term, moderator) {
  const isAnimal = "name" in term;
  const input = textInput("text", wordingOf(term));
  const guard = mergeGuard(input, wordingOf(term), moderator);
  const details = isAnimal ? animalDetails(term) : null;
  let edited = term;
  const isDone = await openDialog({
    title: t("edit"),
    body: [
      field(isAnimal ? t("term-name") : t("term-question"), input, t("edit-effect")),
      ...(details?.fields ?? []),
      guard.element,
    ],
    confirm: t("save"),
    submit: async () => (edited = await guard.edit(partOf(term), details?.entered())),
  });
  if (isDone) await moderator.changed(t("saved"), { term: edited });
}

/**
 * Deletes a node or a term if the moderator agrees, and leaves nothing selected in its place.
 * @param {string} part
 * @param {string} effect
 * @param {Moderator} moderator
 */
async function deletePart(part, effect, moderator) {
  if (!(await offerDeletion(part, effect, moderator))) return;
  await moderator.changed(t("deleted"), { notice: t("deleted") });
}

/**
 * Shows what a deletion would remove, and deletes if the moderator agrees. Resolves to whether it
 * deleted.
 * @param {string} part The path below the tree's, such as `/nodes/ID`.
 * @param {string} effect
 * @param {Moderator} moderator
 */
export async function offerDeletion(part, effect, moderator) {
  /** @type {DeletionReport} */
  const { animals, animals_removed: count } = await unlessGone(
    moderator,
    moderator.tools.previewDeletion(part),
  );
  return openDialog({
    title: t("delete-title"),
    body: [h("p", {}, effect), excerpt(t("delete-loses", { count }), animals, count)],
    confirm: t("delete"),
    submit: () => unlessGone(moderator, moderator.tools.delete(part)),
  });
}

/**
 * Makes the fields for an animal's aliases and emoji.
 * @param {Animal} [animal]
 */
export function animalDetails(animal) {
  const aliases = h("input", { name: "aliases", dir: "auto", value: animal?.aliases.join("; ") });
  const emoji = h("input", { name: "emoji", value: animal?.emoji });
  const isEdited = (/** @type {HTMLInputElement} */ input) => input.value !== input.defaultValue;
  const aliasList = () => aliases.value.split(";").flatMap((alias) => alias.trim() || []);
  return {
    fields: [
      field(t("term-aliases"), aliases, t("term-aliases-hint")),
      field(t("term-emoji"), emoji),
    ],
    /** Returns only the edited details, so that a merge keeps those of the other animal. */
    entered: () => ({
      ...(isEdited(aliases) && { aliases: aliasList() }),
      ...(isEdited(emoji) && { emoji: emoji.value.trim() }),
    }),
  };
}

/**
 * Makes a text field that must be filled in.
 * @param {string} name
 * @param {string} value
 */
export function textInput(name, value) {
  return h("input", { name, value, required: true, dir: "auto", autocomplete: "off" });
}

/**
 * Stops a rewording from merging two animals or two questions by accident. If the tree already has
 * the typed wording, `edit` refuses the form until the moderator has ticked the box in `element`.
 * @param {HTMLInputElement} input
 * @param {string} old The wording that is being replaced.
 * @param {Moderator} moderator
 */
function mergeGuard(input, old, moderator) {
  const consent = h("input", { type: "checkbox", name: "consent" });
  const element = h(
    "div",
    { class: "field caution", hidden: true },
    h("p", { class: "error", role: "alert" }),
    h("label", { class: "tick" }, consent, t("merge-consent")),
  );
  input.addEventListener("input", () => {
    element.hidden = true;
    consent.checked = false;
  });

  /**
   * Stores the typed wording, and resolves to what has been edited.
   * @param {string} part
   * @param {object} [others] The request's other fields.
   */
  async function edit(part, others) {
    const send = (/** @type {boolean} */ dry_run) =>
      unlessGone(moderator, moderator.tools.edit(part, { text: input.value, ...others, dry_run }));
    const known = !consent.checked && (await send(true)).merged_with;
    if (!known) return send(false);
    element.hidden = false;
    throw new Problem(409, { field: "consent", detail: t("merge-effect", { old, known }) });
  }
  return { element, edit };
}

/**
 * Returns a term's path below the tree's.
 * @param {Term} term
 */
function partOf(term) {
  return `/${"name" in term ? "animals" : "questions"}/${term.id}`;
}
