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
import { catchFocus, fill, h, redrawer } from "../ui/dom.js";
import { field, form, select } from "../ui/form.js";
import { t } from "../ui/words.js";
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
  const target = tools.of(name);
  const settings = h("div", { class: "sidebar" }, ...settingsFields(replaced));
  // The tree's language decides how a bare heading is worded as a question.
  const language = settings.querySelector("select");
  const preview = importPreview((choices) =>
    target.importFile(file, { dry_run: true, language: language?.value, ...choices }),
  );
  language?.addEventListener("change", preview.refresh);
  const refusal = await preview.refresh();
  // A workbook is still shown if another of its sheets may do.
  if (refusal && (refusal.sheets ?? []).length < 2) {
    refusal.field = refusal.code === "invalid_file" || refusal.status === 413 ? "file" : "tree";
    throw refusal;
  }
  return openDialog({
    title: replaced ? t("import-replace-title", { name }) : t("import-make-title", { name }),
    body: [
      // The dialog opens at its top, and not scrolled down to its first field.
      h(
        "div",
        { class: "sidebar import-preview", tabindex: -1, autofocus: true },
        replaced &&
          h(
            "p",
            { class: "caution" },
            t("import-replace-effect", { count: replaced.animal_count }),
          ),
        preview.element,
      ),
      settings,
    ],
    confirm: replaced ? t("replace") : t("make"),
    submit: (values) =>
      target.importFile(file, { ...enteredSettings(values), ...preview.choices() }),
  });
}

/**
 * A file's sheets and columns, and which of them were read.
 * @typedef {Pick<ImportedTree, "sheets" | "sheet" | "columns" | "name_column">} Layout
 */

/**
 * Makes the preview of an import, with the controls that choose a workbook's sheet, the column of
 * names and the columns to leave out. Each choice previews the file again.
 * @param {(choices: Record<string, string | undefined>) => Promise<ImportedTree>} dryRun
 */
function importPreview(dryRun) {
  const controls = h("div", { class: "sidebar" });
  const outcome = h("div", { class: "sidebar", "aria-live": "polite" });
  /** @type {{sheet?: string, names?: string, skip: Set<string>}} */
  let chosen = { skip: new Set() };
  /** @type {Layout} */
  let layout = { sheets: [], sheet: null, columns: [] };
  let latestRequest = 0;
  const choices = () => ({ ...chosen, skip: [...chosen.skip].join(";") || undefined });

  /**
   * @param {HTMLSelectElement | HTMLInputElement} control
   * @param {() => unknown} choose
   */
  function onChange(control, choose) {
    control.addEventListener("change", () => {
      choose();
      refresh();
    });
    return control;
  }

  /** @param {Layout} layout */
  function sheetField({ sheets, sheet }) {
    const control = select(
      { name: "sheet" },
      sheets.map((it) => [it, it]),
      sheet ?? undefined,
    );
    // Another sheet has other columns.
    onChange(control, () => (chosen = { sheet: control.value, skip: new Set() }));
    return field(t("import-sheet"), control);
  }

  /** @param {Layout} layout */
  function namesField({ columns, name_column: names }) {
    const options = columns.map((it) => [it, it]);
    if (!names) options.unshift(["", t("import-unheaded")]);
    const control = select({ name: "names" }, options, names ?? "");
    onChange(control, () => chosen.skip.delete((chosen.names = control.value)));
    return field(t("import-names"), control);
  }

  /** @param {Layout} layout */
  function skipField({ columns, name_column: names }) {
    const ticks = columns
      .filter((column) => column !== names)
      .map((column) => {
        const box = h("input", { type: "checkbox", checked: chosen.skip.has(column) });
        onChange(box, () => (box.checked ? chosen.skip.add(column) : chosen.skip.delete(column)));
        return h("li", {}, h("label", { class: "tick", dir: "auto" }, box, column));
      });
    const list = h("div", { class: "paged" }, h("ul", { class: "checklist" }, ...ticks));
    return h("fieldset", { class: "field" }, h("legend", {}, t("import-skip")), list);
  }

  const drawControls = redrawer(controls, (/** @type {Layout} */ layout) => [
    layout.sheets.length > 1 && sheetField(layout),
    ...(layout.columns.length > 1 ? [namesField(layout), skipField(layout)] : []),
  ]);

  /** Previews the file as it is chosen now. Resolves to the server's refusal, if there is one. */
  async function refresh() {
    const request = ++latestRequest;
    const reply = await dryRun(choices()).catch((error) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    if (request !== latestRequest) return null;
    if (reply instanceof Problem) {
      // The controls stay, so that the choice that was refused can be taken back.
      const sheets = reply.sheets ?? layout.sheets;
      const sheet = chosen.sheet ?? layout.sheet ?? sheets[0] ?? null;
      if (sheet !== layout.sheet) layout = { sheets, sheet, columns: [] };
      fill(outcome, h("p", { class: "caution" }, reply.message));
    } else {
      const { sheets, sheet, columns, name_column } = reply;
      layout = { sheets, sheet, columns, name_column };
      fill(outcome, ...describe(reply));
    }
    const focused = controls.querySelector(":focus")?.getAttribute("name");
    drawControls(layout);
    if (focused) catchFocus(controls.querySelector(`[name=${focused}]`));
    return reply instanceof Problem ? reply : null;
  }
  return { element: h("div", { class: "sidebar" }, controls, outcome), choices, refresh };
}

/**
 * Says what a file contains, and lists the import's warnings.
 * @param {ImportedTree} preview
 */
function describe({ animal_count, record_count, questions, question_count, warnings }) {
  const count = question_count ?? 0;
  return [
    h("p", {}, t("import-holds", { names: animal_count, records: record_count })),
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
