// The streak of daily games, and the wait for the next one.

/**
 * @import { MysteryGame, Player } from "parlor-api"
 * @import { Client } from "../api/client.js"
 */
import { storedStreak, timeToTomorrow, today } from "../api/dailies.js";
import { currentKey } from "../api/key.js";
import { button, fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const MINUTE_MS = 60_000;

/**
 * Finds the player's streak. The server keeps it for the holder of a token, who has a name there.
 * @param {Client} api
 */
export async function ownStreak(api) {
  const player = currentKey()?.token?.player;
  if (!player) return storedStreak().streak;
  /** @type {Player} */
  const { mystery } = await api.get(`players/${encodeURIComponent(player)}`);
  return mystery.streak;
}

/**
 * Builds the figures that follow a daily game: the streak, the best streak, and the time until the
 * next game. Once that game has come, a button takes the place of the time.
 * @param {MysteryGame} game
 * @param {() => unknown} playDaily
 */
export function dailyFigures(game, playDaily) {
  const { streak, best_streak } = game.streak === null ? storedStreak() : game;
  const next = h("div");
  const element = h(
    "div",
    { class: "streaks" },
    h("div", {}, ...figure(String(streak), t("mystery-streak"))),
    h("div", {}, ...figure(String(best_streak), t("mystery-best"))),
    next,
  );

  function countDown() {
    if (game.daily !== today()) {
      fill(next, button(t("mystery-today"), playDaily, { class: "gold" }));
      return;
    }
    const total = Math.ceil(timeToTomorrow() / MINUTE_MS);
    const wait = t("mystery-wait", { hours: Math.floor(total / 60), minutes: total % 60 });
    fill(next, ...figure(wait, t("mystery-next")));
    setTimeout(() => element.isConnected && countDown(), timeToTomorrow() % MINUTE_MS || MINUTE_MS);
  }

  countDown();
  return element;
}

/**
 * @param {string} value
 * @param {string} label
 */
function figure(value, label) {
  return [h("span", {}, label), " ", h("b", {}, value)];
}
