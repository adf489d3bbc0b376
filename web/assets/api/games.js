// Starts, resumes and plays a game of any kind.

/**
 * @import { Client } from "./client.js"
 * @import { Game, Kind } from "./saved-games.js"
 */
import { LANGUAGE } from "../ui/words.js";
import { nullOn, Problem } from "./client.js";
import { closeGame, forgetGame, openGameId, saveGame, setOpenGame } from "./saved-games.js";
import { read, write } from "./storage.js";

/** Makes a random key. A page that is served over plain HTTP has no `crypto.randomUUID`. */
function newIdempotencyKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Returns the idempotency key of a join whose reply never came, and the names that it was sent
 * with. Sending it again finds the seat that it may have taken.
 * @param {string} invitation
 * @returns {{key: string, names: (string | null)[]} | null}
 */
export function unansweredJoin(invitation) {
  return JSON.parse(read("sessionStorage", `joining.${invitation}`) ?? "null");
}

/** @template {Game} View */
export class Games {
  #api;
  #kind;

  /**
   * @param {Client} api
   * @param {Kind} kind
   */
  constructor(api, kind) {
    this.#api = api;
    this.#kind = kind;
  }

  /**
   * Returns the same games, through a client that stops retrying once a signal has aborted.
   * @param {AbortSignal} signal
   * @returns {Games<View>}
   */
  until(signal) {
    return new Games(this.#api.until(signal), this.#kind);
  }

  /**
   * Fetches a game and makes it this tab's, if the server still has it.
   * @param {string | null} id The default is the game that this tab last played.
   */
  async resume(id = openGameId(this.#kind)) {
    const view = id ? await this.find(id) : null;
    return view && this.#open(view);
  }

  /**
   * Fetches a game. If the server does not have it, forgets the game and resolves to null.
   * @param {string} id
   */
  async find(id) {
    const view = await this.#get(id).catch(nullOn(404));
    if (!view) forgetGame(id);
    return view;
  }

  /** @param {object} options */
  async start(options) {
    return this.#open(await this.#post("games", { language: LANGUAGE, ...options }));
  }

  /**
   * Takes a seat by an invitation.
   * @param {string} invitation
   * @param {string | null} name
   */
  async join(invitation, name) {
    const { key, names: earlier } = unansweredJoin(invitation) ?? {
      key: newIdempotencyKey(),
      names: [],
    };
    const names = [...new Set([name, ...earlier])];
    write("sessionStorage", `joining.${invitation}`, JSON.stringify({ key, names }));
    for (;;) {
      const body = { invitation, display_name: names.shift(), language: LANGUAGE };
      try {
        const view = await this.#post("joins", { ...body, idempotency_key: key }, invitation);
        write("sessionStorage", `joining.${invitation}`, null);
        return this.#open(view);
      } catch (error) {
        // A mismatch means that the join got through under one of the earlier names.
        const isMismatch = error instanceof Problem && error.code === "idempotency_mismatch";
        if (!isMismatch || names.length === 0) throw error;
      }
    }
  }

  /**
   * Takes this person's seat at the table that follows a finished one.
   * @param {View} view
   */
  async rematch(view) {
    return this.#open(await this.#post(`games/${view.id}/rematch`, {}));
  }

  /**
   * Makes a move exactly once. If the game has moved on, resolves to the game as it stands.
   * @param {View} view
   * @param {string} move
   * @param {object} [body]
   * @returns {Promise<{game: View, isMade: boolean}>}
   */
  async move(view, move, body = {}) {
    try {
      const guarded = { expected_version: view.version, ...body };
      return { game: await this.#post(`games/${view.id}/${move}`, guarded), isMade: true };
    } catch (error) {
      const game = /** @type {View | undefined} */ (error instanceof Problem && error.game);
      if (!game || game.version <= view.version) throw error;
      saveGame(this.#kind, game);
      return { game, isMade: false };
    }
  }

  /**
   * Resigns from a game, unless it is over or gone already, and never shows it again.
   * @param {string} id
   */
  async leave(id) {
    await this.#post(`games/${id}/resign`, {}).catch(nullOn(404, 409));
    forgetGame(id);
    closeGame(this.#kind, id);
  }

  /**
   * Fetches a game, with all the events that came after a version.
   * @param {View} view
   * @param {number} version
   */
  since(view, version = view.version) {
    return this.#get(view.id, { after_version: version });
  }

  /**
   * Yields a table whenever someone moves, or asks for a rematch.
   * @param {View} view
   * @returns {AsyncGenerator<View>}
   */
  async *follow({ id, version }) {
    const path = `${this.#kind}/games/${id}/events`;
    for await (const view of this.#api.stream(path, () => ({ after_version: version }))) {
      version = view.version;
      saveGame(this.#kind, view);
      yield view;
    }
  }

  /**
   * Returns a table in the page's language, and first switches the seat to it if need be.
   * @param {View} view
   * @returns {Promise<View>}
   */
  async translated(view) {
    if (!("language" in view) || view.language === LANGUAGE) return view;
    const options = { body: { language: LANGUAGE }, repeatable: true };
    return this.#api.send("PATCH", `${this.#kind}/games/${view.id}`, options);
  }

  /**
   * @param {string} id
   * @param {Record<string, number>} [query]
   * @returns {Promise<View>}
   */
  async #get(id, query) {
    const view = await this.#api.get(`${this.#kind}/games/${id}`, query);
    saveGame(this.#kind, view);
    return view;
  }

  /**
   * Posts a request with an idempotency key, which makes it safe to retry.
   * @param {string} path
   * @param {object} fields
   * @param {string} [invitation]
   * @returns {Promise<View>}
   */
  async #post(path, fields, invitation) {
    const body = { idempotency_key: newIdempotencyKey(), ...fields };
    const view = await this.#api.send("POST", `${this.#kind}/${path}`, { body, repeatable: true });
    saveGame(this.#kind, view, invitation);
    return view;
  }

  /** @param {View} view */
  #open(view) {
    setOpenGame(this.#kind, view.id);
    return view;
  }
}
