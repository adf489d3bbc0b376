// What happens around a table of friends: rematches, leaving, names, languages and the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import {
  ask,
  confirm,
  enterKey,
  gameOf,
  invitationLink,
  join,
  KNOWN_DEAL,
  press,
  reaches,
  resume,
  sees,
  texts,
} from "./support/play.js";
import { startServer } from "./support/server.js";

/** Seats Ann and her friends, each in a browser of their own. */
async function seatFriends(server, names, settings = {}) {
  const ann = await visit(server, "/");
  const opponents = names.map(() => "human");
  await resume(server, ann, "go-fish", {
    rules: "books",
    display_name: "Ann",
    opponents,
    ...settings,
  });
  const link = await invitationLink(ann);
  const pages = [ann];
  for (const name of names) pages.push(await join(server, link, name));
  for (const page of pages) await reaches(page, pages.length);
  return pages;
}

/** Plays the pages' game to its end through the API. */
async function playOut(server, pages) {
  const seats = await Promise.all(pages.map((page) => gameOf(server, page, "go-fish")));
  let [game] = seats;
  while (!game.result) {
    const path = `go-fish/games/${seats[game.turn].id}`;
    const { rank, target } = await server.call("GET", `${path}/hint`);
    game = await server.call("POST", `${path}/asks`, { body: { rank, target } });
  }
  for (const page of pages) await reaches(page, game.version);
  return game;
}

async function resign(page) {
  await press(page, "Resign");
  await confirm(page, "Resign");
  // The resignation is sent only after the dialog has closed.
  await page.getByRole("button", { name: "Resign", disabled: true }).waitFor();
}

test("a rematch shows however late it comes, names the friend, and can be taken back", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo"]);
  await bo.clock.install();
  await playOut(server, [ann, bo]);
  await bo.clock.runFor("10:00");

  await press(ann, "Play again");
  await sees(bo, ".rematch", "Ann wants to play again.");
  await sees(ann, ".opponents .plate", "BoNot here yet");
  await press(ann, "Resign");
  await confirm(ann, "Leave");
  await bo.locator(".rematch:empty").waitFor({ state: "attached" });
});

test("a rematch does not wait for someone who resigned, whose moves are not theirs", async (t) => {
  const server = await startServer(t);
  const [ann, bo, cy] = await seatFriends(server, ["Bo", "Cy"]);
  await resign(cy);
  await playOut(server, [ann, bo, cy]);
  const story = (await texts(cy, ".log li")).reverse();
  const later = story.slice(story.indexOf("You resigned.") + 1);
  assert.ok(later.some((line) => line.startsWith("The computer")));
  assert.deepEqual(
    later.filter((line) => /^You /.test(line)),
    [],
  );

  await press(ann, "Play again");
  await press(bo, "Play again");
  for (const page of [ann, bo])
    await page.locator('[data-seats="2"] .hand button').first().waitFor();
  await cy.locator(".rematch:empty").waitFor({ state: "attached" });
});

test("when the only friend resigns, the computer is offered first", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo"]);
  await resign(bo);
  await ann.getByRole("button", { name: "Offer a rematch" }).waitFor();
  await press(ann, "Play the computer");
  await sees(ann, ".opponents .name", "Computer");
});

test("the end says why the player with fewer pairs won", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "go-fish", KNOWN_DEAL);
  await page.getByRole("button", { name: "Ask for queens" }).click();
  await reaches(page, 2);
  await resign(page);
  await sees(page, ".caption", "You had 1 pair, but a player who resigns can't win.");
});

test("a guest who leaves before the deal frees the seat, and comes back to one seat", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo"], { opponents: ["human", "human"] });
  const link = await invitationLink(bo);
  await press(bo, "Resign");
  await confirm(bo, "Leave");
  await sees(ann, ".log li", "Bo left the table.");

  await bo.goto(link);
  await press(bo, "Take my seat");
  await reaches(ann, 4);
  assert.deepEqual(await texts(ann, ".opponents .plate"), ["BoReady", "Player 3Not here yet"]);
});

test("a language picked after sitting down holds for the story and the rematch", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo"]);
  await ask(ann);
  await bo.getByLabel("Language").selectOption("Français");
  await sees(bo, "html[lang=fr] .log li", "Ann t'a demandé");
  await resign(ann);
  await reaches(bo, 4);
  assert.doesNotMatch(await bo.locator(".go-fish").innerText(), /\b(You|asked|resigned)\b/);

  await press(ann, "Play again");
  await sees(bo, ".rematch", "Ann");
  await bo.locator(".caption button").click();
  await reaches(bo, 2);
  assert.equal((await gameOf(server, bo, "go-fish")).language, "fr");
});

