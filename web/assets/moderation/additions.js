// The dialogs that add an animal or a question to a tree.

/**
 * @import { Animal } from "parlor-api"
 * @import { TreeApi } from "../api/trees.js"
 * @import { Moderator, Target } from "./moderator.js"
 */
import { Problem } from "../api/client.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choices, entered, field } from "../ui/form.js";
import { PagedList, searchBox } from "../ui/paged-list.js";
import { capitalised, t } from "../ui/words.js";
import { animalDetails, textInput } from "./edits.js";

const SUGGESTIONS = 10;

/**
 * Adds an animal, which may start with the facts of a similar one.
 * @param {Moderator} moderator
 * @param {string} [suggested] The name to offer.
 */
export async function addAnimal({ tree, tools, changed }, suggested = "") {
  const name = textInput("name", suggested);
  const details = animalDetails();
  const similar = similarAnimalField(tree);
  /** @type {Target | undefined} */
  let added;
  await openDialog({
    title: t("add-animal"),
    body: [field(t("term-name"), name), similar.element, ...details.fields],
    confirm: t("add"),
    async submit() {
      const body = { name: name.value, ...details.entered(), facts_from: await similar.chosenId() };
      added = { term: await tools.addAnimal(body) };
    },
  });
  if (added) await changed(t("added"), added);
}

/**
 * Adds a question, with yes for the animals that the moderator ticks.
 * @param {Moderator} moderator
 */
export async function addQuestion({ tree, tools, changed }) {
  const text = textInput("text", "");
  const { element, ticked } = await animalChecklist(tree);
  const others = [
    { value: "no", label: capitalised(t("fact-answer", { answer: "no" })) },
    { value: "", label: t("add-question-blank") },
  ];
  /** @type {Target | undefined} */
  let added;
  await openDialog({
    title: t("add-question"),
    body: [
      field(t("term-question"), text),
      element,
      choices(t("add-question-others"), { name: "otherwise" }, others, "no"),
    ],
    confirm: t("add"),
    async submit(values) {
      const facts = [...ticked].map((animal) => ({ animal, answer: "yes" }));
      const question = await tools.addQuestion({
        text: text.value,
        facts: facts.length > 0 ? facts : undefined,
        otherwise: entered(values, "otherwise"),
      });
      added = { term: question };
    },
  });
  if (added) await changed(t("added"), added);
}

/**
 * Makes an optional field for the name of a known animal, which suggests names as the user types.
 * @param {TreeApi} tree
 */
function similarAnimalField(tree) {
  const suggestions = h("datalist", { id: "similar-animals" });
  const input = searchBox("", async () => {
    const { items } = await tree.animals(input.value.trim(), null, SUGGESTIONS);
    fill(suggestions, ...items.map(({ name }) => h("option", { value: name })));
  });
  input.removeAttribute("aria-label");
  input.name = "facts_from";
  input.setAttribute("list", suggestions.id);
  const element = field(t("add-animal-similar"), input, t("add-animal-similar-hint"));
  element.append(suggestions);

  async function chosenId() {
    const typed = input.value.trim();
    if (typed === "") return undefined;
    const animal = await tree.animalMeant(typed);
    if (animal) return animal.id;
    throw new Problem(422, { field: input.name, detail: t("add-animal-unknown", { typed }) });
  }
  return { element, chosenId };
}

/**
 * Makes a searchable list of a tree's animals to tick. A tick outlasts a search that hides it.
 * @param {TreeApi} tree
 */
async function animalChecklist(tree) {
  /** @type {Set<string>} */
  const ticked = new Set();
  const legend = h("legend", {});
  const count = () => (legend.textContent = t("add-question-ticked", { count: ticked.size }));
  /** @type {PagedList<Animal>} */
  const list = new PagedList({
    class: "checklist",
    empty: t("search-none"),
    fetchPage: (after) => tree.animals(search.value.trim(), after),
    draw({ id, name }) {
      const box = h("input", { type: "checkbox", checked: ticked.has(id) });
      box.addEventListener("change", () => {
        if (box.checked) ticked.add(id);
        else ticked.delete(id);
        count();
      });
      return h("li", {}, h("label", { class: "tick", dir: "auto" }, box, name));
    },
  });
  const search = list.searchBox(t("names-filter"));
  // Enter in the search would add the question before the moderator has finished ticking.
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  count();
  await list.reload();
  return { ticked, element: h("fieldset", { class: "field" }, legend, search, list.element) };
}
