// Ordinary games of Mystery: the box, the answers, the ending, and carrying on elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { originOf, visit } from "./support/browser.js";
import { box, practise, say, scene, send, shownGame, WEST } from "./support/mystery.js";
import { confirm, MARKUP, move, press, reaches, resume, sees, texts } from "./support/play.js";
import { startServer } from "./support/server.js";
import { TREE } from "./support/trees.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** Replaces the starter tree with a sheet in which name n has the bits of n as its facts. */
async function plantSheet(server, names, questions) {
  const rows = names.map((name, n) => [name, ...questions.map((_, bit) => (n >> bit) & 1)]);
  const body = [["name", ...questions], ...rows].map((row) => row.join(",")).join("\n");
  const key = server.newKey("public", "moderator");
  await server.call("PUT", `${TREE}/file?format=table`, { key, body });
  return key;
}

async function suggestionsFor(page, text, first) {
  await box(page).fill(text);
  await sees(page, "[role=option]:first-child", first);
  return texts(page, "[role=option] bdi");
}

test("one box takes questions and guesses, and shows what was understood", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "zebra");
  await say(page, "can it fly");
  assert.deepEqual(await scene(page), ["Can it fly?", "No"]);
  assert.equal(await box(page).inputValue(), "");

  await say(page, "horses");
  const { history, remaining } = await shownGame(server, page);
  const { warmth, clue } = history[1];
  assert.deepEqual(await scene(page), ["Is it a horse?", "No"]);
  for (const place of [".detail", ".findings li:first-child"]) {
    assert.equal(await page.locator(`${place} .reached`).count(), warmth);
    assert.deepEqual(await texts(page, `${place} .clue`), [`Clue: ${clue.text}${clue.answer}`]);
  }
  assert.deepEqual(await texts(page, ".tally span"), ["18 turns left", `${remaining} still fit`]);

  await send(page, "Can it fly?");
  await sees(page, ".verdict", "You know that already");
  await sees(page, ".tally", "18 turns left");

  await say(page, "is it a zebra?");
  assert.deepEqual(await scene(page), ["Solved in 3 turns!", "Zebra"]);
  assert.deepEqual(await texts(page, ".turned"), ["🦓"]);
  assert.ok(await box(page).isHidden());
  await press(page, "Play again");
  await reaches(page, 1);
});

test("a guess that is too broad is told so, and a lost game shows its secret", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "poodle", { setup: { max_turns: 2 } });
  await say(page, "dog");
  assert.deepEqual(await scene(page), ["Is it a dog?", "Yes"]);
  await sees(page, ".detail", "Be more exact");
  await sees(page, ".tally", "Last turn");
  await say(page, "Can it fly?");
  assert.deepEqual(await scene(page), ["Out of turns. The secret was…", "Poodle"]);
});

test("the box suggests names and questions, for the keyboard and for a finger", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "zebra");
  const mixed = await suggestionsFor(page, "li", "lion");
  assert.ok(mixed.some((label) => /live/.test(label)));
  await suggestionsFor(page, "is it a gir", "giraffe");
  await suggestionsFor(page, "puppy", "dog");
  assert.deepEqual(await suggestionsFor(page, "have STRI", "stripes"), ["Does it have stripes?"]);
  await box(page).press("Escape");
  assert.equal(await box(page).getAttribute("aria-expanded"), "false");

  await box(page).press("ArrowDown");
  await page.locator("[role=option]").waitFor();
  await box(page).press("ArrowDown");
  await page.locator("[role=option][aria-selected=true]").waitFor();
  await move(page, () => box(page).press("Enter"));
  assert.deepEqual(await scene(page), ["Does it have stripes?", "Yes"]);
  assert.equal(await page.locator(":focus").getAttribute("role"), "combobox");
  const later = await suggestionsFor(page, "have s", "Does it have");
  assert.ok(!later.includes("Does it have stripes?"));

  const phone = await practise(server, "zebra", PHONE);
  await suggestionsFor(phone, "tig", "tiger");
  await move(phone, () => phone.locator("[role=option]").first().tap());
  assert.deepEqual(await scene(phone), ["Is it a tiger?", "No"]);
});

test("on a tree too large to fetch at once, the server finds the names", async (t) => {
  const server = await startServer(t);
  const names = [...Array.from({ length: 1100 }, (_, n) => `beast ${n}`), "zorilla"];
  const questions = Array.from({ length: 11 }, (_, bit) => `Does it have mark ${bit}?`);
  await plantSheet(server, names, questions);
  const page = await visit(server, "/#/mystery/default");
  assert.deepEqual(await suggestionsFor(page, "is it a zor", "zorilla"), ["zorilla"]);
});

test("what is not understood costs no turn, and its likely meanings are buttons", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "zebra", { expected: /422/ });
  await send(page, "qwxz vbnm");
  await sees(page, ".doubt p", /\w/);
  assert.equal(await box(page).inputValue(), "qwxz vbnm");

  await send(page, "what colour is it?");
  const meaning = page.locator(".doubt button").first();
  const label = await meaning.textContent();
  await sees(page, ".tally", "20 turns left");
  await move(page, () => meaning.click());
  assert.equal((await scene(page))[0], label);
  assert.deepEqual(await texts(page, ".doubt"), [""]);
  assert.equal(await box(page).inputValue(), "");
});

