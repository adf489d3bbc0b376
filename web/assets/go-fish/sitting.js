// Runs one game for one seat: sends the player's moves, and shows every new version in order.

/**
 * @import { Event, GoFishGame } from "parlor-api"
 * @import { Client } from "../api/client.js"
 * @import { Games } from "../api/games.js"
 */
import { openDialog } from "../ui/dialog.js";
import { assign, button, catchFocus, h } from "../ui/dom.js";
import { announce, clearWarning } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { captionOf, rematchNews } from "./caption.js";
import { hasCompany } from "./new-game.js";
import { Replay } from "./replay.js";
import { Sidebar } from "./sidebar.js";
import { Table } from "./table.js";

/** At a timed table the clock runs during a replay, so a replay is cut short after this long. */
const TIMED_REPLAY_MS = 2_500;

/**
 * @typedef {object} Handlers
 * @property {() => Promise<void>} playAgain
 * @property {() => Promise<void>} playComputer
 * @property {() => Promise<void>} leave Gives up the seat at a table that has not been dealt.
 * @property {(game: GoFishGame) => Promise<void>} sitAgain Replaces this sitting with a new one.
 */

export class Sitting {
  #api;
  #games;
  #table;
  #sidebar;
  #handlers;
  #receivedAt = performance.now();
  #closed = new AbortController();
  #isMoving = false;
  #showing = Promise.resolve();
  /** @type {Replay | null} */
  #replay = null;
  #hurry = button(t("skip-ahead"), () => this.#replay?.hurry(), {
    class: "hurry small",
    hidden: true,
  });
  #hint = button(t("hint"), () => this.#showHint());
  #resign = button(t("resign"), () => this.#offerResignation());
  #hiddenName = h("p", { class: "caution", hidden: true }, t("name-hidden"));
  controls = [this.#hint, this.#resign];

  /**
   * @param {Client} api
   * @param {Games<GoFishGame>} games
   * @param {GoFishGame} game
   * @param {Event[]} history
   * @param {Handlers} handlers
   */
  constructor(api, games, game, history, handlers) {
    this.game = game;
    this.#api = api;
    this.#games = games;
    this.#handlers = handlers;
    this.#table = new Table(game, (action) => this.#move(action.move, action.body));
    this.#table.element.append(this.#hurry);
    this.#sidebar = new Sidebar(game);
    this.element = h(
      "div",
      { class: "go-fish" },
      this.#hiddenName,
      this.#table.element,
      this.#sidebar.element,
    );
    for (const event of history) this.#sidebar.record(game, event);
    this.#draw();
    if (hasCompany(game)) this.#follow();
  }

  /** Stops following the table. A browser allows only six connections to a server. */
  close() {
    this.#closed.abort();
  }

  /** Shows the moves that have been made in another tab. */
  async catchUp() {
    if (!this.game.result) await this.#receive(await this.#games.since(this.game));
  }

  /** Shows the other people's moves as they are made, and then their wishes for a rematch. */
  async #follow() {
    for await (const next of this.#games.until(this.#closed.signal).follow(this.game)) {
      await this.#receive(next);
    }
  }

  /**
   * @param {string} move
   * @param {object} [body]
   */
  async #move(move, body) {
    if (this.#isMoving) return;
    this.#isMoving = true;
    clearWarning();
    this.#table.hand.draw(this.game.hand, false);
    let next;
    try {
      next = (await this.#games.move(this.game, move, body)).game;
    } catch (error) {
      this.#draw();
      throw error;
    } finally {
      this.#isMoving = false;
    }
    await this.#receive(next);
  }

  /**
   * Queues a view to be shown. A version may come twice: as a move's reply, and from the stream.
   * @param {GoFishGame} next
   */
  #receive(next) {
    const receivedAt = performance.now();
    const shown = this.#showing.then(() => this.#show(next, receivedAt));
    this.#showing = shown.catch(() => this.#draw());
    return shown;
  }

  /**
   * @param {GoFishGame} next
   * @param {number} receivedAt
   */
  async #show(next, receivedAt) {
    const before = this.game;
    if (next.version < before.version || this.#closed.signal.aborted) return;
    if (next.version === before.version) return this.#showRematch(next);
    // An early deal drops the empty seats, so the table has to be built again.
    if (next.players.length !== before.players.length) return this.#handlers.sitAgain(next);
    const hasGap = next.events[0]?.version > before.version + 1;
    const isForeign = (await this.#games.translated(next)) !== next;
    const game = hasGap || isForeign ? await this.#games.since(before) : next;

    const replay = (this.#replay = new Replay(this.#table, before));
    if (game.deadline)
      setTimeout(() => replay.hurry(), receivedAt + TIMED_REPLAY_MS - performance.now());
    // Until the deal there are no hands for cards to leave.
    if (before.status === "waiting") replay.hurry();
    this.#hurry.hidden = false;
    for (const event of game.events.filter(({ version }) => version > before.version)) {
      if (!this.element.isConnected) return;
      await replay.play(event);
      this.#sidebar.record(game, event);
    }
    this.#replay = null;
    this.#hurry.hidden = true;
    this.game = game;
    this.#receivedAt = receivedAt;
    this.#draw();
    const again = game.result && this.element.querySelector(".caption button");
    if (again instanceof HTMLElement) again.focus();
    else catchFocus(this.#table.hand.element);
  }

  /**
   * Shows a change in who wants a rematch, which makes no new version.
   * @param {GoFishGame} next
   */
  #showRematch({ rematch }) {
    if (String(rematch) === String(this.game.rematch)) return;
    this.game = { ...this.game, rematch };
    const hadFocus = this.#table.element.contains(document.activeElement);
    this.#draw(rematchNews(this.game));
    if (hadFocus) catchFocus(this.element.querySelector(".caption button"));
  }

  /** @param {string} news What a screen reader is to say. */
  #draw(news = this.game.message) {
    const game = this.game;
    const handlers = {
      ...this.#handlers,
      skip: () => this.#move("skips"),
      deal: () => this.#move("start"),
    };
    this.#table.hush();
    this.#table.draw(game);
    this.#sidebar.draw(game);
    this.#table.caption(...captionOf(game, this.#receivedAt, handlers));
    assign(this.element, { "data-version": game.version });
    this.#hint.disabled = game.actions.length === 0;
    this.#resign.disabled = game.result !== null || game.players[game.seat].resigned;
    this.#hiddenName.hidden = !game.name_hidden || !hasCompany(game);
    announce(news);
  }

  async #showHint() {
    if (this.#isMoving || this.#replay) return;
    // The hint is for the game as the server has it, and another tab may have moved.
    await this.catchUp();
    const game = this.game;
    if (game.actions.length === 0) return;
    const hint = await this.#api.get(`go-fish/games/${game.id}/hint`);
    if (game !== this.game || this.#replay) return;
    this.#table.showHint(hint);
    announce(hint.reason);
  }

  async #offerResignation() {
    if (this.game.status === "waiting") {
      const question = { title: t("leave-title"), confirm: t("saved-leave") };
      const body = [h("p", {}, t("leave-seat-effect"))];
      return openDialog({ ...question, body, submit: this.#handlers.leave });
    }
    const body = [h("p", {}, t("resign-effect"))];
    if (await openDialog({ title: t("resign-title"), body, confirm: t("resign") })) {
      // A resignation holds whatever has happened meanwhile, so it expects no version.
      const { game } = await this.#games.move(this.game, "resign", { expected_version: null });
      await this.#receive(game);
    }
  }
}
