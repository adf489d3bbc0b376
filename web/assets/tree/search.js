// The Picture view's search, and its list of every name.

/**
 * @import { Animal, Node } from "parlor-api"
 * @import { Term, TreeApi } from "../api/trees.js"
 */
import { wordingOf } from "../api/trees.js";
import { button, h } from "../ui/dom.js";
import { PagedList } from "../ui/paged-list.js";
import { t } from "../ui/words.js";

const PAGE_SIZE = 30;

/** @typedef {Node | Term} Found */

/**
 * Makes the search for nodes, and for the terms that only the smart guesser knows.
 * @param {TreeApi} tree
 * @param {(found: Found) => unknown} onChoose
 */
export function searchPanel(tree, onChoose) {
  /** @type {PagedList<Found>} */
  const results = new PagedList({
    class: "results",
    empty: t("search-none"),
    async fetchPage(after) {
      const search = input.value.trim();
      results.element.hidden = search === "";
      if (search === "") return { items: [], next: null };
      const [nodes, unplaced] = await Promise.all([
        tree.nodes(search, after, PAGE_SIZE),
        after ? [] : tree.unplacedTerms(search),
      ]);
      /** @type {Found[]} */
      const items = [...nodes.items, ...unplaced];
      const isExact = (/** @type {Found} */ found) =>
        Number(wordingOf(found).toLowerCase() === search.toLowerCase());
      return { items: items.sort((a, b) => isExact(b) - isExact(a)), next: nodes.next };
    },
    draw: (found) => resultRow(found, onChoose),
  });
  results.element.hidden = true;
  const input = results.searchBox(t("search"));
  const element = h("div", { class: "panel search", role: "search" }, input, results.element);
  return { element, refresh: () => results.refresh() };
}

/**
 * Makes the folded list of every animal that a tree knows.
 * @param {TreeApi} tree
 * @param {(found: Found) => unknown} onChoose
 */
export function namesPanel(tree, onChoose) {
  /** @type {PagedList<Animal>} */
  const list = new PagedList({
    class: "results",
    empty: t("search-none"),
    fetchPage: (after) => tree.animals(input.value.trim(), after),
    draw: (found) => resultRow(found, onChoose),
  });
  const input = list.searchBox(t("names-filter"));
  const element = h(
    "details",
    { class: "panel known" },
    h("summary", {}, t("names-all")),
    input,
    list.element,
  );
  const refresh = () => element.open && list.refresh();
  element.addEventListener("toggle", refresh);
  return { element, refresh };
}

/**
 * @param {Found} found
 * @param {(found: Found) => unknown} onChoose
 */
function resultRow(found, onChoose) {
  const isName = "name" in found || ("kind" in found && found.kind === "guess");
  const choose = button(wordingOf(found), () => onChoose(found), {
    class: isName && "guess",
    dir: "auto",
  });
  if ("places" in found && found.places === 0)
    choose.append(h("span", { class: "tag" }, t("smart-only")));
  return h("li", {}, choose);
}
