// The caption in the middle of the table: what has just happened, and what the player can do next.

/** @import { GoFishGame } from "parlor-api" */
import { button, h } from "../ui/dom.js";
import { copyableLink } from "../ui/form.js";
import { listed, t } from "../ui/words.js";

const ROOM_IN_CHARACTERS = 170;
/** The reply to an ask has two sentences, as in "Go fish! You drew the nine of hearts." */
const SENTENCES_OF_A_REPLY = 2;

/**
 * @typedef {Record<"playAgain" | "playComputer" | "skip" | "deal", () => unknown>} CaptionHandlers
 */

/**
 * Builds the caption's content.
 * @param {GoFishGame} game
 * @param {number} receivedAt When the view arrived by `performance.now`, which stays right even if
 *   the device's clock is wrong.
 * @param {CaptionHandlers} handlers
 */
export function captionOf(game, receivedAt, handlers) {
  const message = h("p", { class: "message" }, shortened(game));
  if (game.result) return ending(game, message, handlers);
  const isMyTurn = game.actions.length > 0;
  const mayDeal =
    game.status === "waiting" && game.players.filter(({ joined }) => joined).length > 1;
  // The invitation goes in the fragment, which reaches no server's log.
  const link = new URL(`#/join/${game.table_invitation}`, location.href).href;
  return [
    message,
    game.table_invitation && copyableLink(link, t("link-label"), "gold"),
    mayDeal && button(t("deal-now"), handlers.deal),
    isMyTurn && h("p", { class: "cue" }, t("ask-cue", { has_choice: game.players.length > 2 })),
    game.seconds_left !== null &&
      countdown(receivedAt + game.seconds_left * 1000, isMyTurn ? null : handlers.skip),
  ];
}

/**
 * Builds the caption of a finished game.
 * @param {GoFishGame} game
 * @param {HTMLElement} message
 * @param {CaptionHandlers} handlers
 */
function ending(game, message, { playAgain, playComputer }) {
  const verdict = game.events.findLast(({ type }) => type === "ended")?.text;
  const others = game.players.filter(({ seat }) => seat !== game.seat);
  // If all the others have resigned they may well have gone, and a rematch would wait in vain.
  const isDeserted = others.every(({ resigned }) => resigned) && !rematchNews(game);
  const buttons = isDeserted
    ? [
        button(t("play-computer"), playComputer, { class: "gold" }),
        button(t("rematch-offer"), playAgain),
      ]
    : [button(t("play-again"), playAgain, { class: "gold" })];
  return [
    h("h2", {}, verdict ?? t("game-over")),
    message,
    h("div", { class: "row" }, ...buttons),
    h("p", { class: "cue rematch" }, rematchNews(game)),
  ];
}

/**
 * Says who is waiting for a rematch. The text is empty if nobody else is.
 * @param {GoFishGame} game
 */
export function rematchNews({ rematch, players, seat }) {
  const names = rematch.filter((asker) => asker !== seat).map((asker) => players[asker].name);
  return names.length > 0 ? t("rematch-asked", { names: listed(names), count: names.length }) : "";
}

/**
 * Shortens a message to fit the table. It keeps the reply to the player's own ask, and as much of
 * the end as there is room for. The log has the whole story.
 * @param {GoFishGame} game
 */
function shortened({ message, events: [first], seat }) {
  const rest = message.split(/(?<=[.!?]) /);
  const isReply = first?.type === "asked" && first.seat === seat;
  const reply = rest.splice(0, isReply ? SENTENCES_OF_A_REPLY : 0);
  const count = rest.length;
  while (rest.length > 1 && [...reply, ...rest].join(" ").length > ROOM_IN_CHARACTERS) rest.shift();
  return [...reply, ...(rest.length < count ? ["…"] : []), ...rest].join(" ");
}

/**
 * Builds the turn's clock.
 * @param {number} deadline
 * @param {(() => unknown) | null} skip Skips the turn. It is offered once the time is up.
 */
function countdown(deadline, skip) {
  const element = h("p", { class: "cue", role: "timer" });
  function tick() {
    const seconds = Math.ceil((deadline - performance.now()) / 1000);
    if (seconds > 0) {
      const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      element.textContent = t("time-left", { time });
      setTimeout(() => element.isConnected && tick(), 1000);
    } else if (skip) {
      element.replaceChildren(button(t("skip-turn"), skip, { class: "gold" }));
    } else {
      element.textContent = t("time-up");
    }
  }
  tick();
  return element;
}
