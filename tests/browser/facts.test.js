// The grid of facts, and the report that leads to it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { confirm, enterKey, MARKUP, moderate, press, sees, texts } from "./support/play.js";
import { startServer } from "./support/server.js";
import {
  catchUp,
  openTab,
  plantCountries,
  playThrough,
  stopPolling,
  TREE,
} from "./support/trees.js";

const SELECTED = ".grid [aria-selected=true]";
const SWISS = ["Is it landlocked?", "Is it in Europe?", "Is it Switzerland?"];

async function openGrid(server, options) {
  const page = await moderate(server, options);
  await openTab(page, "Facts");
  await page.locator(".grid [data-answer]").first().waitFor();
  return page;
}

async function cellOf(page, name, question) {
  const heading = page.getByRole("columnheader", { name: question });
  const column = await heading.getAttribute("aria-colindex");
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
  return row.locator(`[aria-colindex="${column}"]`);
}

/** Returns what the server believes of an animal, as `{question: [yes, settled]}`. */
async function factsOf(server, name) {
  const [{ id }] = (await server.call("GET", `${TREE}/animals?like=${name}`)).items;
  const { facts } = await server.call("GET", `${TREE}/animals/${id}`);
  return Object.fromEntries(
    facts.map(({ text, yes, settled }) => [text, [Math.round(yes), settled]]),
  );
}

function isWhollyInView(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = [
      [left + 4, top + 4],
      [right - 4, bottom - 4],
    ];
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });
}

test("a fact is settled, reverted and handed back, and a game follows it", async (t) => {
  const server = await startServer(t);
  await plantCountries(server);
  const page = await openGrid(server);
  await (await cellOf(page, "Switzerland", "landlocked")).click();
  await sees(page, ".fact-bar", /Switzerland.*Is it landlocked\?.*evidence is \d% for yes/);
  await press(page, "Yes");
  await sees(page, `${SELECTED}[data-settled]`, "yes");
  assert.equal((await playThrough(server, SWISS)).result.animal, "Switzerland");

  await press(page.locator(".changes li", { hasText: "Switzerland" }), "Revert");
  await confirm(page, "Revert");
  await sees(page, `${SELECTED}:not([data-settled])`, /./);

  await press(page, "Sometimes");
  await sees(page, ".fact-bar", "Settled as “sometimes”");
  await page.getByLabel("Format").selectOption("knowledge");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  assert.match(await readFile(await download.path(), "utf8"), /Switzerland.*settled/);
  await press(page, "Hand back");
  await sees(page, ".fact-bar", "The evidence is");
  assert.equal((await factsOf(server, "Switzerland"))["Is it landlocked?"][1], false);
});

test("the grid is worked by keyboard, and the last key pressed decides", async (t) => {
  const server = await startServer(t);
  await plantCountries(server);
  const page = await openGrid(server, { retires: true });
  await page.getByRole("grid").focus();
  for (const key of ["ArrowDown", "ArrowRight", "y", "s", "n", "ArrowDown", "End", "y"]) {
    await page.keyboard.press(key);
  }
  await sees(page, `${SELECTED}[data-settled]`, "yes");
  assert.deepEqual((await factsOf(server, "Austria"))["Is it an island?"], [0, true]);
  assert.deepEqual((await factsOf(server, "Cuba"))["Is it landlocked?"], [1, true]);
  const active = await page.getByRole("grid").getAttribute("aria-activedescendant");
  assert.equal(await page.locator(`#${active}`).getAttribute("aria-label"), "yes, settled");

  await page.keyboard.press("Delete");
  await sees(page, `${SELECTED}:not([data-settled])`, "no");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await sees(page, ".fact-bar button:focus", "Edit");
  await page.keyboard.press("Enter");
  await page.getByLabel("Name", { exact: true }).fill("Antigua");
  await confirm(page, "Save");
  await sees(page, `.grid:focus [aria-selected=true]`, "Antigua");
});

