import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { visit } from "./support/browser.js";
import {
  answer,
  ask,
  confirm,
  enterKey,
  fillLesson,
  missTheShark,
  press,
  resume,
  sees,
} from "./support/play.js";
import { startServer } from "./support/server.js";
import { openTab } from "./support/trees.js";

/** The longest name allowed, with nowhere to break it. */
const LONG_NAME = "w".repeat(100);

for (const [name, options] of [
  ["a desktop in the light", { colorScheme: "light" }],
  ["a phone in the dark", { colorScheme: "dark", viewport: { width: 340, height: 720 } }],
]) {
  test(`every screen passes axe and fits the width of ${name}`, async (t) => {
    const server = await startServer(t);
    const page = await visit(server, "/", options);
    const faults = [];
    const check = async (what) => faults.push(...(await audit(page, what)));
    await sees(page, "h1", "Pull up a chair");
    await check("home");

    const opponents = ["normal", "easy", "normal", "easy", "normal"];
    await resume(server, page, "go-fish", { seed: 1, rules: "books", opponents });
    await ask(page);
    await check("a full table");
    await press(page, "New game");
    await page.getByLabel("Opponent 1").selectOption("human");
    await page.getByLabel("Your name").fill(LONG_NAME);
    await check("the choice of a game");
    await press(page, "Deal");
    const link = await page.getByLabel("Invitation link").inputValue();
    await check("a waiting table");
    await page.goto(link);
    await sees(page, "h1", "You have a seat");
    await check("an invitation");
    await press(page, "Take another seat");
    await sees(page, ".opponents .name", LONG_NAME);
    await check("a table of people");

    await resume(server, page, "animals", { tree: "zoo", mode: "smart" });
    await answer(page, "Probably");
    await page.getByText(/I know \d+ animals/).click();
    await sees(page, ".chips li", /\w/);
    await check("a question");
    await page.goto("/");
    await resume(server, page, "animals", {});
    await answer(page, "Yes");
    await answer(page, "No");
    await press(page, "Teach me");
    await check("a lesson with an error");
    await fillLesson(page, LONG_NAME, LONG_NAME, "No");
    await answer(page, "Teach me");
    await check("the end of a game");

    await page.getByRole("link", { name: "See it in the tree" }).click();
    await enterKey(page, server.newKey("public", "moderator"));
    await sees(page, ".changes li", LONG_NAME);
    await page.getByLabel("Find a name or").fill("w");
    await sees(page, ".results li", LONG_NAME);
    await check("the tree");
    await press(page, "Settings");
    await page.getByRole("dialog").waitFor();
    await check("a tree's settings");
    await confirm(page, "Cancel");

    await openTab(page, "Facts");
    await page.locator(".grid [data-answer]").first().waitFor();
    await check("the grid");
    await page.getByRole("grid").focus();
    for (const key of ["End", "ArrowDown", "y", "ArrowDown", "n", "ArrowDown", "s"]) {
      await page.keyboard.press(key);
    }
    await sees(page, ".fact-bar", "Settled as “sometimes”");
    await check("settled facts");
    for (const addition of ["Add a name", "Add a question"]) {
      await press(page, addition);
      await sees(page, "dialog h2", addition);
      await check(addition);
      await confirm(page, "Cancel");
    }
    await openTab(page, "Report");
    await sees(page, ".report li", LONG_NAME);
    await check("the report");
    await openTab(page, "Health");
    await sees(page, ".health", "questions at most");
    await check("the health report");
    assert.deepEqual(faults, []);
  });
}

test("on a small phone the answers, the hand, the names and the memories all show", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { viewport: { width: 320, height: 568 } });
  const bottomOf = (selector) =>
    page.locator(selector).evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
  await resume(server, page, "animals", { tree: "zoo", mode: "smart" });
  assert.ok((await bottomOf(".answers")) <= 568);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/");
  await resume(server, page, "go-fish", {
    seed: 1,
    rules: "books",
    opponents: ["normal", "normal", "normal"],
  });
  await ask(page);
  await ask(page);
  assert.ok((await bottomOf(".hand")) <= 740);
  await sees(page, ".memories .memory", /^Computer 3Remembers asks by./);
  const areCut = await page
    .locator(".name bdi")
    .evaluateAll((names) => names.map((it) => it.scrollWidth > it.clientWidth));
  assert.deepEqual(areCut, [false, false, false, false]);
});

test("on a small phone six seats, a lesson's result and a tree's name all show", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { viewport: { width: 320, height: 568 } });
  const isOnScreen = (selector) =>
    page.locator(selector).evaluate((it) => {
      const { top, bottom } = it.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  const opponents = Array(5).fill("normal");
  await resume(server, page, "go-fish", { seed: 1, rules: "books", opponents });
  for (let turn = 0; turn < 4; turn++) {
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [".opponents", ".hand"])
      assert.ok(await isOnScreen(part), `${part} ${turn}`);
    await ask(page);
  }

  await missTheShark(server, page);
  await fillLesson(page, "cod", "Is it small?", "Yes");
  await answer(page, "Teach me");
  for (const part of [".prompt", ".lead"]) assert.ok(await isOnScreen(part), part);

  const room = await page.getByLabel("Tree").evaluate((picker) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(picker).font;
    return picker.clientWidth - pen.measureText("default-de").width;
  });
  // The picker's arrow and padding take up to this much.
  assert.ok(room >= 28, `${room}`);
});

test("no hand is wider than a small phone", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { viewport: { width: 320, height: 640 } });
  for (const hand_size of [1, 7, 8, 9, 10, 13, 17]) {
    await resume(server, page, "go-fish", { seed: 1, rules: "books", hand_size });
    await page.reload();
    await page
      .locator(".hand button")
      .nth(hand_size - 1)
      .waitFor();
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      320,
      `${hand_size}`,
    );
  }
});
