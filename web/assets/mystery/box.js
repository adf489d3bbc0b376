// The one box that takes both questions and guesses, and suggests them as the player types.

/** @import { Suggestion } from "./suggestions.js" */
import { Problem } from "../api/client.js";
import { assign, button, fill, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { t } from "../ui/words.js";

/**
 * Makes a move, and resolves to whether it was made. `withdrawn` stops it from being retried.
 * @typedef {(name: string, body: object, withdrawn?: AbortSignal) => Promise<boolean>} Move
 * @typedef {(text: string, outdated: AbortSignal) => Promise<Suggestion[]>} Suggest
 */

const LONGEST_QUESTION = 300;

export class Box {
  input = h("input", {
    role: "combobox",
    maxlength: LONGEST_QUESTION,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
    placeholder: t("mystery-box"),
    "aria-label": t("mystery-box"),
    "aria-autocomplete": "list",
    "aria-controls": "suggestions",
  });
  #list = h("ul", { id: "suggestions", role: "listbox", "aria-label": t("mystery-suggestions") });
  #doubt = h("div", { class: "doubt", role: "status" });
  element = form(
    (_, edited) => this.#submit(edited),
    h(
      "div",
      { class: "box" },
      this.input,
      h("button", { class: "primary" }, t("mystery-ask")),
      this.#list,
    ),
    this.#doubt,
  );
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** The place of the highlighted suggestion, or -1 if Enter sends the text as it is typed. */
  #highlighted = -1;
  /** Aborts when the suggestions that are being looked for are no longer wanted. */
  #lookup = new AbortController();
  #move;
  #suggest;

  /**
   * @param {Move} move
   * @param {Suggest} suggest
   */
  constructor(move, suggest) {
    this.#move = move;
    this.#suggest = suggest;
    this.#show([]);
    this.input.addEventListener("input", () => this.#open());
    this.input.addEventListener("blur", () => this.#close());
    this.input.addEventListener("keydown", (event) => this.#onKey(event));
    // A press on the list must leave the focus in the box, or the list would close under it.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Takes away what was said about the last text. */
  clearDoubt() {
    fill(this.#doubt);
  }

  /** @param {AbortSignal} edited */
  async #submit(edited) {
    const text = this.input.value.trim();
    const { move, body } = this.#suggestions[this.#highlighted] ?? {
      move: "questions",
      body: { text },
    };
    this.#close();
    if (text === "") this.input.focus();
    else await this.#send(move, body, edited);
  }

  /**
   * Makes a move in place of the typed text. The text stays in the box unless the move is made.
   * @param {string} name
   * @param {object} body
   * @param {AbortSignal} [edited]
   */
  async #send(name, body, edited) {
    const typed = this.input.value;
    try {
      const isMade = await this.#move(name, body, edited);
      if (isMade && this.input.value === typed) this.input.value = "";
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not_understood")) throw error;
      const { message, suggestions = [] } = error;
      const meanings = suggestions.map(({ label, move, body }) =>
        button(label, () => this.#send(move, body), { dir: "auto" }),
      );
      fill(
        this.#doubt,
        h("p", {}, leadUpTo(message, suggestions[0]?.label)),
        meanings.length > 0 && h("div", { class: "offers" }, ...meanings),
      );
    }
  }

  async #open() {
    this.#lookup.abort();
    this.#lookup = new AbortController();
    const { signal } = this.#lookup;
    this.#highlight(-1);
    const suggestions = await this.#suggest(this.input.value, signal);
    if (!signal.aborted) this.#show(suggestions);
  }

  #close() {
    this.#lookup.abort();
    this.#show([]);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") return this.#close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (this.#suggestions.length === 0) return this.#open();
    // The arrows go round the suggestions and the typed text.
    const stops = this.#suggestions.length + 1;
    this.#highlight(((this.#highlighted + 1 + step + stops) % stops) - 1);
  }

  /** @param {Suggestion[]} suggestions */
  #show(suggestions) {
    this.#suggestions = suggestions;
    fill(this.#list, ...suggestions.map((suggestion, at) => this.#option(suggestion, at)));
    this.#list.hidden = suggestions.length === 0;
    this.input.ariaExpanded = String(suggestions.length > 0);
    this.#highlight(-1);
  }

  /**
   * @param {Suggestion} suggestion
   * @param {number} at
   */
  #option({ label, emoji, move }, at) {
    const option = h(
      "li",
      { id: `suggestion-${at}`, role: "option" },
      h("bdi", { "data-emoji": emoji }, label),
      move === "guesses" && h("span", { class: "tag" }, t("mystery-guess")),
    );
    option.addEventListener("click", () => {
      this.#highlight(at);
      this.element.requestSubmit();
    });
    return option;
  }

  /** @param {number} at */
  #highlight(at) {
    this.#highlighted = at;
    const options = [...this.#list.children];
    for (const option of options) option.ariaSelected = String(option === options[at]);
    assign(this.input, { "aria-activedescendant": options[at]?.id });
    options[at]?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Cuts a message short where it begins to quote the suggestions, which follow it as buttons.
 * @param {string} message
 * @param {string | undefined} firstLabel
 */
function leadUpTo(message, firstLabel) {
  const at = firstLabel ? message.indexOf(firstLabel) : -1;
  return at > 0 ? message.slice(0, at).replace(/[\s\p{P}]*$/u, "…") : message;
}
