// Modal dialogs, each of which holds a form.

/**
 * @import { Child } from "./dom.js"
 * @import { Submit } from "./form.js"
 */
import { button, h } from "./dom.js";
import { form } from "./form.js";
import { t } from "./words.js";

const MOST_LISTED = 8;

/**
 * Opens a dialog, and resolves to whether its form was submitted successfully.
 * @param {object} content
 * @param {string} content.title
 * @param {Child[]} content.body
 * @param {string | null} content.confirm The label of the button that submits, if there is one.
 * @param {Submit} [content.submit] If this throws, the dialog stays open.
 * @returns {Promise<boolean>}
 */
export async function openDialog({ title, body, confirm, submit }) {
  if (document.querySelector("dialog[open]")) return false;
  const dialog = h("dialog", { "aria-label": title });
  const cancel = button(confirm ? t("cancel") : t("close"), () => dialog.close());
  let isDone = false;
  let submitting = Promise.resolve();

  /**
   * @param {FormData} values
   * @param {AbortSignal} edited
   */
  async function send(values, edited) {
    // A request that has been sent cannot be cancelled.
    cancel.disabled = true;
    try {
      await submit?.(values, edited);
    } finally {
      cancel.disabled = false;
    }
    isDone = true;
    dialog.close();
  }

  const buttons = [cancel, confirm && h("button", { class: "primary" }, confirm)];
  dialog.append(
    h("h2", {}, title),
    form(
      (values, edited) => (submitting = send(values, edited)),
      ...body,
      h("div", { class: "row end" }, ...buttons),
    ),
  );
  dialog.addEventListener("cancel", (event) => cancel.disabled && event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  // A browser lets the user force a dialog shut, and the outcome must still be shown.
  if (cancel.disabled) await submitting;
  return isDone;
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/**
 * Shows the first lines of a list under a heading, or nothing if the list is empty.
 * @param {string} heading
 * @param {string[]} lines
 * @param {number} total The length of the whole list, if `lines` is only part of it.
 */
export function excerpt(heading, lines, total = lines.length) {
  const shown = lines.slice(0, MOST_LISTED);
  if (total > shown.length) shown.push(t("and-more", { count: total - shown.length }));
  const list = h("ul", { class: "bullets" }, ...shown.map((line) => h("li", {}, line)));
  return lines.length > 0 && h("div", {}, h("p", {}, heading), list);
}
