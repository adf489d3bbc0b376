// Barring a player from teaching a tree, and the list of those who are barred.

/** @import { Moderator } from "./moderator.js" */
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { entry, PagedList } from "../ui/paged-list.js";
import { dated, t } from "../ui/words.js";
import { authorOf } from "./moderator.js";

/**
 * Makes the list of barred players, each with a button that lifts the bar.
 * @param {Moderator} moderator
 */
export function barList({ tools, changed }) {
  /** @param {string} player */
  async function lift(player) {
    await tools.setBarred(player, false);
    await changed(t("bar-lifted"));
  }
  return new PagedList({
    class: "entries bars",
    empty: t("bars-none"),
    fetchPage: (after) => tools.bars(after),
    draw: ({ player, at }) =>
      entry(
        player,
        dated(at),
        button(t("bar-lift"), () => lift(player)),
      ),
  });
}

/**
 * Makes the button that bars an author, after saying what that does.
 * @param {{player: string, display_name: string | null}} author
 * @param {Moderator} moderator
 */
export function barButton(author, { tools, changed }) {
  const { player } = author;
  return button(t("bar"), async () => {
    const isDone = await openDialog({
      title: t("bar-title", { player: authorOf(author) }),
      body: [h("p", {}, t("bar-effect"))],
      confirm: t("bar"),
      submit: () => tools.setBarred(player, true),
    });
    if (isDone) await changed(t("barred"));
  });
}
