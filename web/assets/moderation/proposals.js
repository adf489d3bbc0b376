// The queue of lessons that wait for review, with the dialogs that approve and reject them.

/**
 * @import { Proposal } from "parlor-api"
 * @import { Problem } from "../api/client.js"
 * @import { Moderator, Target } from "./moderator.js"
 */
import { YES_OR_NO } from "../animals/lesson.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { choices, field } from "../ui/form.js";
import { entry, PagedList } from "../ui/paged-list.js";
import { dated, t } from "../ui/words.js";
import { barButton } from "./bars.js";
import { textInput } from "./edits.js";
import { authorOf, unlessGone } from "./moderator.js";

/** @param {Moderator} moderator */
export function proposalList(moderator) {
  return new PagedList({
    class: "entries proposals",
    empty: t("proposals-none"),
    fetchPage: (after) => moderator.tools.proposals(after),
    draw: (proposal) =>
      entry(
        wording(proposal),
        [rivalOf(proposal), authorOf(proposal), dated(proposal.at)].filter(Boolean).join(" · "),
        button(t("approve"), () => approve(proposal, moderator)),
        button(t("reject"), () => reject(proposal, moderator)),
        barButton(proposal, moderator),
      ),
  });
}

/**
 * Puts a lesson on one line, as in "cod · Is it small? yes".
 * @param {Proposal} proposal
 */
function wording({ animal, question, answer }) {
  return question && answer ? `${animal} · ${question} ${t("answer-tag", { answer })}` : animal;
}

/**
 * Names the wrong guess that a lesson's question must tell from its animal, if there was one.
 * @param {Proposal} proposal
 */
function rivalOf({ guess }) {
  return guess ? t("proposal-guess", { guess }) : undefined;
}

/**
 * Lets the moderator correct a lesson, and then teaches it.
 * @param {Proposal} proposal
 * @param {Moderator} moderator
 */
async function approve({ id, animal, question, answer, guess }, moderator) {
  /** @type {Target | undefined} */
  let taught;
  const isDone = await openDialog({
    title: t("approve-title"),
    body: [
      field(t("term-name"), textInput("animal", animal), t("approve-hint")),
      question &&
        field(
          t("term-question"),
          textInput("question", question),
          guess ? t("approve-separates", { guess }) : undefined,
        ),
      question && choices(t("approve-answer"), { name: "answer" }, YES_OR_NO, answer),
    ],
    confirm: t("approve"),
    async submit(values) {
      const approval = moderator.tools.approve(id, Object.fromEntries(values));
      const { node } = await unlessGone(moderator, approval, whoWasQuicker);
      taught = node ? { node: node.id } : undefined;
    },
  });
  if (isDone) await moderator.changed(t("approved"), taught);
}

/**
 * @param {Proposal} proposal
 * @param {Moderator} moderator
 */
async function reject(proposal, moderator) {
  const isDone = await openDialog({
    title: t("reject-title"),
    body: [h("p", { dir: "auto" }, wording(proposal))],
    confirm: t("reject"),
    submit: () =>
      unlessGone(moderator, moderator.tools.delete(`/proposals/${proposal.id}`), whoWasQuicker),
  });
  if (isDone) await moderator.changed(t("rejected"));
}

/**
 * Says what a colleague has done with a lesson that is not waiting any more.
 * @param {Problem} problem
 */
function whoWasQuicker({ change }) {
  return t("proposal-gone", { is_approved: change !== undefined });
}
