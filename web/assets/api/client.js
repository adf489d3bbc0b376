// Sends requests to the API. One that is safe to repeat is retried until it gets through.

/** @import { Problem as ProblemBody } from "parlor-api" */
import { t } from "../ui/words.js";
import { currentGuest, currentKey } from "./key.js";

/** How long a request may take, and how long a stream may be silent, before it is tried again. */
const TIMEOUT_MS = 45_000;
const FILE_TIMEOUT_MS = 600_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5_000;
/** The statuses of failures that may pass by themselves. */
const TRANSIENT_STATUSES = [0, 429, 502, 503, 504];

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {object} [body] The body, which is sent as JSON unless it is a file.
 * @property {boolean} [repeatable] Whether sending the request twice does no harm, as with a GET.
 * @property {boolean} [wantsFile] Whether the reply is a file, and not JSON.
 * @property {string | null} [key] A key to send in place of the user's, or null to send none.
 */

/** A refusal by the server or, with status 0, a failure to reach it. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {Partial<ProblemBody>} body
   */
  constructor(status, body) {
    super(body.detail ?? t("server-status", { status }));
    this.status = status;
    this.code = body.code;
    this.field = body.field;
    this.game = body.game;
    this.node = body.node;
    this.change = body.change;
    this.sheets = body.sheets;
    this.suggestions = body.suggestions;
    this.retryAfter = body.retry_after;
  }
}

export class Client {
  #connection;
  #stopRetrying;

  /**
   * @param {AbortSignal} signal Ends every request of this client.
   * @param {(trouble: string | null) => void} onTrouble Is told why requests are waiting, and is
   *   given null once none is.
   */
  constructor(signal, onTrouble) {
    this.signal = signal;
    this.#stopRetrying = signal;
    this.#connection = { onTrouble, requestsInTrouble: 0 };
  }

  /**
   * Returns a client that starts no request, and retries none, once a signal has aborted. A request
   * that is already on its way is still answered.
   * @param {AbortSignal} signal
   */
  until(signal) {
    const client = new Client(this.signal, this.#connection.onTrouble);
    client.#connection = this.#connection;
    client.#stopRetrying = AbortSignal.any([this.#stopRetrying, signal]);
    return client;
  }

  /**
   * @param {string} path
   * @param {Options["query"]} [query]
   */
  get(path, query) {
    return this.send("GET", path, { query });
  }

  /**
   * Sends a request, and resolves to its reply. A refusal is thrown as a `Problem`.
   * @param {string} method
   * @param {string} path What follows `/v1/`.
   * @param {Options} [options]
   * @returns {Promise<any>}
   */
  send(method, path, options = {}) {
    const { repeatable = method === "GET", body, wantsFile } = options;
    return this.#retry(repeatable ? TRANSIENT_STATUSES : [], async () => {
      const patience = body instanceof Blob || wantsFile ? FILE_TIMEOUT_MS : TIMEOUT_MS;
      const response = await this.#fetch(method, path, options, AbortSignal.timeout(patience));
      if (response.status === 204) return null;
      return (wantsFile ? response.blob() : response.json()).catch(() => this.#unreachable());
    });
  }

  /**
   * Reads a stream of server-sent events, reconnects whenever it breaks, and yields each event's
   * JSON. It uses `fetch` because `EventSource` cannot send a key, which must stay out of URLs.
   * @param {string} path
   * @param {() => Options["query"]} query Gives the query for each new connection.
   * @returns {AsyncGenerator<any>}
   */
  async *stream(path, query) {
    for (;;) {
      let hangUp = new AbortController();
      let silence = 0;
      const expectNews = () => {
        clearTimeout(silence);
        silence = setTimeout(() => hangUp.abort(), TIMEOUT_MS);
      };
      try {
        // Nobody is there to press a button again, so a stream also outlasts a fault in the server.
        const { body } = await this.#retry([...TRANSIENT_STATUSES, 500], () => {
          hangUp = new AbortController();
          expectNews();
          const over = AbortSignal.any([hangUp.signal, this.#stopRetrying]);
          return this.#fetch("GET", path, { query: query() }, over);
        });
        if (body) yield* eventsIn(body, expectNews);
      } finally {
        clearTimeout(silence);
        hangUp.abort();
      }
      await this.pause(FIRST_RETRY_MS);
    }
  }

