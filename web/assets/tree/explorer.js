// The Picture view: a tree's picture, its search, and the inspector that shows what is selected.

/**
 * @import { AnimalsGame, Exchange, Node } from "parlor-api"
 * @import { Term, TreeApi } from "../api/trees.js"
 * @import { Moderator, Target } from "../moderation/moderator.js"
 */
import { exchangeList } from "../animals/history.js";
import { nullOn } from "../api/client.js";
import { wordingOf } from "../api/trees.js";
import { deleteNode, rewordNode, termButtons } from "../moderation/edits.js";
import { button, h, redrawer } from "../ui/dom.js";
import { listed, t } from "../ui/words.js";
import { TreeModel } from "./model.js";
import { Picture } from "./picture.js";
import { namesPanel, searchPanel } from "./search.js";

/**
 * What the inspector shows: a node with the answers that lead to it, a term, or a notice.
 * @typedef {{node: Node | undefined, way: Exchange[]} | {term: Term} | {notice: string}} Inspected
 */

/**
 * Stands in for a selection that has left the tree. Whatever took its place is not selected
 * unasked, since the inspector's Delete button would then stand ready for the wrong thing.
 */
const GONE = { notice: t("gone") };

export class Explorer {
  #tree;
  #game;
  #model;
  #picture;
  #lists;
  #legend = h("div", { class: "legend" });
  #inspector = h("section", { class: "panel inspector", "aria-label": t("selected") });
  #drawInspector;
  #hasStarted = false;
  /** @type {Exclude<Target, {fact: object}>} */
  #selected = GONE;

