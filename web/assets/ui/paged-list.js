// Shows a list that the API gives a page at a time.

/** @import { FetchPage } from "../api/pages.js" */
import { Pages } from "../api/pages.js";
import { button, catchFocus, h, reconcile } from "./dom.js";
import { t } from "./words.js";

const TYPING_PAUSE_MS = 200;
let entryCount = 0;

/**
 * Makes a row of a list, with a title, a note under it, and the buttons that act on it.
 * @param {string} title
 * @param {string} note
 * @param {(HTMLElement | false | null)[]} controls
 */
export function entry(title, note, ...controls) {
  const id = `entry-${++entryCount}`;
  for (const control of controls) {
    if (!(control instanceof HTMLButtonElement)) continue;
    control.classList.add("small");
    control.setAttribute("aria-describedby", id);
  }
  const text = h(
    "div",
    { id },
    h("p", { dir: "auto" }, title),
    note && h("p", { class: "aside" }, note),
  );
  return h("li", {}, text, h("div", { class: "row" }, ...controls));
}

/**
 * Makes a search field that calls `onSearch` whenever the user pauses in typing.
 * @param {string} label
 * @param {() => unknown} onSearch
 */
export function searchBox(label, onSearch) {
  const input = h("input", {
    type: "search",
    maxlength: 100,
    placeholder: label,
    "aria-label": label,
  });
  let timer = 0;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(onSearch, TYPING_PAUSE_MS);
  });
  return input;
}

/** @template Item */
export class PagedList {
  #pages;
  #draw;
  #list;
  #status = h("p", { class: "aside", role: "status" });
  #more = button(t("show-more"), () => this.#show(this.#pages.more()), {
    class: "small",
    hidden: true,
  });
  #empty;
  /**
   * The rows that show, by the JSON of their items. An unchanged item keeps its row, and with it
   * the focus.
   * @type {Map<string, HTMLElement>}
   */
  #rows = new Map();

  /**
   * @param {object} parts
   * @param {string} parts.class
   * @param {string} parts.empty What to say when the list is empty.
   * @param {FetchPage<Item>} parts.fetchPage
   * @param {(item: Item) => HTMLElement} parts.draw
   */
  constructor(parts) {
    this.#pages = new Pages(parts.fetchPage);
    this.#draw = parts.draw;
    this.#empty = parts.empty;
    this.#list = h("ul", { class: parts.class });
    this.element = h("div", { class: "paged", tabindex: 0 }, this.#list, this.#status, this.#more);
  }

  /** Shows the first page, from its top. */
  async reload() {
    await this.#show(this.#pages.reload());
    this.element.scrollTop = 0;
  }

  /** Brings the pages that show up to date, and keeps the reader's place. */
  refresh() {
    return this.#show(this.#pages.refresh());
  }

  /**
   * Makes a search field that reloads this list.
   * @param {string} label
   */
  searchBox(label) {
    return searchBox(label, () => this.reload());
  }

  /** @param {Promise<void>} reading */
  async #show(reading) {
    await reading;
    const hadFocus = this.element.contains(document.activeElement);
    this.#rows = new Map(
      this.#pages.items.map((item) => {
        const key = JSON.stringify(item);
        return [key, this.#rows.get(key) ?? this.#draw(item)];
      }),
    );
    reconcile(this.#list, [...this.#rows.values()]);
    this.#status.textContent = this.#rows.size === 0 ? this.#empty : "";
    this.#more.hidden = !this.#pages.hasMore;
    if (hadFocus) catchFocus(this.element);
  }
}