test("a tree's own texts stay text, and a tree with too few facts says so", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/mystery?play", { expected: /409/ });
  await reaches(page, 1);
  const key = server.newKey("public", "moderator");
  await server.call("PUT", `${TREE}/file`, { key, body: "1\nG|cat" });
  await page.getByLabel("Tree").selectOption("default");
  await sees(page, "#warning", "This tree has only one thing to think of");
  assert.equal(await page.getByLabel("Tree").inputValue(), "zoo");

  const names = Array.from({ length: 16 }, (_, n) => `${MARKUP} ${n}`);
  await plantSheet(
    server,
    names,
    [..."wxyz"].map((it) => `Is it ${MARKUP} ${it}?`),
  );
  await page.goto("/");
  await resume(server, page, "mystery", { tree: "default", secret: names[15] });
  await suggestionsFor(page, "img", MARKUP);
  await move(page, () => page.locator("[role=option]").first().click());
  await sees(page, ".findings .clue", MARKUP);
  await press(page, "Give up");
  await confirm(page, "Give up");
  await sees(page, ".verdict", names[15]);
});

test("Share copies the result's lines and a link, or opens a phone's own menu", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "zebra");
  await say(page, "zebra");
  const { result } = await shownGame(server, page);
  const shared = `${result.share}\n${originOf(server)}/#/mystery/zoo`;
  await press(page, "Share");
  await sees(page, ".ending button", "Copied");
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  await page.locator("textarea").press("Control+V");
  assert.equal(await page.locator("textarea").inputValue(), shared);

  const phone = await practise(server, "zebra", PHONE);
  await say(phone, "zebra");
  await phone.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await press(phone, "Share");
  assert.equal(await phone.evaluate(() => window.shared), shared);
});

test("a game resumes after a reload, from the list, and in a second tab", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "zebra", { expected: /409/ });
  await say(page, "Can it fly?");
  await page.reload();
  await sees(page, ".findings", "Can it fly?");
  await press(page, "New game");
  await confirm(page, "New game");
  await sees(page, ".saved li", /Mystery on “zoo”19 turns left/);
  await press(page, "Go back");
  await reaches(page, 2);

  const tab = await page.context().newPage();
  await tab.goto("/#/mystery");
  await say(tab, "Is it a mammal?");
  await sees(page, ".findings", "Is it a mammal?");

  // A page that has fallen behind catches up, and keeps the question for another try.
  const { id } = await shownGame(server, page);
  await server.call("POST", `mystery/games/${id}/guesses`, { body: { animal: "cow" } });
  await send(page, "Does it have stripes?");
  await sees(page, "#warning", "that was not asked");
  await move(page, () => box(page).press("Enter"));
  assert.deepEqual(await scene(page), ["Does it have stripes?", "Yes"]);
});

test("a question that is sent offline waits, and is asked once", async (t) => {
  const server = await startServer(t);
  const page = await practise(server, "zebra", { expected: /net::ERR_/ });
  await page.context().setOffline(true);
  await send(page, "Can it fly?");
  await sees(page, "#connection", "Connection lost");
  await box(page).press("Enter");
  await page.context().setOffline(false);
  await sees(page, ".verdict", /^No$/);
  assert.equal((await shownGame(server, page)).version, 2);
});

test("in every language the zoo is asked in its own words, on a small phone", async (t) => {
  const server = await startServer(t);
  for (const [locale, typed, name] of [
    ["es", "es un leon", "un león"],
    ["fr", "c'est un elep", "un éléphant"],
    ["de", "ist es ein low", "ein Löwe"],
  ]) {
    const page = await visit(server, "/#/daily", { locale, ...PHONE });
    const { tree, language } = await shownGame(server, page);
    assert.deepEqual([tree, language], [`zoo-${locale}`, locale]);
    await suggestionsFor(page, typed, name);
    await box(page).press("Escape");
    await move(page, () => page.locator(".asking > .offers button").first().click());
    await page.locator(".asking > .quiet").press("Enter");
    await move(page, () => page.locator("dialog .primary").click());
    assert.doesNotMatch(await page.locator("body").textContent(), /[{}]|mystery-/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, locale);
  }
});

for (const [name, options] of [
  ["a desktop in the light", { colorScheme: "light" }],
  ["a small phone in the dark", { colorScheme: "dark", ...PHONE }],
]) {
  test(`every state of the game passes axe and fits ${name}`, async (t) => {
    const server = await startServer(t);
    const page = await practise(server, "zebra", { expected: /422/, timezoneId: WEST, ...options });
    const faults = [];
    const check = async (what) => faults.push(...(await audit(page, what)));
    await check("the opening");
    for (const text of ["Is it a mammal?", "ant", "shark", "lion", "horse"]) await say(page, text);
    const { y, height } = await box(page).boundingBox();
    assert.ok(y + height + (await page.evaluate(() => scrollY)) <= page.viewportSize().height);
    await suggestionsFor(page, "ca", /\w/);
    await box(page).press("ArrowDown");
    await check("the suggestions");
    await send(page, "what colour is it?");
    await page.locator(".doubt button").first().waitFor();
    await check("a doubt");
    await press(page, "Daily");
    await reaches(page, 1);
    await press(page, "Give up");
    await confirm(page, "Give up");
    await sees(page, ".streaks", "Next mystery in");
    await check("the ending");
    assert.deepEqual(faults, []);
  });
}
