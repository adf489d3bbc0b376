import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import {
  answer,
  ask,
  askableCards,
  gameOf,
  KNOWN_DEAL,
  press,
  reaches,
  resume,
  sees,
  texts,
} from "./support/play.js";
import { startServer } from "./support/server.js";

const LOST = { expected: /net::ERR_/ };

test("a reload resumes either game, and so does a new tab", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "go-fish", KNOWN_DEAL);
  await ask(page);
  const table = await texts(page, ".table, .log li");
  await page.reload();
  await reaches(page, 2);
  assert.deepEqual(await texts(page, ".table, .log li"), table);

  await resume(server, page, "animals", {});
  await answer(page, "Yes");
  const tab = await page.context().newPage();
  await tab.goto("/#/animals");
  await sees(tab, ".prompt", "Is it a shark?");
});

test("a game that the server no longer has gives way to a new one", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /404/ });
  const { id } = await resume(server, page, "animals", {});
  await server.call("DELETE", `animals/games/${id}`);
  await page.reload();
  await reaches(page, 1);
  assert.notEqual((await gameOf(server, page, "animals")).id, id);
});

test("a move whose reply is lost is sent again with the same key, and made once", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", LOST);
  const { id } = await resume(server, page, "go-fish", KNOWN_DEAL);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const sent = [];
  await page.route("**/asks", async (route) => {
    const body = route.request().postDataJSON();
    if (sent.push(body) > 1) return route.continue();
    await server.call("POST", `go-fish/games/${id}/asks`, { body });
    await route.abort("connectionreset");
  });
  await ask(page);

  assert.deepEqual(sent, [sent[0], sent[0]]);
  assert.equal(sent[0].expected_version, 1);
  assert.match(sent[0].idempotency_key, /^[0-9a-f]{32}$/);
  assert.equal((await gameOf(server, page, "go-fish")).version, 2);
});

test("a move made offline waits, says so, and goes through on reconnecting", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", LOST);
  await resume(server, page, "animals", {});
  await page.context().setOffline(true);
  await press(page, "Yes");
  await sees(page, "#connection", "Connection lost");
  await press(page, "No");
  await page.context().setOffline(false);
  await sees(page, ".prompt", "Is it a shark?");
  assert.deepEqual(await texts(page, "#connection"), [""]);
  assert.equal((await gameOf(server, page, "animals")).version, 2);
});

test("a table of people catches up after a lost connection", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", LOST);
  await page.route(/wait=/, (route) => route.abort("connectionfailed"));
  const table = { rules: "books", opponents: ["human"] };
  const [{ invitation }] = (await resume(server, page, "go-fish", table)).invitations;
  await sees(page, "#connection", "Connection lost");
  await server.call("POST", "go-fish/joins", { body: { invitation, display_name: "guest" } });
  await page.unrouteAll();
  await sees(page, ".log li", "guest joined.");
  assert.equal(
    await askableCards(page).count(),
    (await gameOf(server, page, "go-fish")).hand.length,
  );
});

test("a page that has fallen behind its game catches up instead of moving", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /409/ });
  const { id } = await resume(server, page, "go-fish", KNOWN_DEAL);
  for (const rank of ["Q", "2"]) {
    await server.call("POST", `go-fish/games/${id}/asks`, { body: { rank } });
  }
  await askableCards(page).last().click();
  await reaches(page, 3);
  await sees(page, ".log li", "You laid a pair of queens.");
  assert.equal((await gameOf(server, page, "go-fish")).version, 3);
});

test("a double click is one answer, however quickly the first is taken", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "animals", {});
  await answer(page, "No");
  await page.getByRole("button", { name: "No" }).dispatchEvent("click", { detail: 2 });
  await answer(page, "Yes");
  await sees(page, ".lead", "I knew it: an elephant!");
});
