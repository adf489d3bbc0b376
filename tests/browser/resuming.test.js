import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import {
  answer,
  ask,
  askableCards,
  confirm,
  fillLesson,
  gameOf,
  KNOWN_DEAL,
  missTheShark,
  move,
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
  assert.deepEqual(await texts(page, ".waiting"), ["Yes"]);
  await press(page, "No");
  await page.context().setOffline(false);
  await sees(page, ".prompt", "Is it a shark?");
  assert.deepEqual(await texts(page, "#connection"), [""]);
  assert.equal((await gameOf(server, page, "animals")).version, 2);
});

test("a table of people catches up after a lost connection", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", LOST);
  await page.route(/\/events/, (route) => route.abort("connectionfailed"));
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

test("a double click or a held key on any other button is one press too", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "animals", { tree: "zoo" });
  await page.getByRole("button", { name: "No" }).focus();
  for (const version of [2, 2, 2]) {
    await page.keyboard.down("Enter");
    await reaches(page, version);
  }
  await page.keyboard.up("Enter");
  await page.getByRole("button", { name: "Undo" }).dispatchEvent("click", { detail: 2 });
  await answer(page, "No");
  assert.equal((await gameOf(server, page, "animals")).history.length, 2);
});

test("a second tap does nothing to a field that has taken the button's place", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { hasTouch: true, isMobile: true });
  await resume(server, page, "animals", {});
  await answer(page, "Yes");
  await move(page, () => page.getByRole("button", { name: "No" }).tap());
  const radio = page.getByRole("radio", { name: "Yes" });
  const { x, y } = await radio.boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.ok(!(await radio.isChecked()));
  assert.equal(await page.locator(":focus").getAttribute("name"), "animal");
  await radio.tap();
  assert.ok(await radio.isChecked());
});

test("a game of Animals is not left unasked, and can be gone back to", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /404/ });
  const { id } = await resume(server, page, "animals", {});
  await answer(page, "Yes");
  await press(page, "Classic");
  await press(page, "Stop");
  await confirm(page, "Cancel");
  await page.getByLabel("Tree").selectOption("zoo");
  await confirm(page, "Cancel");
  await page.locator("option:checked", { hasText: /^default$/ }).waitFor({ state: "attached" });

  await press(page, "Smart");
  await confirm(page, "New game");
  await press(page, "Go back");
  await sees(page, ".prompt", "Is it a shark?");

  await page.goto("/");
  await page.locator(".saved:not([aria-busy])").waitFor();
  await server.call("DELETE", `animals/games/${id}`);
  await press(page, "Go back");
  await sees(page, "#warning", "expired");
});

test("a typed lesson outlives a reload, and one that comes too late says so", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /409/ });
  await missTheShark(server, page);
  await fillLesson(page, "cod", "Is it small?", "Yes");
  await page.reload();
  await sees(page, ".preview", /Is it small\?.*codyes/);

  const { id } = await gameOf(server, page, "animals");
  const body = { animal: "whale", question: "Is it a mammal?", answer: "yes" };
  await server.call("POST", `animals/games/${id}/lessons`, { body });
  await answer(page, "Teach me");
  await sees(page, ".caution", "not taught: cod · Is it small?");
  assert.doesNotMatch(await page.locator(".stage").innerText(), /Thank you/);
});

for (const [name, goOffline] of [
  ["offline", (page) => page.context().setOffline(true)],
  ["being retried", (page) => page.route("**/lessons", (route) => route.abort("connectionfailed"))],
]) {
  test(`a lesson that is corrected and sent again while ${name} is stored corrected`, async (t) => {
    const server = await startServer(t);
    const page = await visit(server, "/", LOST);
    await missTheShark(server, page);
    await goOffline(page);
    await fillLesson(page, "cdo", "Is it smal?", "No");
    await press(page, "Teach me");
    await sees(page, "#connection", "Connection lost");
    await fillLesson(page, "cod", "Is it small?", "Yes");
    await press(page, "Teach me");
    await sees(page, "#connection", "Connection lost");
    await page.context().setOffline(false);
    await page.unrouteAll();
    await sees(page, ".prompt", "Now I know!");
    const file = await server.call("GET", "animals/trees/default/file");
    assert.match(file, /Q\|Is it small\?\|5\|4\n.*G\|shark\nG\|cod/s);
  });
}

test("a name that is corrected after its join got through unanswered takes one seat", async (t) => {
  const server = await startServer(t);
  const table = await server.call("POST", "go-fish/games", { body: { opponents: ["human"] } });
  const page = await visit(server, `/#/join/${table.table_invitation}`, { expected: /ERR_|422/ });
  await page.route("**/joins", async (route) => {
    const body = route.request().postDataJSON();
    await server.call("POST", "go-fish/joins", { body });
    await route.abort("connectionreset");
  });
  await page.getByLabel("Your name").fill("Bo");
  await press(page, "Take my seat");
  await sees(page, "#connection", "Connection lost");
  await page.getByLabel("Your name").fill("Bob");
  await page.unrouteAll({ behavior: "wait" });
  await press(page, "Take my seat");
  await reaches(page, 2);
});

test("a table outlasts a 500, and says when the server is back", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /500/ });
  await page.route(/\/events/, (route) => route.fulfill({ status: 500 }), { times: 1 });
  const [{ table_invitation }] = await Promise.all([
    resume(server, page, "go-fish", { opponents: ["human"] }),
    page.waitForResponse((reply) => reply.ok() && reply.url().includes("/events")),
  ]);
  await page.locator("#connection:empty").waitFor({ state: "attached" });
  await server.call("POST", "go-fish/joins", { body: { invitation: table_invitation } });
  await reaches(page, 2);
});

test("a resignation goes through while an ask is still being tried", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", LOST);
  await resume(server, page, "go-fish", KNOWN_DEAL);
  await page.route("**/asks", (route) => route.abort("connectionfailed"));
  await askableCards(page).last().click();
  await press(page, "Resign");
  await confirm(page, "Resign");
  await sees(page, ".caption h2", "Computer wins.");
});

test("an older tab follows the game that a newer one plays", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "go-fish", KNOWN_DEAL);
  const tab = await page.context().newPage();
  await tab.goto("/#/go-fish");
  await ask(tab);
  await reaches(page, 2);
});

test("a script that does not load is owned up to", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", LOST);
  await sees(page, "h1", "Pull up a chair");
  await page.route("**/hand.js", (route) => route.abort("connectionfailed"));
  await page.reload();
  await sees(page, "main p", "have not loaded");
});