  /**
   * @param {TreeApi} tree
   * @param {AnimalsGame | null} game The player's last game, whose path is highlighted.
   * @param {Moderator | null} moderator
   */
  constructor(tree, game, moderator) {
    this.#tree = tree;
    this.#game = game?.tree === tree.name ? game : null;
    this.#model = new TreeModel(tree);
    this.#picture = new Picture(this.#model, (node) => this.#select({ node }));
    this.#drawInspector = redrawer(this.#inspector, (/** @type {Inspected} */ inspected) => {
      if ("notice" in inspected) return [h("p", {}, inspected.notice)];
      if ("term" in inspected) return inspectTerm(inspected.term, moderator);
      return inspectNode(inspected.node, inspected.way, moderator);
    });
    this.#lists = [searchPanel, namesPanel].map((panel) =>
      panel(tree, (found) =>
        this.#choose("places" in found ? { term: found } : { node: found.id }),
      ),
    );
    const [search, names] = this.#lists;
    this.element = h(
      "div",
      { class: "explorer" },
      search.element,
      h("div", { class: "tree-frame" }, this.#picture.element, this.#legend),
      h("div", { class: "sidebar" }, this.#inspector, names.element),
    );
  }

  /**
   * Reads the tree again. The picture, the selection and the lists stay where the reader has them.
   * @param {Target} [target] What to select instead.
   */
  async refresh(target) {
    await this.#model.refresh();
    if (!this.#hasStarted) await this.#startAtGame();
    else if (!target) await this.#refreshSelected();
    this.#picture.refresh();
    if (target) await this.#show(target);
    await Promise.all(this.#lists.map((list) => list.refresh()));
  }

  catchFocus() {
    this.#picture.catchFocus();
  }

  /** Highlights the path of the player's game, and selects where that game stands. */
  async #startAtGame() {
    const lights = await revealGame(this.#game, this.#tree, this.#model);
    const name = this.#game?.result?.animal;
    const animal = name ? await this.#tree.animalNamed(name) : undefined;
    const kinds = new Set(lights.values());
    if (kinds.has("path")) this.#legend.append(h("span", { class: "path" }, t("legend-path")));
    if (kinds.has("new")) this.#legend.append(h("span", { class: "new" }, t("legend-new")));
    this.#picture.lights = lights;
    this.#picture.goTo([...lights.keys()].at(-1) ?? this.#model.branches()[0].id);
    // An animal that only the smart guesser knows has no node to select.
    if (animal?.places === 0) this.#select({ term: animal });
    this.#hasStarted = true;
  }

  async #refreshSelected() {
    const selected = this.#selected;
    if ("node" in selected) await this.#model.loadPath(selected.node).catch(nullOn(404));
    const term =
      "term" in selected &&
      (await this.#tree.term("name" in selected.term ? "animal" : "question", selected.term.id));
    // The reader may have selected something else meanwhile.
    if (this.#selected !== selected || "notice" in selected) return;
    if ("node" in selected) this.#select(selected);
    else this.#select(term ? { term } : GONE);
  }

  /**
   * Selects a target. A node is also opened and scrolled to. Resolves to false if it is retired.
   * @param {Target} target
   */
  async #show(target) {
    if ("fact" in target) return false;
    if (!("node" in target)) {
      this.#select(target);
      return true;
    }
    const reached = (await this.#model.reveal(target.node).catch(nullOn(404)))?.at(-1)?.id;
    const isStanding = reached !== undefined && [reached, "root"].includes(target.node);
    if (isStanding) this.#model.open.add(reached);
    if (reached) this.#picture.goTo(reached);
    if (!isStanding) this.#select(GONE);
    return isStanding;
  }

  /**
   * Shows a search result, and moves the focus to it.
   * @param {Target} target
   */
  async #choose(target) {
    if (!(await this.#show(target))) await this.refresh();
    else if ("term" in target) this.#inspector.querySelector("h2")?.focus();
    else this.#picture.focus();
  }

  /** @param {Exclude<Target, {fact: object}>} target */
  #select(target) {
    this.#selected = target;
    this.#drawInspector("node" in target ? this.#withWay(target.node) : target);
  }

  /**
   * Returns a node with the answers that lead to it, or a notice if it is not in the picture.
   * @param {string} id
   */
  #withWay(id) {
    const { nodes } = this.#model;
    const branch = this.#model.branches().find((branch) => branch.id === id);
    if (!branch) return GONE;
    const way = [];
    for (let step = branch; step.parent; step = step.parent) {
      way.push({ prompt: nodes.get(step.parent.id)?.text ?? "", answer: step.answer ?? "" });
    }
    return { node: nodes.get(id), way: way.reverse() };
  }
}

/**
 * Opens the path of a game. Returns the ids of its nodes in order, each with its highlight.
 * @param {AnimalsGame | null} game
 * @param {TreeApi} tree
 * @param {TreeModel} model
 */
async function revealGame(game, tree, model) {
  /** @type {Map<string, "path" | "new">} */
  const lights = new Map();
  if (!game) return lights;
  // A smart game walks no path, so the path to its animal is shown.
  const animal = game.result?.animal;
  const end = game.node ?? (animal && (await tree.findGuess(animal))?.id);
  const path = (end && (await model.reveal(end).catch(nullOn(404)))) || [];
  for (const { id } of path) lights.set(id, "path");
  if (game.lesson === "applied" && path.at(-1)?.id === end) {
    const taught = game.mode === "classic" ? path.slice(-2) : path.slice(-1);
    for (const { id } of taught) lights.set(id, "new");
  }
  return lights;
}

/**
 * Describes a node, with a moderator's buttons and the answers that lead to it.
 * @param {Node | undefined} node The node is undefined while it is being fetched.
 * @param {Exchange[]} way
 * @param {Moderator | null} moderator
 */
function inspectNode(node, way, moderator) {
  const isRoot = way.length === 0;
  return [
    h("h2", { dir: "auto" }, node?.text ?? t("loading")),
    node &&
      moderator &&
      h(
        "div",
        { class: "row" },
        button(t("reword"), () => rewordNode(node, moderator), { class: "small" }),
        !isRoot &&
          button(t("delete"), () => deleteNode(node, moderator), { class: "small danger" }),
      ),
    isRoot
      ? h("p", { class: "aside" }, t("tree-root"))
      : h("div", { class: "paged", tabindex: 0 }, exchangeList(way)),
  ];
}

/**
 * Describes an animal or a question, however many nodes have it, with a moderator's buttons.
 * @param {Term} term
 * @param {Moderator | null} moderator
 */
function inspectTerm(term, moderator) {
  const animal = "name" in term ? term : null;
  return [
    h("h2", { dir: "auto", tabindex: -1, "data-emoji": animal?.emoji }, wordingOf(term)),
    animal &&
      animal.aliases.length > 0 &&
      h("p", {}, t("term-also", { names: listed(animal.aliases) })),
    h("p", { class: "aside" }, t("term-places", { count: term.places })),
    moderator && termButtons(term, moderator),
  ];
}