  /**
   * Runs an attempt until it succeeds, or fails with a status that is not among `statuses`.
   * @template Reply
   * @param {number[]} statuses
   * @param {() => Promise<Reply>} attempt
   */
  async #retry(statuses, attempt) {
    const connection = this.#connection;
    let failures = 0;
    try {
      for (;;) {
        this.#stopRetrying.throwIfAborted();
        try {
          return await attempt();
        } catch (error) {
          if (!(error instanceof Problem && statuses.includes(error.status))) throw error;
          this.#stopRetrying.throwIfAborted();
          if (failures === 0) connection.requestsInTrouble += 1;
          connection.onTrouble(error.status === 429 ? t("server-busy") : t("connection-lost"));
          const backoff = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
          failures += 1;
          await this.pause(error.retryAfter ? error.retryAfter * 1000 : backoff);
        }
      }
    } finally {
      if (failures > 0 && --connection.requestsInTrouble === 0) connection.onTrouble(null);
    }
  }

  /** @param {number} milliseconds */
  async pause(milliseconds) {
    const over = AbortSignal.any([this.#stopRetrying, AbortSignal.timeout(milliseconds)]);
    if (!over.aborted) await new Promise((resolve) => over.addEventListener("abort", resolve));
    this.#stopRetrying.throwIfAborted();
  }

  /**
   * Sends a request once, and resolves as soon as a successful reply has begun.
   * @param {string} method
   * @param {string} path
   * @param {Options} options
   * @param {AbortSignal} timeout
   */
  async #fetch(method, path, { query = {}, body, key = currentKey()?.secret }, timeout) {
    // The URL is relative, so that the page also works under a proxy's path prefix.
    const url = new URL(`v1/${path}`, document.baseURI);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
    }
    const sendsFile = body instanceof Blob;
    const headers = new Headers();
    if (key) headers.set("Authorization", `Bearer ${key}`);
    if (body) headers.set("Content-Type", sendsFile ? "text/plain" : "application/json");

    const response = await fetch(url, {
      method,
      headers,
      body: sendsFile ? body : JSON.stringify(body),
      signal: AbortSignal.any([this.signal, timeout]),
    }).catch(() => this.#unreachable());
    if (response.ok) return response;
    // The server's own words for a bad key are meant for developers.
    if (response.status === 401 && key) {
      throw new Problem(401, { detail: currentGuest() ? t("guest-over") : t("key-revoked") });
    }
    // A proxy's error page is not JSON.
    throw new Problem(response.status, await response.json().catch(() => ({})));
  }

  /** @returns {never} */
  #unreachable() {
    this.signal.throwIfAborted();
    throw new Problem(0, { detail: t("server-unreachable") });
  }
}

/**
 * Yields the JSON of each event in a stream of Parlor's, until the stream ends or breaks.
 * @param {ReadableStream<BufferSource>} body
 * @param {() => void} onBytes Is called whenever anything arrives, a keep-alive comment included.
 */
async function* eventsIn(body, onBytes) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinishedLine = "";
  for (;;) {
    const text = (await reader.read().catch(() => null))?.value;
    if (text === undefined) return;
    onBytes();
    const lines = (unfinishedLine + text).split("\n");
    unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data:")) yield JSON.parse(line.slice("data:".length));
    }
  }
}

/**
 * Returns a handler for `catch` that turns a refusal with one of these statuses into null.
 * @param {number[]} statuses
 */
export function nullOn(...statuses) {
  return (/** @type {unknown} */ error) => {
    if (error instanceof Problem && statuses.includes(error.status)) return null;
    throw error;
  };
}
