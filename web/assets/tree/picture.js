// Draws a tree as a picture. A node is fetched only when it comes near the view.

/** @import { Branch, TreeModel } from "./model.js" */
import { assign, catchFocus, fill, h, reconcile, styled, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";

const NODE = { width: 132, height: 58 };
const STEP = { x: 142, y: 100 };
const MARGIN = 24;

export class Picture {
  #model;
  #onSelect;
  #edges = svg("svg", { class: "edges", "aria-hidden": "true" });
  #nodes = h("div", { role: "tree", "aria-label": t("picture") });
  #canvas = h("div", { class: "canvas" }, this.#edges, this.#nodes);
  element = h("div", { class: "picture" }, this.#canvas);
  /** @type {Branch[]} */
  #branches = [];
  /** @type {Map<string, HTMLElement>} */
  #items = new Map();
  /** The selected node's id. That node may have left the tree since it was selected. */
  #selected = "";
  /**
   * The nodes to highlight, by id: those on the player's path, and those that the player taught.
   * @type {Map<string, "path" | "new">}
   */
  lights = new Map();
  #nearView = new IntersectionObserver(
    (entries) => this.#load(entries.filter((entry) => entry.isIntersecting)),
    { root: this.element, rootMargin: "300px" },
  );

  /**
   * @param {TreeModel} model
   * @param {(id: string) => void} onSelect
   */
  constructor(model, onSelect) {
    this.#model = model;
    this.#onSelect = onSelect;
    this.#nodes.addEventListener("keydown", (event) => this.#onKey(event));
    panByDragging(this.element);
  }

  /**
   * Selects a node whose path is open, and scrolls it to the middle of the view.
   * @param {string} id
   */
  goTo(id) {
    this.#select(id);
    this.#centre(id);
  }

  /** Draws the model after a change to the tree. The view stays on the nodes that it showed. */
  refresh() {
    const hadFocus = this.element.contains(document.activeElement);
    if (!this.#draw()) this.#centre(this.#tabStop());
    for (const [id, item] of this.#items) {
      if (!this.#model.isFresh(id)) this.#nearView.observe(item);
    }
    if (hadFocus) this.catchFocus();
  }

  focus() {
    this.#items.get(this.#tabStop())?.focus();
  }

  catchFocus() {
    catchFocus(this.#items.get(this.#tabStop()));
  }

  /** Returns the id of the node that the Tab key reaches: the selected one, or else the root. */
  #tabStop() {
    const isShown = this.#branches.some(({ id }) => id === this.#selected);
    return isShown ? this.#selected : this.#branches[0]?.id;
  }

  /** @param {string} id */
  #centre(id) {
    const box = this.#items.get(id)?.getBoundingClientRect();
    if (!box) return;
    const view = this.element.getBoundingClientRect();
    this.element.scrollBy(
      box.x + box.width / 2 - view.x - view.width / 2,
      box.y + box.height / 2 - view.y - view.height * 0.6,
    );
  }

  /** @param {string} id */
  #select(id) {
    this.#selected = id;
    this.#draw();
    this.#onSelect(id);
  }

  /**
   * Selects and focuses a node, and fetches it if need be.
   * @param {string} id
   */
  async #visit(id) {
    this.#select(id);
    this.focus();
    if (this.#model.isFresh(id)) return;
    await this.#model.load(id);
    this.#select(this.#selected);
    this.catchFocus();
  }

  /**
   * Opens or closes a question, and scrolls its children into view.
   * @param {string} id
   * @param {boolean} isOpen
   */
  async #setOpen(id, isOpen) {
    if (isOpen) this.#model.open.add(id);
    else this.#model.open.delete(id);
    await this.#visit(id);
    const child = this.#items.get(this.#model.nodes.get(id)?.yes ?? "");
    const below = child?.getBoundingClientRect().bottom ?? 0;
    const hidden = below + MARGIN - this.element.getBoundingClientRect().bottom;
    if (child && hidden > 0) this.element.scrollBy(0, hidden);
  }

  /**
   * Fetches the nodes that have come near the view. It goes level by level, because a fresh
   * question may show that the nodes below it have been replaced.
   * @param {IntersectionObserverEntry[]} entries
   */
  async #load(entries) {
    for (const { target } of entries) this.#nearView.unobserve(target);
    const ids = new Set(entries.map(({ target }) => target.getAttribute("data-id")));
    for (;;) {
      const due = this.#branches.filter(({ id }) => ids.has(id));
      if (due.length === 0) return;
      const top = Math.min(...due.map(({ depth }) => depth));
      const level = due.filter(({ depth }) => depth === top);
      for (const { id } of level) ids.delete(id);
      await Promise.all(level.map(({ id }) => this.#model.load(id)));
      this.#draw();
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const focused = this.#tabStop();
    const at = this.#branches.findIndex(({ id }) => id === focused);
    const { id, parent, children } = this.#branches[at];
    const isOpen = children.length > 0;
    const visit = (/** @type {Branch | null | undefined} */ to) => to && this.#visit(to.id);
    const act = {
      ArrowDown: () => visit(this.#branches[at + 1]),
      ArrowUp: () => visit(this.#branches[at - 1]),
      ArrowRight: () => (isOpen ? visit(children[0]) : this.#setOpen(id, true)),
      ArrowLeft: () => (isOpen ? this.#setOpen(id, false) : visit(parent)),
      Home: () => visit(this.#branches[0]),
      End: () => visit(this.#branches.at(-1)),
      Enter: () => this.#setOpen(id, !isOpen),
      " ": () => this.#setOpen(id, !isOpen),
    }[event.key];
    if (!act || event.altKey) return;
    event.preventDefault();
    act();
  }

  /**
   * Draws every branch that shows. One node that was in view stays where it was on the screen,
   * while the others make room. Returns false if no such node is left.
   */
  #draw() {
    const anchors = this.#itemsInView();
    const branches = (this.#branches = this.#model.branches());
    const columns = columnsOf(branches);
    const cornerOf = (/** @type {Branch} */ branch) => ({
      x: MARGIN + (columns.get(branch) ?? 0) * STEP.x,
      y: MARGIN + branch.depth * STEP.y,
    });
    const corners = branches.map(cornerOf);

    styled(this.#canvas, {
      width: Math.max(...corners.map(({ x }) => x)) + NODE.width + MARGIN,
      height: Math.max(...corners.map(({ y }) => y)) + NODE.height + MARGIN,
      "node-width": NODE.width,
      "node-height": NODE.height,
    });
    const tabStop = this.#tabStop();
    this.#items = new Map(
      branches.map((branch, at) => [branch.id, styled(this.#item(branch, tabStop), corners[at])]),
    );
    reconcile(this.#nodes, [...this.#items.values()]);

    const edges = (/** @type {boolean} */ lit) =>
      branches
        .filter(({ id }) => this.lights.has(id) === lit)
        .map((branch) => (branch.parent ? curve(cornerOf(branch.parent), cornerOf(branch)) : ""))
        .join("");
    fill(
      this.#edges,
      svg("path", { d: edges(false) }),
      svg("path", { class: "lit", d: edges(true) }),
    );

    const anchor = anchors.find(({ item }) => item.isConnected);
    if (!anchor) return false;
    const box = anchor.item.getBoundingClientRect();
    this.element.scrollBy(box.x - anchor.box.x, box.y - anchor.box.y);
    return true;
  }

  /** Lists the nodes in view with their boxes: the selected node, then those nearest the middle. */
  #itemsInView() {
    const view = this.element.getBoundingClientRect();
    const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    return [...this.#items]
      .map(([id, item]) => {
        const box = item.getBoundingClientRect();
        const distance = Math.hypot(box.x - middle.x, box.y - middle.y);
        return { item, box, rank: id === this.#selected ? -1 : distance };
      })
      .filter(({ box }) => box.right > view.left && box.left < view.right)
      .filter(({ box }) => box.bottom > view.top && box.top < view.bottom)
      .sort((a, b) => a.rank - b.rank);
  }

  /**
   * Brings a node's element up to date, or makes it.
   * @param {Branch} branch
   * @param {string} tabStop
   */
  #item({ id, answer, depth, children }, tabStop) {
    const node = this.#model.nodes.get(id);
    const light = this.lights.get(id);
    const item = this.#items.get(id) ?? this.#newItem(id);
    const text = node?.text ?? "…";
    const note = light && ` (${light === "new" ? t("legend-new") : t("legend-path")})`;
    const reply = answer && t("answer-tag", { answer });
    if (item.textContent !== text) fill(item, h("span", { dir: "auto" }, text));
    return assign(item, {
      class: `node ${node?.kind ?? "pending"} ${light ?? ""}`,
      tabindex: id === tabStop ? 0 : -1,
      "data-answer": answer,
      "data-reply": reply,
      "aria-label": `${reply ? `${reply}: ` : ""}${node?.text ?? t("loading")}${note ?? ""}`,
      "aria-level": depth + 1,
      "aria-setsize": answer ? 2 : 1,
      "aria-posinset": answer === "no" ? 2 : 1,
      "aria-selected": String(id === this.#selected),
      "aria-expanded": node?.kind === "question" && String(children.length > 0),
    });
  }

  /** @param {string} id */
  #newItem(id) {
    const item = h("div", { role: "treeitem", "data-id": id });
    // The first click on an open question only selects it, so that it can be inspected.
    item.addEventListener("click", () =>
      this.#setOpen(id, id !== this.#selected || !this.#model.open.has(id)),
    );
    if (!this.#model.isFresh(id)) this.#nearView.observe(item);
    return item;
  }
}

/**
 * Returns the SVG path from the foot of a node to the head of its child.
 * @param {{x: number, y: number}} parent
 * @param {{x: number, y: number}} child
 */
function curve(parent, child) {
  const [from, to] = [parent.x + NODE.width / 2, child.x + NODE.width / 2];
  const [top, bottom] = [parent.y + NODE.height, child.y];
  const middle = (top + bottom) / 2 - 4;
  const bend = Math.sign(to - from) * 12;
  return `M${from} ${top}Q${from} ${middle} ${from + bend} ${middle}H${to - bend}Q${to} ${middle} ${to} ${bottom}`;
}

/**
 * Gives each branch a column, from 0. Branches stand as close together as they can without
 * touching, and a parent stands midway between its children.
 * @param {Branch[]} branches Each branch comes before its children.
 */
function columnsOf(branches) {
  /** @type {Map<Branch | null, number>} */
  const spreads = new Map();

  /**
   * Returns a branch's leftmost and rightmost column at each level, counted from its own column.
   * @param {Branch} branch
   * @returns {number[][]}
   */
  function outline(branch) {
    if (branch.children.length === 0) return [[0, 0]];
    const [yes, no] = branch.children.map(outline);
    const shared = yes.slice(0, no.length);
    const spread = Math.max(...shared.map(([, right], level) => right - no[level][0] + 1)) / 2;
    spreads.set(branch, spread);
    const below = Array.from({ length: Math.max(yes.length, no.length) }, (_, level) => [
      yes[level] ? yes[level][0] - spread : no[level][0] + spread,
      no[level] ? no[level][1] + spread : yes[level][1] - spread,
    ]);
    return [[0, 0], ...below];
  }

  const rootColumn = -Math.min(...outline(branches[0]).map(([left]) => left));
  /** @type {Map<Branch | null, number>} */
  const columns = new Map();
  for (const branch of branches) {
    const step = (spreads.get(branch.parent) ?? 0) * (branch.answer === "yes" ? -1 : 1);
    columns.set(branch, (columns.get(branch.parent) ?? rootColumn) + step);
  }
  return columns;
}

/**
 * Lets a mouse drag a scrolling area by its background, as a finger already can.
 * @param {HTMLElement} area
 */
function panByDragging(area) {
  area.addEventListener("pointerdown", (event) => {
    const isInsideScrollbars =
      event.offsetX < area.clientWidth && event.offsetY < area.clientHeight;
    const isBackground =
      event.target === area ? isInsideScrollbars : event.target instanceof SVGElement;
    if (event.pointerType === "mouse" && isBackground) area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && area.hasPointerCapture(event.pointerId)) {
      area.scrollBy(-event.movementX, -event.movementY);
    }
  });
}