test("anyone reads the grid, and only a moderator can change it", async (t) => {
  const server = await startServer(t);
  await plantCountries(server);
  const page = await visit(server, "/#/tree/default/facts");
  const writes = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  await (await cellOf(page, "Cuba", "island")).click();
  await sees(page, SELECTED, "yes");
  await page.keyboard.press("n");
  await page.keyboard.press("ArrowRight");
  await sees(page, ".fact-bar", "Is it in Europe?");
  assert.deepEqual(await texts(page, ".facts button"), ["Swap axes"]);
  assert.deepEqual(await texts(page, ".tabs a"), ["Picture", "Facts"]);
  assert.deepEqual(writes, []);
});

test("a name and a question are added, and games reach them", async (t) => {
  const server = await startServer(t);
  await plantCountries(server);
  const page = await openGrid(server, { expected: /409/ });
  await page.getByLabel("Find a name", { exact: true }).fill("cuba");
  await sees(page, ".grid .corner", "1 × 3");
  await press(page, "Add a name");
  await page.getByLabel("Name", { exact: true }).fill("Peru");
  await page.getByLabel("Most like").fill("Atlantis");
  await press(page, "Add");
  await sees(page, ".field:has([name=facts_from]) .error", "does not know “Atlantis”");
  await page.getByLabel("Most like").fill("cuba");
  await press(page, "Add");
  await sees(page, ".field:has([name=name]) .error", "Peru");
  await page.getByLabel("Name", { exact: true }).fill("Malta");
  await confirm(page, "Add");
  await sees(page, SELECTED, "Malta");
  await (await cellOf(page, "Malta", "Europe")).click();
  // The bar's buttons are replaced when the fact arrives.
  await page.locator(`${SELECTED}[data-answer]`).waitFor();
  await press(page, "Yes");
  await sees(page, `${SELECTED}[data-settled]`, "yes");
  const maltese = ["Is it an island?", "Is it in Europe?", "Is it Malta?"];
  assert.equal((await playThrough(server, maltese)).result.animal, "Malta");

  await press(page, "Add a question");
  await page.getByLabel("Question", { exact: true }).fill(MARKUP);
  await page.getByRole("checkbox", { name: "Cuba" }).check();
  await page.getByRole("dialog").getByLabel("Filter the names").fill("peru");
  await page.getByRole("checkbox", { name: "Cuba" }).waitFor({ state: "detached" });
  await page.getByRole("checkbox", { name: "Peru" }).check();
  await confirm(page, "Add");
  await sees(page, SELECTED, MARKUP);
  for (const [name, yes] of Object.entries({ Cuba: 1, Peru: 1, Malta: 0 })) {
    assert.equal((await factsOf(server, name))[`${MARKUP}?`][0], yes, name);
  }
});

test("the selection stays with its fact while a colleague adds and deletes rows", async (t) => {
  const server = await startServer(t);
  const key = await plantCountries(server);
  const page = await openGrid(server, { expected: /404|422/ });
  await (await cellOf(page, "Peru", "island")).click();
  await server.call("POST", `${TREE}/animals`, { key, body: { name: "Andorra" } });
  await catchUp(page);
  await stopPolling(page);
  await sees(page, ".rowheader", "Andorra");
  await sees(page, "[role=row]:has([aria-selected=true])", "Peru");

  const [{ id }] = (await server.call("GET", `${TREE}/animals?like=Peru`)).items;
  await server.call("DELETE", `${TREE}/animals/${id}`, { key });
  await page.keyboard.press("y");
  await sees(page, "#warning", "no longer in the tree");
  await sees(page, ".fact-bar", "Choose a cell");
  assert.equal(await page.locator(".grid [data-settled]").count(), 0);
});

