// The Facts view: a grid of what a tree believes of each animal, where a moderator settles facts.

/**
 * @import { Animal, Fact, FactAnswer, Question } from "parlor-api"
 * @import { FetchPage } from "../api/pages.js"
 * @import { TreeApi } from "../api/trees.js"
 * @import { FactPlace, Moderator, Target } from "../moderation/moderator.js"
 * @import { Heading, Place } from "./grid.js"
 */
import { nullOn } from "../api/client.js";
import { Pages } from "../api/pages.js";
import { LARGEST_PAGE, wordingOf } from "../api/trees.js";
import { addAnimal, addQuestion } from "../moderation/additions.js";
import { termButtons } from "../moderation/edits.js";
import { unlessGone } from "../moderation/moderator.js";
import { assign, button, catchFocus, h, redrawer } from "../ui/dom.js";
import { searchBox } from "../ui/paged-list.js";
import { capitalised, listed, t } from "../ui/words.js";
import { Grid } from "./grid.js";

/** The answers that settle a fact. Each one's key is the first letter of its label. */
const ANSWERS = /** @type {FactAnswer[]} */ (["yes", "no", "sometimes"]).map((answer) => {
  const label = t("fact-answer", { answer });
  return { answer, label, key: label[0] };
});
const HAND_BACK_KEYS = ["delete", "backspace"];
/** Facts are fetched once scrolling has paused this long, and not for every row that flies by. */
const SCROLL_PAUSE_MS = 80;

/**
 * What the bar below the grid describes. A heading has only an animal or only a question, and the
 * corner has neither. `fact` is null if nothing is known, and undefined until it has been fetched.
 * @typedef {{animal?: Animal, question?: Question, fact?: Fact | null}} Selection
 */

export class FactsView {
  #moderator;
  #whenDrawn;
  #facts;
  #animals;
  #questions;
  #grid;
  #drawBar;
  /** Whether the questions are the rows, and the animals the columns. */
  #isSwapped = false;
  #fetchTimer = 0;
  /** @type {Promise<unknown>} */
  #lastWrite = Promise.resolve();
  #bar = h("div", { class: "fact-bar" });
  #frame = h("div", { class: "grid-frame" });
  #nothingFound = h("p", { class: "aside", role: "status" });

