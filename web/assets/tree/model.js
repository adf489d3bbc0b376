// The nodes of a tree that have been fetched, and which of its questions are open in the picture.

/**
 * @import { Node } from "parlor-api"
 * @import { TreeApi } from "../api/trees.js"
 */
import { Problem } from "../api/client.js";

const LEVELS_OPEN_AT_FIRST = 3;

/**
 * A node's place in the picture. The node itself may not have been fetched yet.
 * @typedef {object} Branch
 * @property {string} id
 * @property {Branch | null} parent
 * @property {"yes" | "no" | null} answer The answer that leads here from the parent.
 * @property {number} depth
 * @property {Branch[]} children An open question has its yes and no branches here.
 */

export class TreeModel {
  #tree;
  #root = "";
  /** @type {Map<string, Node>} */
  nodes = new Map();
  /**
   * The ids of the questions whose children show.
   * @type {Set<string>}
   */
  open = new Set();
  /**
   * The ids of the nodes that have been fetched since the tree last changed.
   * @type {Set<string>}
   */
  #fresh = new Set();

  /** @param {TreeApi} tree */
  constructor(tree) {
    this.#tree = tree;
  }

  /**
   * Fetches the root again and marks every other node as stale. A stale node keeps its place until
   * it is loaded again, so the picture does not move. A new root has its top levels opened.
   */
  async refresh() {
    const oldRoot = this.#root;
    this.#fresh.clear();
    await this.loadPath("root");
    if (this.#root !== oldRoot) await this.#openLevels(this.#root, LEVELS_OPEN_AT_FIRST);
  }

  /** @param {string} id */
  isFresh(id) {
    return this.#fresh.has(id);
  }

  /**
   * Fetches a node, unless it is fresh.
   * @param {string} id
   */
  async load(id) {
    if (this.isFresh(id)) return;
    try {
      this.#store(await this.#tree.node(id));
    } catch (error) {
      if (!(error instanceof Problem && (error.node || error.status === 404))) throw error;
      // The node has been retired. The path to its successor corrects the questions above it.
      await this.loadPath(error.node?.id ?? "root");
    }
  }

  /**
   * Fetches and returns the path from the root to a node, or to its successor if it is retired.
   * @param {string} id
   */
  async loadPath(id) {
    const path = await this.#tree.pathTo(id);
    this.#root = path[0].id;
    for (const node of path) this.#store(node);
    return path;
  }

  /**
   * Opens every question on the path to a node, and returns that path.
   * @param {string} id
   */
  async reveal(id) {
    const path = await this.loadPath(id);
    for (const node of path.slice(0, -1)) this.open.add(node.id);
    return path;
  }

  /** Lists the branches that show, each before its children. */
  branches() {
    /** @type {Branch[]} */
    const branches = [];
    /**
     * @param {string} id
     * @param {Branch | null} parent
     * @param {Branch["answer"]} answer
     */
    const visit = (id, parent, answer) => {
      /** @type {Branch} */
      const branch = { id, parent, answer, depth: parent ? parent.depth + 1 : 0, children: [] };
      branches.push(branch);
      const { yes, no } = this.nodes.get(id) ?? {};
      if (yes && no && this.open.has(id)) {
        branch.children = [visit(yes, branch, "yes"), visit(no, branch, "no")];
      }
      return branch;
    };
    visit(this.#root, null, null);
    return branches;
  }

  /**
   * @param {string} id
   * @param {number} levels
   */
  async #openLevels(id, levels) {
    await this.load(id);
    const { yes, no } = this.nodes.get(id) ?? {};
    if (levels === 0 || !yes || !no) return;
    this.open.add(id);
    await Promise.all([yes, no].map((child) => this.#openLevels(child, levels - 1)));
  }

  /** @param {Node} node */
  #store(node) {
    this.nodes.set(node.id, node);
    this.#fresh.add(node.id);
  }
}
