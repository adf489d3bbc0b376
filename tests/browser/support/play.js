// What a user does on the page.

import { visit } from "./browser.js";

export const MARKUP = "<img src=x onerror=alert(1)>";

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

/** Waits until some element that the selector finds shows the text. */
export function sees(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

export async function versionShown(page) {
  return Number(await page.locator("[data-version]").getAttribute("data-version"));
}

export function reaches(page, version) {
  return page.locator(`[data-version="${version}"]`).waitFor();
}

/** Does something that makes one move, and waits until the page has shown it. */
export async function move(page, act) {
  const version = await versionShown(page);
  await act();
  await reaches(page, version + 1);
}

export function askableCards(page) {
  return page.getByRole("button", { name: /^Ask for/, disabled: false });
}

export function ask(page) {
  return move(page, () => askableCards(page).last().click());
}

export function answer(page, label) {
  return move(page, () => press(page, label));
}

export async function fillLesson(page, animal, question, reply) {
  await page.getByLabel("Your animal", { exact: true }).fill(animal);
  await page.getByLabel("A yes/no question").fill(question);
  if (reply) await page.getByRole("radio", { name: reply }).check();
}

export async function enterKey(page, key) {
  await page.locator("#key").click();
  await page.getByLabel("API key").fill(key);
  await press(page, "Use this key");
}

/** Presses a dialog's button, and waits until the dialog has gone. */
export async function confirm(page, label) {
  await press(page.getByRole("dialog"), label);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function join(server, link, name, options) {
  const page = await visit(server, link, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take my seat");
  await page.locator(".table").waitFor();
  return page;
}

export function invitationLink(page) {
  return page.getByLabel("Invitation link").inputValue();
}

/** Plays the starter tree until it gives up. */
export async function missTheShark(server, page) {
  await resume(server, page, "animals", {});
  await answer(page, "Yes");
  await answer(page, "No");
}

/** Opens the starter tree with a moderator's key. */
export async function moderate(server, options) {
  const page = await visit(server, "/#/tree/default", options);
  await enterKey(page, server.newKey("public", "moderator"));
  await page.getByRole("button", { name: "Settings" }).waitFor();
  return page;
}

export function chooseFile(page, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("[type=file]").setInputFiles(file);
}

/** Starts a game through the API, and has the page resume it. */
export async function resume(server, page, kind, body) {
  const game = await server.call("POST", `${kind}/games`, { body });
  await page.evaluate(
    ([kind, id]) => sessionStorage.setItem(`parlor.${kind}`, id),
    [kind, game.id],
  );
  await page.goto(`/#/${kind}`);
  await reaches(page, 1);
  return game;
}

/** The server's view of the game that the page is playing. */
export async function gameOf(server, page, kind) {
  const id = await page.evaluate((kind) => sessionStorage.getItem(`parlor.${kind}`), kind);
  return server.call("GET", `${kind}/games/${id}`);
}

/** A deck that deals these two hands, with `pond` on top of the rest. */
function stackedDeck(mine, theirs, pond) {
  const top = [...mine.flatMap((card, at) => [card, theirs[at]]), ...pond];
  const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  const all = ranks.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  return { hand_size: mine.length, deck: [...new Set([...top, ...all])] };
}

/** Asking for queens wins a pair, and asking for kings draws the nine of hearts. */
export const KNOWN_DEAL = stackedDeck(["2C", "5D", "QH", "KS"], ["2D", "7C", "8C", "QS"], ["9H"]);