  /**
   * @param {TreeApi} tree
   * @param {Moderator | null} moderator
   * @param {() => Promise<void>} whenDrawn Resolves once the screen is not reading the tree again.
   */
  constructor(tree, moderator, whenDrawn) {
    this.#moderator = moderator;
    this.#whenDrawn = whenDrawn;
    this.#facts = new FactCache(tree);
    this.#animals = this.#axis(t("facts-find-name"), (search, after) =>
      tree.animals(search, after, LARGEST_PAGE),
    );
    this.#questions = this.#axis(t("facts-find-question"), (search, after) =>
      tree.questions(search, after),
    );
    this.#grid = new Grid(t("facts-grid"), {
      drawCell: (cell, place) => this.#drawCell(cell, place),
      onSelect: () => {
        this.#drawBar(this.#selection());
        // The bar describes the selected cell, so it must be on the screen too.
        this.#frame.scrollIntoView({ block: "nearest" });
      },
      onDraw: (rows, columns) => this.#fetchSoon(rows, columns),
    });
    this.#drawBar = redrawer(this.#bar, (/** @type {Selection} */ it) => this.#describe(it));
    this.#grid.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#frame.append(this.#grid.element, this.#bar);

    const swap = button(t("facts-swap"), () => this.#swap(swap), { "aria-pressed": "false" });
    const searches = [this.#animals.search, this.#questions.search];
    const controls = h(
      "div",
      { class: "row grid-controls" },
      h("div", { class: "row", role: "search" }, ...searches),
      swap,
      moderator && button(t("add-animal"), () => addAnimal(moderator)),
      moderator && button(t("add-question"), () => addQuestion(moderator)),
    );
    this.element = h("div", { class: "sidebar facts" }, controls, this.#nothingFound, this.#frame);
  }

  /**
   * Reads the headings and the facts in view again.
   * @param {Target} [target] A fact, an animal or a question to select.
   */
  async refresh(target) {
    await Promise.all([this.#animals.pages.refresh(), this.#questions.pages.refresh()]);
    const { animal, question } = termsOf(target);
    await Promise.all([reach(this.#animals, animal), reach(this.#questions, question)]);
    this.#facts.expire();
    this.#showHeadings();
    if (animal || question) this.#grid.select(this.#placeOf(animal?.id, question?.id));
  }

  catchFocus() {
    catchFocus(this.#grid.element);
  }

  /**
   * Makes the searchable list of the animals or of the questions.
   * @template {Animal | Question} Item
   * @param {string} label
   * @param {(search: string, after: string | null) => ReturnType<FetchPage<Item>>} fetchPage
   */
  #axis(label, fetchPage) {
    /** @type {Pages<Item>} */
    const pages = new Pages((after) => fetchPage(search.value.trim(), after));
    const search = searchBox(label, async () => {
      await pages.reload();
      this.#showHeadings();
      this.#grid.showSelected();
    });
    return { pages, search };
  }

  /** Returns the rows' axis and then the columns'. */
  #axes() {
    return this.#isSwapped ? [this.#questions, this.#animals] : [this.#animals, this.#questions];
  }

  /**
   * @param {string} [animal]
   * @param {string} [question]
   * @returns {Place}
   */
  #placeOf(animal = "", question = "") {
    return this.#isSwapped ? { row: question, column: animal } : { row: animal, column: question };
  }

  /** @param {Place} place */
  #idsAt({ row, column }) {
    return this.#isSwapped ? { animal: column, question: row } : { animal: row, question: column };
  }

  /** @param {HTMLElement} control */
  #swap(control) {
    const { animal, question } = this.#idsAt(this.#grid.selected);
    this.#isSwapped = !this.#isSwapped;
    control.ariaPressed = String(this.#isSwapped);
    this.#grid.element.classList.toggle("swapped", this.#isSwapped);
    this.#showHeadings();
    this.#grid.select(this.#placeOf(animal, question));
  }

  #showHeadings() {
    const [rows, columns] = this.#axes().map(({ pages }) => ({
      headings: pages.items.map((term) => ({ ...term, text: wordingOf(term) })),
      hasMore: pages.hasMore,
    }));
    const isFruitless = this.#axes().some(({ search, pages }) => search.value && !pages.items[0]);
    this.#nothingFound.textContent = isFruitless ? t("search-none") : "";
    this.#grid.show(rows, columns);
    this.#drawBar(this.#selection());
  }

  /**
   * Fetches the facts of the animals in view, and more headings if the last one is in view.
   * @param {Heading[]} rows
   * @param {Heading[]} columns
   */
  #fetchSoon(rows, columns) {
    clearTimeout(this.#fetchTimer);
    const timer = setTimeout(async () => {
      // After a change, these headings may name an animal that is gone. New ones set a new timer.
      await this.#whenDrawn();
      if (timer !== this.#fetchTimer) return;
      const drawn = [rows, columns];
      this.#axes().forEach(async ({ pages }, at) => {
        if (!pages.hasMore || drawn[at].at(-1)?.id !== pages.items.at(-1)?.id) return;
        await pages.more();
        this.#showHeadings();
      });
      const animals = (this.#isSwapped ? columns : rows).map(({ id }) => id);
      this.#facts.fetch(animals).then((isNews) => isNews && this.#drawFacts());
    }, SCROLL_PAUSE_MS);
    this.#fetchTimer = timer;
  }

  #drawFacts() {
    this.#grid.draw();
    this.#drawBar(this.#selection());
  }

  /**
   * @param {HTMLElement} cell
   * @param {Place} place
   */
  #drawCell(cell, place) {
    const { animal, question } = this.#idsAt(place);
    if (!animal) {
      const [rows, columns] = this.#axes().map(
        ({ pages }) => `${pages.items.length}${pages.hasMore ? "+" : ""}`,
      );
      cell.textContent = `${rows} × ${columns}`;
      return;
    }
    const fact = this.#facts.get(animal, question);
    const answer = fact && answerFor(fact.yes);
    const text = answer ? t("fact-answer", { answer }) : "";
    let label = fact?.settled && t("fact-settled-label", { answer: text });
    if (!fact) label = fact === null ? t("fact-unknown-label") : t("loading");
    if (cell.textContent !== text) cell.textContent = text;
    assign(cell, {
      "data-answer": answer ?? (fact === null && "unknown"),
      "data-settled": fact?.settled,
      "aria-label": label,
    });
  }

  /** @returns {Selection} */
  #selection() {
    const ids = this.#idsAt(this.#grid.selected);
    return {
      animal: this.#animals.pages.items.find(({ id }) => id === ids.animal),
      question: this.#questions.pages.items.find(({ id }) => id === ids.question),
      fact: ids.animal && ids.question ? this.#facts.get(ids.animal, ids.question) : undefined,
    };
  }

  /**
   * Makes the content of the bar below the grid.
   * @param {Selection} selection
   */
  #describe({ animal, question, fact }) {
    const moderator = this.#moderator;
    const term = animal ?? question;
    if (!term)
      return [legend(), h("p", { class: "aside" }, moderator ? keyHelp() : t("facts-how"))];
    const title = [animal?.name, question?.text].flatMap((text) =>
      text ? h("bdi", {}, text) : [],
    );
    const caption = (/** @type {string} */ note) =>
      h("div", {}, h("h2", {}, ...title), h("p", { class: "aside" }, note));
    if (!animal || !question) {
      const aliases = animal?.aliases ?? [];
      const note = aliases.length > 0 ? t("term-also", { names: listed(aliases) }) : "";
      return [caption(note), moderator && termButtons(term, moderator)];
    }
    const settledAs = fact?.settled && answerFor(fact.yes);
    const settle = (/** @type {FactAnswer | null} */ answer) => () => {
      // The bar is drawn anew after the change, which would drop the focus.
      this.#grid.element.focus({ preventScroll: true });
      return this.#settle(animal, question, answer);
    };
    const answers = ANSWERS.map(({ answer, label, key }) =>
      button(capitalised(label), settle(answer), {
        "aria-pressed": String(answer === settledAs),
        "aria-keyshortcuts": key,
      }),
    );
    const handBack = button(t("fact-hand-back"), settle(null), {
      class: "quiet",
      disabled: !fact?.settled,
      "aria-keyshortcuts": "Delete",
    });
    const group = { class: "row", role: "group", "aria-label": t("fact-settle") };
    return [caption(belief(fact)), moderator && h("div", group, ...answers, handBack)];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Enter") {
      event.preventDefault();
      return this.#bar.querySelector("button")?.focus();
    }
    const { animal, question } = this.#selection();
    const pressed = event.key.toLowerCase();
    const answer = HAND_BACK_KEYS.includes(pressed)
      ? null
      : ANSWERS.find(({ key }) => key === pressed)?.answer;
    if (!this.#moderator || !animal || !question || answer === undefined) return;
    event.preventDefault();
    this.#settle(animal, question, answer);
  }

  /**
   * Settles a fact or, with null, hands it back to the evidence. Writes are sent in order, so the
   * last key that was pressed decides.
   * @param {Animal} animal
   * @param {Question} question
   * @param {FactAnswer | null} answer
   */
  async #settle(animal, question, answer) {
    const moderator = this.#moderator;
    if (!moderator) return;
    const fact = { animal: animal.id, question: question.id, answer };
    const write = () => unlessGone(moderator, moderator.tools.settle([fact]));
    const written = this.#lastWrite.then(write, write);
    this.#lastWrite = written;
    for (const touched of (await written).animals) this.#facts.store(touched);
    this.#drawFacts();
    if (this.#lastWrite !== written) return;
    const stored = this.#facts.get(animal.id, question.id);
    await moderator.changed(`${animal.name}. ${question.text} ${belief(stored)}`);
  }
}

