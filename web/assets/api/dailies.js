// Remembers this browser's daily games of Mystery. The server cannot tell players with no name
// apart, so their one try and their streak are kept here.

/** @import { MysteryGame } from "parlor-api" */
import { ownName } from "./key.js";
import { read, write } from "./storage.js";

/**
 * @typedef {{date: string, tree: string, id: string, isOver: boolean}} Try
 * @typedef {{tries: Try[], solved: string[]}} Dailies `solved` holds dates, in order.
 */

const DAY_MS = 86_400_000;

/** Returns the player's own date, as in `2026-03-14`. */
export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Returns how many milliseconds are left until the player's own midnight. */
export function timeToTomorrow() {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** Lists the daily games that were started today, of which there is one for each tree. */
export function todaysTries() {
  return dailies().tries.filter(({ date }) => date === today());
}

/** Whether a daily game has been played to its end today, on any tree. */
export function hasPlayedToday() {
  return todaysTries().some(({ isOver }) => isOver);
}

/**
 * Records a game if it is a daily one. Only the first game of a date on a tree counts.
 * @param {MysteryGame} game
 */
export function recordDaily({ daily: date, tree, id, result }) {
  if (!date) return;
  const { tries, solved } = dailies();
  const first = tries.find((it) => it.date === date && it.tree === tree);
  if (first && (first.id !== id || first.isOver)) return;
  // A traveller's date can go back by a day.
  const others = tries.filter((it) => it !== first && it.date >= dayBefore(today()));
  const dates = new Set(result?.reason === "solved" ? [...solved, date] : solved);
  // A game whose secret a moderator has removed is neither a try nor a loss.
  const counted = result?.reason === "secret_removed" ? [] : [{ date, tree, id, isOver: !!result }];
  const next = { tries: [...others, ...counted], solved: [...dates].sort() };
  write("localStorage", ownName("dailies"), JSON.stringify(next));
}

/** Counts the dates in a row that were solved. A streak lasts until a day is lost or missed. */
export function storedStreak() {
  let [run, best, last] = [0, 0, ""];
  for (const date of dailies().solved) {
    run = last === dayBefore(date) ? run + 1 : 1;
    best = Math.max(best, run);
    last = date;
  }
  const due = hasPlayedToday() ? today() : dayBefore(today());
  return { streak: last >= due ? run : 0, best_streak: best };
}

/** @returns {Dailies} */
function dailies() {
  const stored = read("localStorage", ownName("dailies"));
  return stored ? JSON.parse(stored) : { tries: [], solved: [] };
}

/** @param {string} date */
function dayBefore(date) {
  return dateAt(Date.parse(date) - DAY_MS);
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().split("T")[0];
}
