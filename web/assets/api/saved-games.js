// Remembers this browser's games in progress. A game's id is the only way into it, so losing the id
// loses the seat.

/** @import { AnimalsGame, GoFishGame, MysteryGame } from "parlor-api" */
import { recordDaily } from "./dailies.js";
import { currentApp, guestId, ownName } from "./key.js";
import { read, recall, remember, write } from "./storage.js";

/**
 * @typedef {"go-fish" | "animals" | "mystery"} Kind
 * @typedef {AnimalsGame | GoFishGame | MysteryGame} Game
 *
 * @typedef {object} SavedGame
 * @property {Kind} kind
 * @property {string} id
 * @property {string} app
 * @property {string} [guest] The guest whose game it is.
 * @property {number} version
 * @property {string[]} about The other players' names, or the tree's name.
 * @property {string | null} invitation The invitation that leads to the game's table.
 * @property {number} [since] When the game was first saved, in milliseconds.
 * @property {string} [state] A table's state is `waiting`, `own-turn` or `their-turn`.
 * @property {string | null} [prompt] What a game of Animals is asking.
 * @property {string | null} [daily] The date of a daily game of Mystery.
 * @property {number} [turnsLeft] How many turns a game of Mystery has left.
 */

/** Lists the games in progress, latest first. A guest's games are listed for that guest alone. */
export function savedGames() {
  return allGames().filter(({ guest }) => guest === guestId());
}

/**
 * Whether there is nothing left for this player to do in a game.
 * @param {Game} view
 */
export function isOver(view) {
  const own = "players" in view ? view.players[view.seat] : null;
  return view.result !== null || (own !== null && (own.resigned || !own.joined));
}

/**
 * Keeps a game on the list for as long as leaving it would lose something.
 * @param {Kind} kind
 * @param {Game} view
 * @param {string} [joinedBy] The invitation that gave this seat.
 */
export function saveGame(kind, view, joinedBy) {
  if ("daily" in view) recordDaily(view);
  if (isOver(view)) return forgetGame(view.id);
  if (view.version === 1 && view.status !== "waiting") return;

  const games = allGames();
  const old = games.find(({ id }) => id === view.id);
  if (old && old.version >= view.version) return;
  const saved = {
    kind,
    id: view.id,
    app: currentApp(),
    guest: guestId(),
    version: view.version,
    invitation: joinedBy ?? old?.invitation ?? ("players" in view ? view.table_invitation : null),
    since: old?.since ?? Date.now(),
    ...describe(view),
  };
  store([saved, ...games.filter((game) => game !== old)]);
}

/** @param {Game} view */
function describe(view) {
  if ("daily" in view) return { about: [view.tree], daily: view.daily, turnsLeft: view.turns_left };
  if ("prompt" in view) return { about: [view.tree], prompt: view.prompt };
  const { players, seat, turn } = view;
  return {
    about: players.filter((player) => player.seat !== seat).map(({ name }) => name),
    state: turn === null ? "waiting" : turn === seat ? "own-turn" : "their-turn",
  };
}

/** @param {string} id */
export function forgetGame(id) {
  const games = allGames();
  if (games.some((game) => game.id === id)) store(games.filter((game) => game.id !== id));
  remember(draftName(id), null);
}

/**
 * Returns the name under which a game's half-typed lesson is stored.
 * @param {string} id
 */
export function draftName(id) {
  return `draft.${id}`;
}

/**
 * Returns the id of the game that this tab shows. Each app and each guest has its own open game, so
 * a change of key loses none.
 * @param {Kind} kind
 */
export function openGameId(kind) {
  return recall(ownName(kind));
}

/**
 * @param {Kind} kind
 * @param {string} id
 */
export function setOpenGame(kind, id) {
  remember(ownName(kind), id);
}

/**
 * Stops showing a game, so that its screen starts a new one.
 * @param {Kind} kind
 * @param {string} id
 */
export function closeGame(kind, id) {
  if (openGameId(kind) === id) remember(ownName(kind), null);
}

/**
 * Calls back whenever a game may have moved on in another tab.
 * @param {AbortSignal} signal
 * @param {() => unknown} check
 */
export function onPlayElsewhere(signal, check) {
  const checkIfSeen = () => document.hidden || check();
  addEventListener("storage", ({ key }) => key === "parlor.games" && checkIfSeen(), { signal });
  document.addEventListener("visibilitychange", checkIfSeen, { signal });
}

/** @returns {SavedGame[]} */
function allGames() {
  return JSON.parse(read("localStorage", "games") ?? "[]");
}

/** @param {object[]} games */
function store(games) {
  write("localStorage", "games", JSON.stringify(games));
}
