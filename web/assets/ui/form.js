// Forms that show each error beside the field at fault.

/** @import { Attributes, Child } from "./dom.js" */
import { Problem } from "../api/client.js";
import { copyText } from "./clipboard.js";
import { assign, button, h } from "./dom.js";
import { announce } from "./notices.js";
import { t } from "./words.js";

/**
 * Sends a form's values. `edited` aborts when the user changes them, so that a request which is
 * waiting for the connection can be dropped (see `Client.until`).
 * @typedef {(values: FormData, edited: AbortSignal) => unknown} Submit
 */

let fieldCount = 0;

/**
 * Builds a labelled control, with room for a hint and an error.
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  const id = `field-${++fieldCount}`;
  assign(control, { id, "aria-describedby": `${id}-notes` });
  return h("div", { class: "field" }, h("label", { for: id }, label), control, notes(id, hint));
}

/**
 * Builds a group of radio buttons.
 * @param {string} legend
 * @param {Attributes} attributes The attributes of every button, which include its `name`.
 * @param {{value: string, label: string, detail?: string}[]} options
 * @param {string | null} [chosen]
 */
export function choices(legend, attributes, options, chosen) {
  const id = `field-${++fieldCount}`;
  const radios = options.map(({ value, label, detail }) =>
    h(
      "label",
      { class: "choice" },
      h("input", { ...attributes, type: "radio", value, checked: value === chosen }),
      h("span", {}, label, detail && h("small", {}, detail)),
    ),
  );
  return h(
    "fieldset",
    { class: "field", "aria-describedby": `${id}-notes` },
    h("legend", {}, legend),
    h("div", { class: "choices" }, ...radios),
    notes(id),
  );
}

/**
 * Builds a drop-down list.
 * @param {Attributes} attributes
 * @param {string[][]} options Pairs of a value and its label.
 * @param {string} [chosen]
 */
export function select(attributes, options, chosen) {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, ...items);
}

/**
 * Builds a form that sends one submission at a time.
 * @param {Submit} submit If this throws a `Problem`, the form shows it.
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const general = h("p", { class: "error", role: "alert" });
  const element = h("form", { novalidate: true }, ...children, general);
  /** @type {{edits: AbortController, isAccepted: Promise<boolean>} | null} */
  let pending = null;

  /**
   * Shows an error beside a control, or at the foot of the form.
   * @param {HTMLElement | null} control
   * @param {string} message
   */
  function blame(control, message) {
    (control?.closest(".field")?.querySelector(".error") ?? general).textContent = message;
    control?.setAttribute("aria-invalid", "true");
    control?.focus();
  }

  /**
   * Sends the form, and resolves to whether it was accepted.
   * @param {AbortSignal} edited
   */
  async function send(edited) {
    element.classList.add("busy");
    try {
      await submit(new FormData(element), edited);
      return true;
    } catch (error) {
      if (edited.aborted && error === edited.reason) return false;
      if (!(error instanceof Problem)) throw error;
      // Beside its field, a message need not give the field's name in the API.
      const control = element.querySelector(`[name="${CSS.escape(error.field ?? "")}"]`);
      if (!(control instanceof HTMLElement)) blame(null, error.message);
      else blame(control, error.message.replace(/^The field `\w+`/, "This"));
      return false;
    } finally {
      element.classList.remove("busy");
    }
  }

  element.addEventListener("input", () => pending?.edits.abort());
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    // Corrected values take the place of the earlier ones, unless those have got through.
    if (pending?.edits.signal.aborted && (await pending.isAccepted)) return;
    if (pending) return;
    for (const error of element.querySelectorAll(".error")) error.textContent = "";
    for (const control of element.elements) control.removeAttribute("aria-invalid");
    const invalid = element.querySelector("input:invalid");
    if (invalid instanceof HTMLInputElement) return blame(invalid, t("field-required"));

    const edits = new AbortController();
    pending = { edits, isAccepted: send(edits.signal).finally(() => (pending = null)) };
  });
  return element;
}

/**
 * Builds a read-only field that holds a link, and a button that copies it.
 * @param {string} url
 * @param {string} label
 * @param {string} buttonClass
 */
export function copyableLink(url, label, buttonClass) {
  const link = h("input", { readonly: true, value: url, "aria-label": label });
  const copy = button(t("link-copy"), copyLink, { class: buttonClass });
  link.addEventListener("focus", () => link.select());

  async function copyLink() {
    if (!(await copyText(url, () => link.select()))) return;
    copy.textContent = t("link-copied");
    announce(t("link-send"));
  }
  return h("div", { class: "invitation" }, link, copy);
}

/**
 * Returns what was entered in a field, or undefined if the field is blank.
 * @param {FormData} values
 * @param {string} name
 */
export function entered(values, name) {
  return String(values.get(name) ?? "").trim() || undefined;
}

/**
 * @param {string} id
 * @param {string} [hint]
 */
function notes(id, hint) {
  const error = h("p", { class: "error", role: "alert" });
  return h("div", { id: `${id}-notes` }, error, hint && h("p", { class: "aside" }, hint));
}
