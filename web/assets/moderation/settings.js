// The tools for a whole tree: its settings and its lock, and making, copying and deleting it.

/**
 * @import { Tree } from "parlor-api"
 * @import { Moderator } from "./moderator.js"
 */
import { treeLink } from "../tree/picker.js";
import { openDialog } from "../ui/dialog.js";
import { assign, button, h } from "../ui/dom.js";
import { choices, entered, field, select } from "../ui/form.js";
import { LANGUAGE, languageName, LANGUAGES, t } from "../ui/words.js";
import { offerDeletion, textInput } from "./edits.js";

/** The API's words for the standard subject. They are English in every language. */
const ANIMALS = { subject: "an animal", subject_plural: "animals" };
const REVIEWS = ["none", "flagged", "all"].map((value) => [value, t("review-kind", { value })]);

/**
 * Makes the buttons that act on the whole tree.
 * @param {boolean} isLocked
 * @param {Moderator} moderator
 */
export function treeButtons(isLocked, moderator) {
  async function toggleLock() {
    await moderator.tools.update({ locked: !isLocked });
    await moderator.changed(isLocked ? t("unlocked") : t("locked"));
  }
  return [
    button(isLocked ? t("unlock") : t("lock"), toggleLock),
    button(t("settings"), () => editSettings(moderator)),
    button(t("tree-make"), () => makeTree(moderator)),
    button(t("tree-copy"), () => copyTree(moderator)),
    button(t("tree-delete"), () => deleteTree(moderator), { class: "danger" }),
  ];
}

/**
 * Makes the fields for a tree's subject, names, language and review.
 * @param {Tree} [tree] The tree whose settings fill them.
 */
export function settingsFields(tree) {
  const isOfAnimals =
    tree?.subject === ANIMALS.subject && tree.subject_plural === ANIMALS.subject_plural;
  const own = isOfAnimals ? undefined : tree;
  const input = (/** @type {keyof ANIMALS} */ name, /** @type {string} */ placeholder) =>
    h("input", { name, value: own?.[name], placeholder, dir: "auto" });
  const one = input("subject", t("subject-animal"));
  const many = input("subject_plural", t("subject-animals"));
  // With only the singular or only the plural, a tree of countries would still speak of animals.
  function requireBoth() {
    const isOwn = Boolean(one.value.trim() || many.value.trim());
    for (const control of [one, many]) {
      assign(control, { required: isOwn, pattern: isOwn && ".*\\S.*" });
    }
  }
  for (const control of [one, many]) control.addEventListener("input", requireBoth);
  const naming = [
    { value: "false", label: t("names-common") },
    { value: "true", label: t("names-proper") },
  ];
  const languages = LANGUAGES.map((tag) => [tag, languageName(tag)]);
  return [
    h(
      "div",
      { class: "columns" },
      field(t("subject-one"), one, t("subject-one-hint")),
      field(t("subject-many"), many, t("subject-many-hint")),
    ),
    choices(t("names"), { name: "proper_names" }, naming, String(tree?.proper_names ?? false)),
    field(t("tree-language"), select({ name: "language" }, languages, tree?.language ?? LANGUAGE)),
    reviewField(tree),
  ];
}

/**
 * Reads the fields of `settingsFields`. An empty subject means animals, as its placeholder shows.
 * @param {FormData} values
 */
export function enteredSettings(values) {
  return {
    subject: entered(values, "subject") ?? ANIMALS.subject,
    subject_plural: entered(values, "subject_plural") ?? ANIMALS.subject_plural,
    proper_names: values.get("proper_names") === "true",
    language: entered(values, "language"),
    review: entered(values, "review"),
  };
}

/** @param {Tree} [tree] */
function reviewField(tree) {
  const control = select({ name: "review" }, REVIEWS, tree?.review ?? "flagged");
  return field(t("review"), control, t("review-hint"));
}

/**
 * Saves only the settings that the moderator has changed, so that a colleague's change to another
 * setting stands.
 * @param {Moderator} moderator
 */
async function editSettings({ tree, tools, changed }) {
  const summary = await tree.summary();
  /** @type {Record<string, unknown>} */
  const before = summary;
  const isDone = await openDialog({
    title: t("settings"),
    body: settingsFields(summary),
    confirm: t("save"),
    async submit(values) {
      const settings = Object.entries(enteredSettings(values));
      const edited = settings.filter(([name, value]) => value !== before[name]);
      if (edited.length > 0) await tools.update(Object.fromEntries(edited));
    },
  });
  if (isDone) await changed(t("saved"));
}

/** @param {Moderator} moderator */
function makeTree(moderator) {
  const [title, effect] = [t("tree-make"), t("tree-make-effect")];
  return offerNewTree({ title, effect, fields: settingsFields() }, enteredSettings, moderator);
}

/** @param {Moderator} moderator */
async function copyTree(moderator) {
  const source = await moderator.tree.summary();
  const [title, effect] = [t("tree-copy-title", { name: source.name }), t("tree-copy-effect")];
  return offerNewTree(
    { title, effect, fields: [reviewField(source)] },
    (values) => ({ from: source.name, review: entered(values, "review") }),
    moderator,
  );
}

/**
 * Asks for a new tree's name and settings, makes the tree, and goes to it.
 * @param {{title: string, effect: string, fields: HTMLElement[]}} content
 * @param {(values: FormData) => object} settingsOf
 * @param {Moderator} moderator
 */
async function offerNewTree({ title, effect, fields }, settingsOf, { tools }) {
  const name = textInput("name", "");
  const isDone = await openDialog({
    title,
    body: [h("p", {}, effect), field(t("tree-name"), name), ...fields],
    confirm: t("make"),
    submit: (values) => tools.of(name.value.trim()).create(settingsOf(values)),
  });
  if (isDone) location.hash = treeLink(name.value.trim());
}

/**
 * Deletes the tree, or starts a built-in tree afresh.
 * @param {Moderator} moderator
 */
async function deleteTree(moderator) {
  const { name } = moderator.tree;
  const is_built_in = LANGUAGES.some((tag) =>
    ["default", "zoo"].includes(name.replace(`-${tag}`, "")),
  );
  if (!(await offerDeletion("", t("tree-delete-effect", { name, is_built_in }), moderator))) return;
  if (is_built_in) await moderator.changed(t("deleted"), { node: "root" });
  else location.hash = treeLink("default");
}
