// Decides which game of Mystery to show, and starts one where there is none.

/**
 * @import { MysteryGame, Tree } from "parlor-api"
 * @import { Games } from "../api/games.js"
 */
import { Problem } from "../api/client.js";
import { today, todaysTries } from "../api/dailies.js";
import { currentApp } from "../api/key.js";
import { savedGames } from "../api/saved-games.js";
import { treeAfter, zooAmong } from "../api/trees.js";
import { warn } from "../ui/notices.js";
import { LANGUAGE, t } from "../ui/words.js";

/**
 * Opens the game that a visit to the screen shows. A newcomer gets the daily game, and so does
 * someone whose last game was an earlier day's.
 * @param {Games<MysteryGame>} games
 * @param {Tree[]} trees
 * @param {{treeName: string, kind: "daily" | "free" | "last"}} wish
 */
export async function firstGame(games, trees, { treeName, kind }) {
  const last = await games.resume();
  const tree = treeName || nextTree(last, trees);
  if (kind === "daily") return dailyOrFree(games, tree);
  if (kind === "free" || treeName) return freeGame(games, tree);
  if (!last) return dailyOrFree(games, tree);

  // A game keeps the language that it began in, so only one that has been played outlasts a change.
  const isUntouched = last.version === 1;
  const isOutdated = isUntouched && last.language !== LANGUAGE;
  if (!last.daily) return isOutdated ? games.start({ tree }) : last;
  const isPast = last.daily !== today() && (isUntouched || last.result !== null);
  return isPast || isOutdated ? dailyOrFree(games, tree) : last;
}

/**
 * Opens today's game on a tree. Whoever has started it already gets the same game again.
 * @param {Games<MysteryGame>} games
 * @param {string} tree
 */
export async function dailyGame(games, tree) {
  const tried = () => todaysTries().find((it) => it.tree === tree);
  if (!tried()) {
    const game = await games.start({ tree, daily: true, date: today() }).catch(blameClock);
    // Another tab may have started the day's game at the same moment.
    if ((tried()?.id ?? game.id) === game.id) return game;
  }
  const game = await games.resume(tried()?.id);
  if (!game) throw new Problem(409, { code: "daily_played", detail: t("mystery-try-used") });
  return game;
}

/**
 * Opens today's game or, if the player cannot have it, says why and opens an ordinary one.
 * @param {Games<MysteryGame>} games
 * @param {string} tree
 */
async function dailyOrFree(games, tree) {
  try {
    return await dailyGame(games, tree);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code !== "daily_played" && error.field !== "date") throw error;
    warn(error.message);
    return freeGame(games, tree);
  }
}

/**
 * Goes back to the latest ordinary game on a tree that is under way, or else starts one.
 * @param {Games<MysteryGame>} games
 * @param {string} tree
 */
export async function freeGame(games, tree) {
  const saved = savedGames().find(
    ({ kind, app, daily, about }) =>
      kind === "mystery" && app === currentApp() && !daily && about[0] === tree,
  );
  const game = saved && (await games.resume(saved.id));
  return game && !game.result ? game : games.start({ tree });
}

/**
 * Chooses the tree for the game that follows another.
 * @param {MysteryGame | null} last
 * @param {Tree[]} trees
 */
export function nextTree(last, trees) {
  return last ? treeAfter(last.tree, last.language, trees) : zooAmong(trees);
}

/**
 * Rewords a refusal of the player's date, which the server words for developers.
 * @param {unknown} error
 * @returns {never}
 */
function blameClock(error) {
  if (error instanceof Problem && error.field === "date") error.message = t("mystery-wrong-date");
  throw error;
}
