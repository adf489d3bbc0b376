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
    draw: ({ player, at, is_address }) =>
      entry(
        player,
        is_address ? `${t("bar-address")} · ${dated(at)}` : dated(at),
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
    const { is_address, proposals_removed: count = 0 } = await tools.previewBar(player);
    const isDone = await openDialog({
      title: is_address ? t("bar-address-title") : t("bar-title", { player: authorOf(author) }),
      body: [
        is_address && h("p", { class: "caution" }, t("bar-address-effect", { player })),
        h("p", {}, t("bar-effect")),
        h("p", { class: count > 0 && "caution" }, t("bar-rejects", { count })),
      ],
      confirm: t("bar"),
      submit: () => tools.setBarred(player, true),
    });
    if (isDone) await changed(t("barred"));
  });
}
