// Exporting a tree to a file, and importing a file after a preview of the tree that it would make.

/**
 * @import { ImportedTree } from "parlor-api"
 * @import { TreeApi } from "../api/trees.js"
 * @import { Moderator } from "../moderation/moderator.js"
 */
import { Problem } from "../api/client.js";
import { textInput } from "../moderation/edits.js";
import { enteredSettings, settingsFields } from "../moderation/settings.js";
import { excerpt, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { field, form, select } from "../ui/form.js";
import { LANGUAGE, t } from "../ui/words.js";
import { treeLink } from "./picker.js";

const EXTENSIONS = new Map([
  ["records", "txt"],
  ["preorder", "txt"],
  ["table", "csv"],
  ["knowledge", "csv"],
]);
/** How long the browser is given to start a download, before the file's memory is freed. */
const DOWNLOAD_START_MS = 60_000;

/**
 * Makes the form that downloads a tree, with a note of what the chosen format leaves out.
 * @param {TreeApi} tree
 */
export function exportForm(tree) {
  const options = [...EXTENSIONS.keys()].map((format) => [format, t("export-format", { format })]);
  const control = select({ name: "format" }, options);
  const extent = h("p", { class: "aside", role: "status" });
  const explain = () => (extent.textContent = t("export-extent", { format: control.value }));
  control.addEventListener("change", explain);
  explain();

  async function download() {
    // A plain link to the API could not carry the key.
    const href = URL.createObjectURL(await tree.exportFile(control.value));
    h("a", { href, download: `${tree.name}.${EXTENSIONS.get(control.value)}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
  }
  return form(download, field(t("format"), control), extent, h("button", {}, t("export")));
}

/**
 * Makes the form that imports a file as a new tree, or in place of a tree's content.
 * @param {Moderator} moderator
 */
export function importForm(moderator) {
  const input = h("input", { type: "file", name: "file", required: true });
  const nameInput = textInput("tree", "");
  let lastFileName = "";
  // A name that was given to another file is not kept, since it would replace that file's tree.
  input.addEventListener("change", () => {
    const fileName = input.files?.[0]?.name;
    if (!fileName) return;
    const isOtherFile = lastFileName !== "" && lastFileName !== fileName;
    if (isOtherFile || nameInput.value === "") nameInput.value = treeNameFor(fileName);
    lastFileName = fileName;
  });

  async function upload() {
    const [file] = input.files ?? [];
    const name = nameInput.value.trim();
    if (!(await offerImport(file, name, moderator))) return;
    input.value = nameInput.value = lastFileName = "";
    if (name === moderator.tree.name) await moderator.changed(t("imported"), { node: "root" });
    else location.hash = treeLink(name);
  }
  return form(
    upload,
    field(t("import-file"), input, t("import-file-hint")),
    field(t("import-name"), nameInput, t("import-name-hint")),
    h("button", {}, t("import")),
  );
}

/**
 * Previews a file, and imports it if the moderator agrees. Resolves to whether it imported.
 * @param {File} file
 * @param {string} name The name of the tree to make or replace.
 * @param {Moderator} moderator
 */
async function offerImport(file, name, { tree, tools }) {
  const replaced = await tree.sibling(name);
  const preview = h("div", { class: "sidebar" });
  // The language decides how a bare heading is worded.
  const showPreview = async (/** @type {string} */ language) =>
    fill(preview, ...describe(await tools.of(name).importFile(file, { dry_run: true, language })));
  await showPreview(replaced?.language ?? LANGUAGE).catch((error) => {
    if (error instanceof Problem)
      error.field = error.code === "invalid_file" || error.status === 413 ? "file" : "tree";
    throw error;
  });
  const settings = h("div", { class: "sidebar" }, ...settingsFields(replaced));
  const picker = settings.querySelector("select");
  picker?.addEventListener("change", () => showPreview(picker.value));
  return openDialog({
    title: replaced ? t("import-replace-title", { name }) : t("import-make-title", { name }),
    body: [
      replaced &&
        h("p", { class: "caution" }, t("import-replace-effect", { count: replaced.animal_count })),
      preview,
      settings,
    ],
    confirm: replaced ? t("replace") : t("make"),
    async submit(values) {
      const { review, ...subject } = enteredSettings(values);
      await tools.of(name).importFile(file, subject);
      await tools.of(name).update(Object.fromEntries([["review", review]]));
    },
  });
}

/**
 * Says what a file contains, and lists the import's warnings.
 * @param {ImportedTree} preview
 */
function describe({
  animal_count,
  record_count,
  name_column,
  questions,
  question_count,
  warnings,
}) {
  const count = question_count ?? 0;
  return [
    h("p", {}, t("import-holds", { names: animal_count, records: record_count })),
    name_column && h("p", {}, t("import-column", { column: name_column })),
    excerpt(
      t("import-questions", { count }),
      questions.map(({ text }) => text),
      count,
    ),
    warnings.length > 0 &&
      h(
        "div",
        {},
        h("p", {}, t("import-warnings")),
        h("ul", { class: "bullets" }, ...warnings.map((line) => h("li", {}, line))),
      ),
  ];
}

/**
 * Makes a tree's name from a file's. For example, "Países 2.xlsx" gives "paises-2".
 * @param {string} fileName
 */
function treeNameFor(fileName) {
  const plain = fileName
    .replace(/\.\w+$/, "")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join("-") ?? "";
}