/** The facts of the animals that have been in view. Expired facts show until fresh ones come. */
class FactCache {
  #tree;
  /** @type {Map<string, Map<string, Fact>>} */
  #byAnimal = new Map();
  /**
   * The latest request for each animal since the facts expired. The reply to any other is stale.
   * @type {Map<string, object>}
   */
  #requests = new Map();

  /** @param {TreeApi} tree */
  constructor(tree) {
    this.#tree = tree;
  }

  /**
   * Returns a fact, or null if the tree has none, or undefined if the animal's are not fetched yet.
   * @param {string} animal
   * @param {string} question
   */
  get(animal, question) {
    const facts = this.#byAnimal.get(animal);
    return facts && (facts.get(question) ?? null);
  }

  expire() {
    this.#requests.clear();
  }

  /** @param {{id: string, facts: Fact[]}} animal */
  store(animal) {
    this.#requests.set(animal.id, animal);
    this.#byAnimal.set(animal.id, new Map(animal.facts.map((fact) => [fact.question, fact])));
  }

  /**
   * Fetches the facts of those animals that need it. Resolves to whether there were any.
   * @param {string[]} animals
   */
  async fetch(animals) {
    const wanted = animals.filter((id) => !this.#requests.has(id));
    await Promise.all(wanted.map((id) => this.#fetchOne(id)));
    return wanted.length > 0;
  }

  /** @param {string} id */
  async #fetchOne(id) {
    const request = this.#tree.animal(id).catch(nullOn(404));
    this.#requests.set(id, request);
    try {
      const animal = await request;
      if (this.#requests.get(id) === request) this.store(animal ?? { id, facts: [] });
    } catch (error) {
      this.#requests.delete(id);
      throw error;
    }
  }
}

/**
 * Returns the animal and the question that a target names. A node or a notice names neither.
 * @param {Target} [target]
 * @returns {FactPlace}
 */
function termsOf(target) {
  if (target && "fact" in target) return target.fact;
  if (!target || !("term" in target)) return {};
  const { term } = target;
  return { ["name" in term ? "animal" : "question"]: { id: term.id, text: wordingOf(term) } };
}

/**
 * Makes an axis list a term. If a search hides it, the search is cleared; if it lies on a later
 * page, it is searched for.
 * @param {{search: HTMLInputElement, pages: Pages<Animal> | Pages<Question>}} axis
 * @param {{id: string, text: string}} [term]
 */
async function reach({ search, pages }, term) {
  const isListed = () => !term || pages.items.some(({ id }) => id === term.id);
  for (const text of ["", term?.text ?? ""]) {
    if (isListed()) return;
    search.value = text;
    await pages.reload();
  }
  while (!isListed() && pages.hasMore) await pages.more();
}

/**
 * Names the answer that a share of yes stands for.
 * @param {number} yes The share runs from 0 to 1.
 */
function answerFor(yes) {
  if (yes >= 0.7) return "yes";
  return yes <= 0.3 ? "no" : "sometimes";
}

/**
 * Says what the tree believes, and on what ground.
 * @param {Fact | null | undefined} fact
 */
function belief(fact) {
  if (!fact) return fact === null ? t("fact-unknown") : t("loading");
  const answer = t("fact-answer", { answer: answerFor(fact.yes) });
  if (fact.settled) return t("fact-settled", { answer });
  return t("fact-evidence", { percent: Math.round(fact.yes * 100) });
}

function keyHelp() {
  const [yes, no, sometimes] = ANSWERS.map(({ key }) => key.toUpperCase());
  return t("facts-how-to-settle", { yes, no, sometimes });
}

/** Shows how a fact from the evidence differs from a settled one. */
function legend() {
  const sample = (/** @type {boolean} */ isSettled, /** @type {string} */ meaning) =>
    h(
      "span",
      {},
      h(
        "span",
        { class: "cell", "data-answer": "yes", "data-settled": isSettled },
        ANSWERS[0].label,
      ),
      meaning,
    );
  return h(
    "p",
    { class: "row grid-legend" },
    sample(false, t("legend-evidence")),
    sample(true, t("legend-settled")),
  );
}