for (const [name, viewport] of [
  ["a desktop", { width: 1280, height: 800 }],
  ["a small phone", { width: 320, height: 568 }],
]) {
  test(`on ${name} the zoo's grid is drawn from the few facts that show`, async (t) => {
    const server = await startServer(t);
    const page = await visit(server, "/#/tree/zoo/facts", { viewport });
    await enterKey(page, server.newKey("public", "moderator"));
    await page.getByRole("button", { name: "Add a name" }).waitFor();
    const fetched = new Set();
    page.on(
      "request",
      (request) => /\/animals\/[^/]+$/.test(request.url()) && fetched.add(request.url()),
    );
    const list = async (kind) =>
      (await server.call("GET", `animals/trees/zoo/${kind}?limit=1000`)).items;
    const [animals, questions] = [await list("animals"), await list("questions")];
    await sees(page, ".grid .corner", `${animals.length} × ${questions.length}`);

    await page.getByRole("grid").focus();
    await page.keyboard.press("Control+End");
    await sees(page, ".fact-bar", animals.at(-1).name + questions.at(-1).text);
    await sees(page, SELECTED, /yes|no|sometimes/);
    assert.ok(await isWhollyInView(page.locator(SELECTED)));
    assert.ok(await isWhollyInView(page.getByRole("button", { name: "Hand back" })));
    assert.ok((await page.getByRole("gridcell").count()) < 400);
    assert.ok(fetched.size < 60, `${fetched.size} animals were fetched`);

    await press(page, "Swap axes");
    await sees(page, "[role=row]:has([aria-selected=true]) .rowheader", questions.at(-1).text);
    await page.getByLabel("Find a question").fill("no such question");
    await sees(page, ".facts", "Nothing in this tree says that.");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  });
}

test("a grid of more names than one page has goes on to the next", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  const rows = Array.from({ length: 1005 }, (_, n) => `pet ${1000 + n},${n % 2 ? "yes" : "no"}`);
  await server.call("PUT", `${TREE}/file`, { key, body: ["name,Is it odd?", ...rows].join("\n") });
  const page = await visit(server, "/#/tree/default/facts");
  await sees(page, ".grid .corner", "1000+ ×");
  await page.getByRole("grid").focus();
  await page.keyboard.press("Control+End");
  await sees(page, ".grid .corner", "1005 ×");
  await page.keyboard.press("PageDown");
  await sees(page, ".fact-bar", "pet 2004");
});

test("the report leads to a disputed cell, a missed name and a player's changes", async (t) => {
  const server = await startServer(t);
  await plantCountries(server);
  const key = server.newKey("public", "player");
  for (const player of ["ada", "bo", "cy"]) {
    await playThrough(server, SWISS, { key, player, mode: "smart" });
  }
  const lost = await playThrough(server, [], { key, player: "di", display_name: "Diana" });
  const lesson = { animal: "Chile", question: "Is it long and thin?", answer: "yes" };
  await server.call("POST", `animals/games/${lost.id}/lessons`, { key, body: lesson });

  const page = await openGrid(server);
  await page.getByLabel("Find a question").fill("island");
  await sees(page, ".grid .corner", "× 1");
  await openTab(page, "Report");
  await sees(page, ".figures", /4 games finished.*3 guessed right.*1 not guessed/);
  await press(page.locator(".report li", { hasText: "Switzerland · Is it landlocked?" }), "Check");
  await sees(page, ".fact-bar", /Switzerland.*Is it landlocked\?/);
  await page.locator(".grid:focus").waitFor();
  await page.keyboard.press("y");
  await sees(page, `${SELECTED}[data-settled]`, "yes");

  await page.goBack();
  await press(page.locator(".report li", { hasText: "Chile" }), "Its facts");
  await sees(page, SELECTED, "Chile");

  await openTab(page, "Report");
  await press(page.locator(".report li", { hasText: "Diana" }), "Their changes");
  await sees(page, ".filter:focus", "Only those by Diana");
  assert.equal(await page.locator(".changes li").count(), 1);
  await sees(page, ".changes li", "Chile");
  await press(page, "Show everyone’s");
  await sees(page, ".changes li", "import by");
});

test("a missed name whose lesson waits for review is added from the report", async (t) => {
  const server = await startServer(t);
  const key = await plantCountries(server);
  await server.call("PATCH", TREE, { key, body: { review: "all" } });
  const lost = await playThrough(server, []);
  const lesson = { animal: "Chile", question: "Is it long and thin?", answer: "yes" };
  await server.call("POST", `animals/games/${lost.id}/lessons`, { body: lesson });
  const page = await moderate(server);
  await openTab(page, "Report");
  await press(page.locator(".report li", { hasText: /Chile.*Waiting for review/ }), "Add");
  await page.getByLabel("Most like").fill("Peru");
  await confirm(page, "Add");
  await sees(page, ".grid:focus [aria-selected=true]", "Chile");
  await sees(page, ".tree-summary", "5 countries");
});
