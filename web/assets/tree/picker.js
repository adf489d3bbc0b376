// The drop-down list that chooses among an app's trees.

/** @import { Tree } from "parlor-api" */
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {string} name */
export function treeLink(name) {
  return `#/tree/${encodeURIComponent(name)}`;
}

/** @param {(name: string) => unknown} onChoose */
export function treePicker(onChoose) {
  const control = h("select", { "aria-label": t("tree") });
  control.addEventListener("change", () => onChoose(control.value));
  return {
    element: h("label", { class: "inline" }, h("span", {}, t("tree")), control),
    /**
     * @param {Tree[]} trees
     * @param {string} chosen
     */
    draw(trees, chosen) {
      fill(control, ...trees.map(({ name }) => h("option", {}, name)));
      control.value = chosen;
    },
  };
}
