// The list of a tree's changes, and the dialog that reverts them.

/**
 * @import { Change, Revert, RevertReport } from "parlor-api"
 * @import { Moderator } from "./moderator.js"
 */
import { excerpt, openDialog } from "../ui/dialog.js";
import { assign, button, fill, h } from "../ui/dom.js";
import { warn } from "../ui/notices.js";
import { entry, PagedList } from "../ui/paged-list.js";
import { dated, t } from "../ui/words.js";
import { barButton } from "./bars.js";
import { rewordNode } from "./edits.js";
import { authorOf } from "./moderator.js";

/** @typedef {{player: string, display_name: string | null}} Author */

/**
 * Makes the list of changes, newest first. `showAuthor` narrows it to one author's.
 * @param {Moderator} moderator
 */
export function changeList(moderator) {
  /** @type {string | undefined} */
  let player;
  const filter = h("div", { class: "row filter", tabindex: -1, hidden: true });
  const list = new PagedList({
    class: "entries changes",
    empty: t("changes-none"),
    fetchPage: (after) => moderator.tools.changes(after, { player }),
    draw: (change) => row(change, moderator),
  });

  /** @param {Author} author */
  async function showAuthor(author) {
    player = author.player;
    fill(
      filter,
      h("strong", {}, t("changes-by", { author: authorOf(author) })),
      button(t("revert-author"), () => revert({ player }, moderator), { class: "small" }),
      assign(barButton(author, moderator), { class: "small" }),
      button(t("changes-everyone"), showEveryone, { class: "small" }),
    );
    await list.reload();
    filter.hidden = false;
    filter.focus();
    filter.parentElement?.scrollIntoView({ block: "center" });
  }

  async function showEveryone() {
    player = undefined;
    await list.reload();
    filter.hidden = true;
    list.element.focus();
  }

  const element = h("div", { class: "sidebar" }, filter, list.element);
  return { element, refresh: () => list.refresh(), showAuthor };
}

/**
 * @param {Change} change
 * @param {Moderator} moderator
 */
function row(change, moderator) {
  const { id, kind, player, reverted_by, in_force, needs_rewording: survivor } = change;
  const mayRevert = reverted_by === null && (kind !== "revert" || in_force);
  return entry(
    change.summary,
    t("change-by", { kind, author: authorOf(change), time: dated(change.at) }),
    !in_force &&
      h(
        "span",
        { class: "tag" },
        reverted_by === null ? t("change-set-aside") : t("change-reverted"),
      ),
    survivor
      ? button(t("change-reword", { text: survivor.text }), () => rewordNode(survivor, moderator), {
          class: "danger",
        })
      : null,
    mayRevert && button(t("revert"), () => revert({ changes: [id] }, moderator)),
    mayRevert &&
      kind !== "revert" &&
      player !== null &&
      button(t("revert-author"), () => revert({ player }, moderator)),
    kind === "lesson" && player !== null && barButton({ ...change, player }, moderator),
  );
}

/**
 * Shows what a revert would do, and does it if the moderator agrees.
 * @param {Revert} which
 * @param {Moderator} moderator
 */
async function revert(which, moderator) {
  const { tools, changed } = moderator;
  const preview = await tools.revert({ ...which, dry_run: true });
  const count = preview.reverted.length;
  let report = preview;
  const isDone = await openDialog({
    title: hasEffect(preview) ? t("revert-title", { count }) : t("revert-nothing"),
    body: consequences(preview),
    confirm: hasEffect(preview) ? t("revert") : null,
    submit: async () => (report = await tools.revert(which)),
  });
  if (!isDone) return;
  // A colleague may have reverted the same changes since the preview.
  if (!hasEffect(report)) {
    await changed("");
    return warn(t("revert-late"));
  }
  const [survivor] = report.needs_rewording;
  await changed(t("reverted"), survivor && { node: survivor.id });
  if (survivor?.suggestion) await rewordNode(survivor, moderator);
}

/** @param {RevertReport} report */
function hasEffect({ reverted, opinions_removed, proposals_removed }) {
  return reverted.length + opinions_removed + proposals_removed > 0;
}

/**
 * Lists all that a revert would take back, set aside, skip and leave behind.
 * @param {RevertReport} report
 */
function consequences(report) {
  const { reverted, skipped, set_aside, needs_rewording, opinions_removed, proposals_removed } =
    report;
  const is_reinstating = reverted.some(({ kind }) => kind === "revert");
  return [
    // The page words the notice itself, since the server's notice speaks of the API.
    report.notice && h("p", { class: "caution" }, t("revert-switches", { is_reinstating })),
    excerpt(
      t("revert-takes"),
      reverted.map(({ summary }) => summary),
    ),
    excerpt(
      t("revert-sets-aside", { lessons: report.lessons_set_aside }),
      set_aside.map(({ summary }) => summary),
    ),
    excerpt(
      t("revert-skips"),
      skipped.map(({ reason }) => reason),
    ),
    excerpt(
      t("revert-keeps"),
      needs_rewording.map(({ text, suggestion }) =>
        suggestion ? t("revert-drops", { text, honest: suggestion.text }) : text,
      ),
    ),
    opinions_removed > 0 && h("p", {}, t("revert-opinions", { count: opinions_removed })),
    proposals_removed > 0 && h("p", {}, t("revert-proposals", { count: proposals_removed })),
  ];
}
