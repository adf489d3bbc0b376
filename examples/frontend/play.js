// The browser's part: it signs in at your server, and then plays at Parlor directly.

/** @import { GoFishGame } from "parlor-api" */

/** @typedef {{parlor: string, token: string, game?: string}} Session */

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const form = /** @type {HTMLFormElement} */ (find("form"));

/**
 * Posts to a URL. A refusal is thrown with its `detail`, which is fit to show.
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function post(url, options) {
  find("#error").textContent = "";
  const reply = await fetch(url, { method: "POST", ...options });
  const body = await reply.json();
  if (!reply.ok) throw new Error(body.detail);
  return body;
}

/**
 * Posts to Parlor's Go Fish routes as the player.
 * @param {Session} session
 * @param {string} path
 * @param {object} body
 * @returns {Promise<GoFishGame>}
 */
function call({ parlor, token }, path, body) {
  const headers = { Authorization: `Bearer ${token}` };
  return post(`${parlor}/v1/go-fish/${path}`, { headers, body: JSON.stringify(body) });
}

/**
 * Shows the table now and after every move, whoever makes it.
 * @param {Session} session
 */
function follow(session) {
  form.hidden = true;
  const { parlor, token, game } = session;
  const events = new EventSource(`${parlor}/v1/go-fish/games/${game}/events?access_token=${token}`);
  events.addEventListener("view", ({ data }) => draw(session, JSON.parse(data)));
  events.addEventListener("error", () => {
    // The browser reconnects by itself, unless it was refused.
    if (events.readyState !== EventSource.CLOSED) return;
    find("#error").textContent = "The table was lost. Reload to return to it, or sign in again.";
    form.hidden = false;
  });
}

/**
 * Draws a view. Its texts may quote people, so they go in as text and never as HTML.
 * @param {Session} session
 * @param {GoFishGame} view
 */
function draw(session, view) {
  const link = new URL(`#${view.table_invitation}`, location.href);
  find("#invitation").textContent = view.table_invitation && `Send this to a friend: ${link}`;
  find("#message").textContent = view.message;
  find("#hand").textContent = view.hand.length > 0 ? `Your cards: ${view.hand.join(" ")}` : "";
  const buttons = view.actions.map(({ label, move, body }) => {
    const button = document.createElement("button");
    button.textContent = label;
    button.onclick = () => call(session, `games/${view.id}/${move}`, body);
    return button;
  });
  find("#actions").replaceChildren(...buttons);
  form.hidden = view.status !== "finished";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = String(new FormData(form).get("name"));
  /** @type {Session} */
  const session = await post(`sign-in?name=${encodeURIComponent(name)}`);
  const invitation = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  const { id } = await (invitation
    ? call(session, "joins", { invitation })
    : call(session, "games", { opponents: ["human"] }));
  sessionStorage.setItem("session", JSON.stringify({ ...session, game: id }));
  location.reload();
});

addEventListener("unhandledrejection", (event) => {
  find("#error").textContent = event.reason.message;
  event.preventDefault();
});

const saved = sessionStorage.getItem("session");
if (saved && !location.hash) follow(JSON.parse(saved));
