// The requests that read a tree of Animals. Anyone may make them.

/**
 * @import { Animal, AnimalList, Node, NodeList, Question, QuestionList } from "parlor-api"
 * @import { AnimalFacts, Tree } from "parlor-api"
 * @import { Client } from "./client.js"
 */
import { LANGUAGE } from "../ui/words.js";
import { nullOn, Problem } from "./client.js";
import { allItems } from "./pages.js";

/** @typedef {Animal | Question} Term An animal or a question, however many nodes have it. */

export const LARGEST_PAGE = 1000;
const LONGEST_SEARCH = 100;

/**
 * Lists all the trees of the caller's app.
 * @param {Client} api
 * @returns {Promise<Tree[]>}
 */
export function listTrees(api) {
  return allItems((after) => api.get("animals/trees", { after, limit: LARGEST_PAGE }));
}

/**
 * Returns the name of the zoo in the page's language.
 * @param {Tree[]} trees
 */
export function zooAmong(trees) {
  const names = trees.map(({ name }) => name);
  // A guest may have only one tree, which need not be a zoo.
  return [`zoo-${LANGUAGE}`, "zoo"].find((zoo) => names.includes(zoo)) ?? names[0];
}

/**
 * Chooses the tree for the game that follows another. It is the same tree, except that after a
 * change of language a built-in tree gives way to its translation.
 * @param {string} lastTree
 * @param {string | undefined} lastLanguage The language that the last game spoke.
 * @param {Tree[]} trees
 */
export function treeAfter(lastTree, lastLanguage, trees) {
  const played = trees.find(({ name }) => name === lastTree);
  if (!played) return zooAmong(trees);
  if (lastLanguage === LANGUAGE) return played.name;
  /** @param {Tree} tree */
  const stem = ({ name, language }) => name.replace(new RegExp(`-${language}$`), "");
  const translation = trees.find((it) => it.language === LANGUAGE && stem(it) === stem(played));
  return (translation ?? played).name;
}

/** @param {string} name */
export function treePath(name) {
  return `animals/trees/${encodeURIComponent(name)}`;
}

/**
 * Returns an animal's name or a question's text.
 * @param {{name: string} | {text: string}} term
 */
export function wordingOf(term) {
  return "name" in term ? term.name : term.text;
}

export class TreeApi {
  #api;
  #path;

  /**
   * @param {Client} api
   * @param {string} name
   */
  constructor(api, name) {
    this.name = name;
    this.#api = api;
    this.#path = treePath(name);
  }

  /**
   * Finds another tree of the same app. Resolves to undefined if the app has none of that name.
   * @param {string} name
   */
  async sibling(name) {
    return (await listTrees(this.#api)).find((tree) => tree.name === name);
  }

  /** @returns {Promise<Tree>} */
  summary() {
    return this.#api.get(this.#path);
  }

  /**
   * @param {string} id
   * @returns {Promise<Node>}
   */
  node(id) {
    return this.#api.get(`${this.#path}/nodes/${id}`);
  }

  /**
   * Fetches the path from the root to a node. For a retired node it is the path to its successor.
   * @param {string} id
   * @returns {Promise<Node[]>}
   */
  async pathTo(id) {
    try {
      return (await this.#api.get(`${this.#path}/nodes/${id}/path`)).items;
    } catch (error) {
      if (error instanceof Problem && error.node) return this.pathTo(error.node.id);
      throw error;
    }
  }

  /**
   * @param {string} search
   * @param {string | null} after
   * @param {number} limit
   * @returns {Promise<NodeList>}
   */
  nodes(search, after, limit) {
    return this.#api.get(`${this.#path}/nodes`, { search, after, limit });
  }

  /**
   * Finds the newest guess that names an animal.
   * @param {string} animal
   */
  async findGuess(animal) {
    const { items } = await this.nodes(animal, null, LARGEST_PAGE);
    return items.findLast((node) => node.kind === "guess" && node.text === animal);
  }

  /**
   * @param {string} search
   * @param {string | null} after
   * @returns {Promise<AnimalList>}
   */
  animals(search, after, limit = 60) {
    return this.#api.get(`${this.#path}/animals`, { search: searchFor(search), after, limit });
  }

  /**
   * @param {string} search
   * @param {string | null} after
   * @returns {Promise<QuestionList>}
   */
  questions(search, after) {
    const query = { search: searchFor(search), after, limit: LARGEST_PAGE };
    return this.#api.get(`${this.#path}/questions`, query);
  }

  /**
   * Fetches an animal with all that the tree believes of it.
   * @param {string} id
   * @returns {Promise<AnimalFacts>}
   */
  animal(id) {
    return this.#api.get(`${this.#path}/animals/${id}`);
  }

  /**
   * Lists the known animals that a person may mean by this name, best first.
   * @param {string} like
   * @returns {Promise<AnimalList>}
   */
  animalsLike(like) {
    return this.#api.get(`${this.#path}/animals`, { like });
  }

  /**
   * Finds the animal that has this name, alias or plural.
   * @param {string} typed
   */
  async animalMeant(typed) {
    return (await this.animalsLike(typed)).items.find(({ match }) => match === "same");
  }

  /**
   * Finds the animal that has this very name.
   * @param {string} name
   */
  async animalNamed(name) {
    const { items } = await this.animalsLike(name);
    return items.find((animal) => animal.name.toLowerCase() === name.toLowerCase());
  }

  /**
   * Finds the question that has this wording.
   * @param {string} text
   */
  async questionWorded(text) {
    const { items } = await this.questions(text, null);
    return items.find((question) => question.text.toLowerCase() === text.toLowerCase());
  }

  /**
   * Fetches an animal or a question. Resolves to null if it has been reworded or deleted.
   * @param {string} kind The kind is `animal` or `question`.
   * @param {string} id
   * @returns {Promise<Term | null>}
   */
  term(kind, id) {
    return this.#api.get(`${this.#path}/${kind}s/${id}`).catch(nullOn(404));
  }

  /**
   * Searches the animals and questions that no node has, which only the smart guesser knows.
   * @param {string} search
   */
  async unplacedTerms(search) {
    const [animals, questions] = await Promise.all([
      this.animals(search, null, LARGEST_PAGE),
      this.questions(search, null),
    ]);
    return [...animals.items, ...questions.items].filter(({ places }) => places === 0);
  }

  /**
   * @param {string} format
   * @returns {Promise<Blob>}
   */
  exportFile(format) {
    // Without `full`, an import of the knowledge would lose its settled facts.
    const query = { format, full: format === "knowledge" || null };
    return this.#api.send("GET", `${this.#path}/file`, { query, wantsFile: true });
  }
}

/**
 * Cuts a text to the longest search that the API takes. An empty text searches for nothing.
 * @param {string} text
 */
function searchFor(text) {
  return [...text].slice(0, LONGEST_SEARCH).join("") || null;
}
