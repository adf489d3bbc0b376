// The lines that tell others how a game went, and the button that shares them.

/** @import { MysteryGame } from "parlor-api" */
import { copyText } from "../ui/clipboard.js";
import { button, h, isTouchScreen } from "../ui/dom.js";
import { announce, warn } from "../ui/notices.js";
import { t } from "../ui/words.js";

/**
 * @param {MysteryGame} game
 * @param {string} lines The result's `share`, to which this adds a link to the same kind of game.
 */
export function sharing({ daily, tree }, lines) {
  const fragment = `#/${daily ? "daily" : "mystery"}/${encodeURIComponent(tree)}`;
  const link = location.origin + location.pathname + fragment;
  const text = `${lines}\n${link}`;
  const preview = h("p", { class: "share-lines" }, `${lines}\n`, h("small", {}, link));
  const control = button(t("mystery-share"), share, { class: "primary" });

  async function share() {
    if (await offerToApps(text)) return;
    const select = () => getSelection()?.selectAllChildren(preview);
    if (!(await copyText(text, select))) return warn(t("mystery-uncopied"));
    control.textContent = t("link-copied");
    announce(t("mystery-copied"));
  }
  return { preview, control };
}

/**
 * Opens a phone's own menu for sharing, and resolves to whether the player has seen it.
 * @param {string} text
 */
async function offerToApps(text) {
  if (!navigator.share || !isTouchScreen()) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
