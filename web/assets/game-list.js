// The list of games in progress, with a way back to each.

/**
 * @import { Client } from "./api/client.js"
 * @import { SavedGame } from "./api/saved-games.js"
 */
import { Games } from "./api/games.js";
import { currentApp, PUBLIC_APP } from "./api/key.js";
import { forgetGame, savedGames, setOpenGame } from "./api/saved-games.js";
import { openDialog } from "./ui/dialog.js";
import { button, fill, h } from "./ui/dom.js";
import { warn } from "./ui/notices.js";
import { entry } from "./ui/paged-list.js";
import { LANGUAGE, listed, longDate, t } from "./ui/words.js";

/** The time has seconds, which tell apart two games that are otherwise alike. */
const TIMES = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "medium" });

/** The games that have been checked with the server since the page loaded. */
const checked = new Set();

/**
 * Builds the list from what the browser remembers, and then drops the games that have ended.
 * @param {Client} api
 * @param {string} [shown] The id of the game that is on the screen.
 */
export function gameList(api, shown) {
  const element = h("section", { class: "panel saved", "aria-busy": "true" });

  const others = () => savedGames().filter(({ id }) => id !== shown);

  async function refresh() {
    for (const { kind, id, app, version, invitation } of others()) {
      // A table of friends moves on by itself, so it is checked every time.
      if (app !== currentApp() || (checked.has(id) && !invitation)) continue;
      const view = await new Games(api, kind).find(id);
      checked.add(id);
      if (view?.version !== version || view.result) draw();
    }
  }

  function draw() {
    const rows = others().map(row);
    element.hidden = rows.length === 0;
    fill(element, h("h2", {}, t("saved-title")), h("ul", { class: "entries" }, ...rows));
  }

  /** @param {SavedGame} game */
  function row(game) {
    const { app } = game;
    const title = titleOf(game);
    if (app === currentApp()) {
      const back = button(t("saved-return"), () => goBack(game));
      return entry(
        title,
        progressOf(game),
        back,
        button(t("saved-leave"), () => leave(game)),
      );
    }
    const need = app === PUBLIC_APP ? t("saved-needs-no-key") : t("saved-needs-key", { app });
    return entry(
      title,
      need,
      button(t("saved-forget"), () => forget(game)),
    );
  }

  /** @param {SavedGame} game */
  async function goBack(game) {
    if (await new Games(api, game.kind).find(game.id)) return returnTo(game);
    warn(t("saved-gone"));
    draw();
  }

  /** @param {SavedGame} game */
  async function leave({ kind, id }) {
    await openDialog({
      title: t("leave-title"),
      body: [h("p", {}, t("leave-effect"))],
      confirm: t("saved-leave"),
      submit: () => new Games(api, kind).leave(id),
    });
    draw();
  }

  /** @param {SavedGame} game */
  async function forget({ id }) {
    await openDialog({
      title: t("leave-title"),
      body: [h("p", {}, t("forget-effect"))],
      confirm: t("saved-forget"),
      submit: () => forgetGame(id),
    });
    draw();
  }

  draw();
  refresh().finally(() => (element.ariaBusy = null));
  return element;
}

/** @param {SavedGame} game */
function titleOf({ kind, about, daily }) {
  if (kind === "go-fish") return t("saved-go-fish", { names: listed(about) });
  const [tree] = about;
  if (kind === "animals") return t("saved-animals", { tree });
  return daily ? t("saved-daily", { tree, date: longDate(daily) }) : t("saved-mystery", { tree });
}

/**
 * Says where a game stands and when it began.
 * @param {SavedGame} game
 */
function progressOf({ state, prompt, turnsLeft, since }) {
  const began = since && t("saved-since", { time: TIMES.format(since) });
  const turns = turnsLeft && t("mystery-turns-left", { count: turnsLeft });
  return [state && t("saved-state", { state }), prompt, turns, began].filter(Boolean).join(" · ");
}

/**
 * Resolves to whether a new game may take this one's place. It asks if this one is under way.
 * @param {{history: unknown[], result: unknown}} game
 */
export async function mayReplace({ history, result }) {
  if (history.length === 0 || result) return true;
  const body = [h("p", {}, t("restart-effect"))];
  return openDialog({ title: t("restart-title"), body, confirm: t("new-game") });
}

/**
 * Shows a saved game on its screen.
 * @param {SavedGame} game
 */
export function returnTo({ kind, id }) {
  setOpenGame(kind, id);
  if (location.hash === `#/${kind}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = `#/${kind}`;
}
