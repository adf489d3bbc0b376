// The panel in which the animals that a tree knows can be browsed and searched.

/**
 * @import { Animal, Tree } from "parlor-api"
 * @import { TreeApi } from "../api/trees.js"
 */
import { h } from "../ui/dom.js";
import { PagedList } from "../ui/paged-list.js";
import { t } from "../ui/words.js";
import { thingsOf } from "./subject.js";

/**
 * @param {TreeApi} tree
 * @param {Tree} summary
 */
export function knownAnimals(tree, summary) {
  const things = thingsOf(summary);
  /** @type {PagedList<Animal>} */
  const list = new PagedList({
    class: "chips",
    empty: t("known-none"),
    fetchPage: (after) => tree.animals(search.value.trim(), after),
    draw: ({ name, emoji }) => h("li", { dir: "auto", "data-emoji": emoji }, name),
  });
  const search = list.searchBox(t("known-search", { things }));
  const heading = h("summary", {}, t("known-count", { count: summary.animal_count, things }));
  const element = h("details", { class: "panel known" }, heading, search, list.element);
  element.addEventListener("toggle", () => element.open && list.reload());
  return element;
}
