import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { ask, gameOf, MARKUP, press, reaches, resume, sees } from "./support/play.js";
import { startServer } from "./support/server.js";

async function join(server, link, name, options) {
  const page = await visit(server, link, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take my seat");
  return page;
}

test("two people play a whole game by an invitation that works once", async (t) => {
  const server = await startServer(t);
  const host = await visit(server, "/#/go-fish");
  await press(host, "New game");
  await host.getByLabel("Opponent 1").selectOption("human");
  await host.getByLabel("Your name").fill("host");
  await press(host, "Deal");
  const link = await host.getByLabel("Invitation link").inputValue();
  assert.match(link, /^http:\/\/[^/]+\/#\/join\/[\w-]+$/);
  await press(host, "Copy link");
  await sees(host, ".invitation", "Copied");

  const guest = await join(server, link, MARKUP);
  await sees(host, ".opponents .name", MARKUP);
  await sees(guest, ".opponents .name", "host");
  assert.equal(new URL(guest.url()).hash, "#/go-fish");

  const latecomer = await join(server, link, "latecomer", { expected: /409/ });
  await sees(latecomer, "form > .error", /\w/);
  // The guest's own second visit finds the same seat.
  await guest.goto(link);
  await press(guest, "Take my seat");

  let game = await gameOf(server, host, "go-fish");
  for (;;) {
    await Promise.all([host, guest].map((page) => reaches(page, game.version)));
    if (game.result) break;
    await ask([host, guest][game.turn]);
    game = await gameOf(server, host, "go-fish");
  }
  const verdicts = {
    0: ["You win!", "host wins."],
    1: [`${MARKUP} wins.`, "You win!"],
    "0,1": [`You and ${MARKUP} share the win.`, "You and host share the win."],
  }[game.result.winners];
  await sees(host, ".caption h2", verdicts[0]);
  await sees(guest, ".caption h2", verdicts[1]);
});

test("a turn that has run out can be skipped, and leaving for a new game resigns", async (t) => {
  const server = await startServer(t);
  const host = await visit(server, "/");
  await resume(server, host, "go-fish", { rules: "books", opponents: ["human"], turn_seconds: 1 });
  const guest = await join(server, await host.getByLabel("Invitation link").inputValue(), "guest");
  await press(guest, "Skip their turn");
  await sees(host, ".log li", "You ran out of time.");

  await press(host, "New game");
  await host.getByLabel("Opponent 1").selectOption("easy");
  await press(host, "Deal");
  await sees(guest, ".caption h2", "You win!");
});
