// The dialog that chooses a new game's rules, opponents and time limit.

/** @import { GoFishGame } from "parlor-api" */
import { currentGuest } from "../api/key.js";
import { recall, remember } from "../api/storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choices, entered, field, select } from "../ui/form.js";
import { t } from "../ui/words.js";

const MOST_OPPONENTS = 5;
const RULES = [
  { value: "pairs", label: t("rules-pairs"), detail: t("rules-pairs-detail") },
  { value: "books", label: t("rules-books"), detail: t("rules-books-detail") },
];
const OPPONENTS = ["easy", "normal", "expert", "human"].map((kind) => [
  kind,
  t("opponent-kind", { kind }),
]);
/** The time limits on offer, in seconds. Zero means no limit. */
const TIME_LIMITS = [0, 30, 120, 600];

/**
 * Whether a table has a seat for another person.
 * @param {GoFishGame} game
 */
export function hasCompany(game) {
  return game.players.some(({ seat, kind }) => kind === "human" && seat !== game.seat);
}

/**
 * Returns the options for another game like this one.
 * @param {GoFishGame} game
 */
export function optionsLike(game) {
  const opponents = game.players.filter(({ seat }) => seat !== game.seat).map(({ kind }) => kind);
  return { rules: game.rules, opponents, turn_seconds: game.turn_seconds };
}

/**
 * Returns the options for a game like this one with no other people in it.
 * @param {GoFishGame} game
 */
export function soloOptions(game) {
  return hasCompany(game) ? { rules: game.rules } : optionsLike(game);
}

/** Builds the field for the player's name. A guest has none, since the token carries the name. */
export function nameField() {
  const input = h("input", {
    name: "display_name",
    value: recall("name"),
    autocomplete: "nickname",
  });
  return !currentGuest() && field(t("name"), input, t("name-hint"));
}

/**
 * Keeps a form's name for the next table. Call it only once the server has accepted the name.
 * @param {FormData} values
 */
export function rememberName(values) {
  if (values.has("display_name")) remember("name", entered(values, "display_name") ?? null);
}

/** @param {number} seconds */
function limitOption(seconds) {
  if (seconds === 0) return ["", t("limit-none")];
  const isMinutes = seconds >= 120 && seconds % 60 === 0;
  const label = isMinutes
    ? t("limit-minutes", { count: seconds / 60 })
    : t("limit-seconds", { count: seconds });
  return [String(seconds), label];
}

/**
 * Opens the dialog, filled in like the current game.
 * @param {GoFishGame} current
 * @param {(options: object, edited: AbortSignal) => Promise<void>} start
 */
export function chooseGame(current, start) {
  const last = optionsLike(current);
  const seats = Array.from({ length: MOST_OPPONENTS }, (_, index) => {
    const options = index === 0 ? OPPONENTS : [["", t("opponent-none")], ...OPPONENTS];
    return select({ name: "opponents" }, options, last.opponents[index]);
  });
  const seatFields = seats.map((seat, index) => field(t("opponent", { number: index + 1 }), seat));
  // A game against the computer has no limit, so the last table's limit stands.
  const seconds = Number(hasCompany(current) ? last.turn_seconds : recall("limit"));
  const limits = [...new Set([...TIME_LIMITS, seconds])].sort((a, b) => a - b).map(limitOption);
  const limit = field(t("limit"), select({ name: "turn_seconds" }, limits, String(seconds || "")));
  const forFriends = h("div", { class: "columns" }, nameField(), limit);
  const chosen = () => seats.map((seat) => seat.value).filter(Boolean);

  function showWhatApplies() {
    const lastTaken = seats.findLastIndex((seat) => seat.value);
    seatFields.forEach((element, index) => (element.hidden = index > lastTaken + 1));
    forFriends.hidden = !chosen().includes("human");
  }
  for (const seat of seats) seat.addEventListener("change", showWhatApplies);
  showWhatApplies();

  return openDialog({
    title: t("new-go-fish"),
    body: [
      choices(t("rules"), { name: "rules" }, RULES, last.rules),
      ...seatFields,
      forFriends,
      hasCompany(current) &&
        !current.result &&
        h("p", { class: "aside" }, t("new-go-fish-resigns")),
    ],
    confirm: t("deal"),
    async submit(values, edited) {
      const options = { rules: entered(values, "rules"), opponents: chosen() };
      if (forFriends.hidden) return start(options, edited);
      const display_name = entered(values, "display_name");
      const turn_seconds = Number(entered(values, "turn_seconds")) || undefined;
      await start({ ...options, display_name, turn_seconds }, edited);
      rememberName(values);
      remember("limit", String(turn_seconds ?? 0));
    },
  });
}
