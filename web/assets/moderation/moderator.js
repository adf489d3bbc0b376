// What a moderator's tools share: their context, and the handling of a colleague who was quicker.

/**
 * @import { ModerationApi } from "../api/moderation.js"
 * @import { Term, TreeApi } from "../api/trees.js"
 */
import { Problem } from "../api/client.js";
import { closeDialog } from "../ui/dialog.js";
import { warn } from "../ui/notices.js";
import { t } from "../ui/words.js";

/**
 * Something that the screen can select: a node by its id, an animal or a question, a cell or a row
 * of the grid, or a notice that stands in for what has been removed.
 * @typedef {{node: string} | {term: Term} | {fact: FactPlace} | {notice: string}} Target
 * @typedef {Partial<Record<"animal" | "question", {id: string, text: string}>>} FactPlace
 */

/**
 * The context that each of a moderator's tools is given.
 * @typedef {object} Moderator
 * @property {TreeApi} tree
 * @property {ModerationApi} tools
 * @property {(news: string, target?: Target) => Promise<void>} changed A tool calls this after its
 * change. The screen reads the tree again, selects the target, and announces the news.
 */

/**
 * Awaits a request about something that another person may have removed. If they have, this closes
 * the dialog, shows the tree as it is, warns the moderator, and aborts the calling task.
 * @template Reply
 * @param {Moderator} moderator
 * @param {Promise<Reply>} request
 * @param {(problem: Problem) => string} warning
 */
export async function unlessGone({ changed }, request, warning = () => t("gone")) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Problem && isAboutGone(error))) throw error;
    closeDialog();
    await changed("");
    warn(warning(error));
    throw new DOMException("Its subject is gone.", "AbortError");
  }
}

/**
 * Says whether a refusal is about an id that the tree does not have any more.
 * @param {Problem} problem
 */
function isAboutGone({ node, status, field }) {
  return Boolean(node) || status === 404 || /^facts\[/.test(field ?? "");
}

/**
 * Names the author of a change or a lesson, as in "Ada (guest:7)".
 * @param {{player: string | null, display_name: string | null}} author
 */
export function authorOf({ player, display_name }) {
  return display_name ? `${display_name} (${player})` : (player ?? t("author-erased"));
}
