// What a player of Mystery does on the page.

import { visit } from "./browser.js";
import { move, reaches, resume, texts } from "./play.js";

/** Two time zones that are a whole day apart, in which no midnight comes during the tests. */
export const [WEST, EAST] =
  new Date().getUTCHours() === 9 ? ["Etc/GMT+12", "Etc/GMT-12"] : ["Etc/GMT+10", "Etc/GMT-14"];

export function box(page) {
  return page.locator(".box input");
}

/** Types a text into the box, and sends it. */
export async function send(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

/** Sends a text that makes a move, and waits until the page has shown the answer. */
export function say(page, text) {
  return move(page, () => send(page, text));
}

/** Opens a game whose secret is known. `setup` adds to the request that starts it. */
export async function practise(server, secret, { setup, ...options } = {}) {
  const page = await visit(server, "/", options);
  await resume(server, page, "mystery", { secret, ...setup });
  return page;
}

/** The small line and the large line of the scene. */
export function scene(page) {
  return texts(page, ".said .lead, .verdict");
}

/** The game that the page is playing. It may be a guest's, or that of a key's app. */
export async function shownGame(server, page, key) {
  await page.locator(".mystery [data-version]").waitFor();
  const id = await page.evaluate(
    () => Object.entries(sessionStorage).find(([name]) => name.startsWith("parlor.mystery"))[1],
  );
  return server.call("GET", `mystery/games/${id}`, { key });
}

/** Solves the daily game on the page. Its secret comes from giving up the same game by the API. */
export async function solveDaily(server, page, key) {
  const { tree, daily: date } = await shownGame(server, page, key);
  const body = { tree, daily: true, date };
  const { id } = await server.call("POST", "mystery/games", { key, body });
  const { result } = await server.call("POST", `mystery/games/${id}/resign`, { key, body: {} });
  await reaches(page, 1);
  // A name such as "bird" or "fly" also reads as a question, so the guess is picked from the list.
  await box(page).fill(result.secret);
  const guess = page.locator("[role=option]:has(.tag)").getByText(result.secret, { exact: true });
  await move(page, () => guess.click());
}