test("an invitation and a refused name are in the page's language", async (t) => {
  const server = await startServer(t);
  const body = { opponents: ["human", "easy"] };
  const { table_invitation } = await server.call("POST", "go-fish/games", { body });
  const options = { locale: "fr", expected: /422/ };
  const page = await visit(server, `/#/join/${table_invitation}`, options);
  await sees(page, ".panel p", "Joueur 1 et Ordinateur");
  await page.getByLabel("Ton nom").fill("w".repeat(101));
  await page.keyboard.press("Enter");
  await sees(page, ".field .error", "100 caractères");
});

test("a refused name is forgotten, and the owner of a hidden one is told", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /422/ });
  await resume(server, page, "go-fish", KNOWN_DEAL);
  await press(page, "New game");
  await page.getByLabel("Opponent 1").selectOption("human");
  await page.getByLabel("Your name").fill("w".repeat(101));
  await press(page, "Deal");
  await sees(page, ".field .error", "100 characters");
  await confirm(page, "Cancel");
  await resign(page);
  await press(page, "Play again");
  await reaches(page, 1);

  await press(page, "New game");
  await page.getByLabel("Opponent 1").selectOption("human");
  assert.equal(await page.getByLabel("Your name").inputValue(), "");
  await page.getByLabel("Your name").fill("ann@example.com");
  await confirm(page, "Deal");
  await sees(page, ".caution", "The others don’t see your name");
  const friend = await join(server, await invitationLink(page), "Bo");
  await sees(friend, ".opponents .name", "Player 1");
  assert.ok(await friend.locator(".caution").isHidden());
});

test("a hint leaves the clock, and a new game keeps the time limit", async (t) => {
  const server = await startServer(t);
  const [ann] = await seatFriends(server, ["Bo"], { turn_seconds: 300 });
  await press(ann, "Hint");
  await sees(ann, ".caption", "Ask Bo for");
  await sees(ann, "[role=timer]", /^\d:\d\d left$/);
  await press(ann, "New game");
  await confirm(ann, "Deal");
  assert.equal((await gameOf(server, ann, "go-fish")).turn_seconds, 300);
});

test("a player who was skipped is not waited for in full again", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo"], { turn_seconds: 600 });
  const { id } = await gameOf(server, bo, "go-fish");
  server.sql("UPDATE moves SET at = at - 3600000");
  await bo.reload();
  await press(bo, "Skip their turn");
  await reaches(bo, 3);
  while ((await server.call("GET", `go-fish/games/${id}`)).turn === 1) await ask(bo);
  for (const page of [ann, bo]) await sees(page, "[role=timer]", /^(1:00|0:\d\d) left$/);
});

test("“Deal me in” resumes a game in progress, and never one that has ended", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo", "Cy"]);
  const dealMeIn = async (page) => {
    await page.goto("/#/");
    await page.getByRole("link", { name: "Deal me in" }).click();
    await page.locator(".table").waitFor();
    return (await texts(page, ".opponents bdi")).join();
  };
  assert.equal(await dealMeIn(ann), "Bo,Cy");
  await resign(ann);
  assert.equal(await dealMeIn(ann), "Computer");

  await bo.goto("/#/");
  await bo.locator(".saved:not([aria-busy])").waitFor();
  await press(bo, "Leave");
  await confirm(bo, "Leave");
  assert.equal(await dealMeIn(bo), "Computer");
  await resign(bo);
  const { id } = await gameOf(server, bo, "go-fish");
  await dealMeIn(bo);
  assert.notEqual((await gameOf(server, bo, "go-fish")).id, id);
});

test("games in progress can be told apart, and one that ended elsewhere is dropped", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = await seatFriends(server, ["Bo"]);
  for (const hour of ["10", "11"]) {
    await ann.goto("/#/");
    await ann.clock.setFixedTime(`2030-01-01T${hour}:00`);
    await resume(server, ann, "go-fish", { opponents: ["human"] });
  }
  await resign(bo);
  await ann.goto("/#/");
  await sees(ann, "h1", "Pull up a chair");
  await ann.locator(".saved:not([aria-busy])").waitFor();
  assert.deepEqual(await texts(ann, ".saved .aside"), [
    "Waiting for players · started Jan 1, 2030, 11:00:00 AM",
    "Waiting for players · started Jan 1, 2030, 10:00:00 AM",
  ]);
});

test("a page with a key follows its table, and the key is in no URL", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("club", "moderator");
  const page = await visit(server, "/#/go-fish");
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await enterKey(page, key);
  await sees(page, "#key", "✓");
  await press(page, "New game");
  await page.getByLabel("Opponent 1").selectOption("human");
  await confirm(page, "Deal");
  const invitation = (await invitationLink(page)).split("/").at(-1);
  await server.call("POST", "go-fish/joins", { key, body: { invitation, display_name: "Bo" } });
  await sees(page, ".log li", "Bo joined.");
  assert.ok(urls.some((url) => url.includes("/events")));
  assert.ok(urls.every((url) => !url.includes(key)));
});
