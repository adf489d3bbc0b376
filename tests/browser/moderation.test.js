import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import {
  answer,
  chooseFile,
  confirm,
  enterKey,
  fillLesson,
  MARKUP,
  missTheShark,
  moderate,
  press,
  reaches,
  resume,
  sees,
  texts,
} from "./support/play.js";
import { startServer } from "./support/server.js";
import { catchUp, openTab, stopPolling, teach, TREE } from "./support/trees.js";

test("a moderator rewords, deletes, reverts and locks", async (t) => {
  const server = await startServer(t);
  const starter = await server.call("GET", `${TREE}/file`);
  const { yes } = await server.call("GET", `${TREE}/nodes/root`);
  const body = { animal: MARKUP, question: "Is it rude?", answer: "yes" };
  await server.call("POST", `${TREE}/nodes/${yes}/lessons`, { body });
  const page = await moderate(server, { retires: true });
  await sees(page, ".changes li", MARKUP);
  assert.equal(await page.locator("main img").count(), 0);

  await press(page, "Revert author");
  await sees(page, "dialog", MARKUP);
  await confirm(page, "Revert");
  await sees(page, ".changes .tag", "reverted");
  assert.equal(await server.call("GET", `${TREE}/file`), starter);

  await sees(page, "[role=tree]", /water\?sharkelephant$/);
  await page.getByRole("treeitem", { name: "shark" }).click();
  await press(page, "Reword");
  await page.getByLabel("Name", { exact: true }).fill("great white");
  await confirm(page, "Save");
  await sees(page, ".node:focus", "great white");

  await press(page, "Delete");
  await confirm(page, "Delete");
  await sees(page, "[role=tree]", /^elephant$/);
  await press(page.locator(".changes li", { hasText: "deletion by" }), "Revert");
  await confirm(page, "Revert");
  await sees(page, ".node", "great white");

  await press(page, "Lock");
  await sees(page, ".tree-summary .tag", "locked");
  assert.equal((await server.call("GET", TREE)).locked, true);
});

test("a file is checked before it replaces the tree, and exported as it came", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { expected: /422/, retires: true });
  await chooseFile(page, "default.txt", "3\nQ|Does it purr?|2|9\nG|cat\nG|dog\n");
  await press(page, "Import");
  await sees(page, ".field:has([type=file]) .error", /line 2/i);

  const file = "3\nQ|Does it purr?|2|3\nG|cat\nG|dog\n";
  await chooseFile(page, "default.txt", file);
  await press(page, "Import");
  await sees(page, "dialog", "Names in the file: 2. Records: 3.");
  assert.match(await server.call("GET", `${TREE}/file`), /shark/);
  await confirm(page, "Replace");
  await sees(page, ".node", "Does it purr?");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  assert.equal(download.suggestedFilename(), "default.txt");
  assert.equal(await readFile(await download.path(), "utf8"), file);
});

test("the revert of an import says what it sets aside, and the way back", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  await server.call("PUT", `${TREE}/file`, { key, body: "3\nQ|Does it purr?|2|3\nG|cat\nG|dog\n" });
  const page = await moderate(server, { retires: true });
  await press(page, "Revert");
  await sees(page, "dialog", /before the import.*from games too.*revert this revert/);
  await confirm(page, "Revert");
  await sees(page, ".node", "shark");
  await press(page.locator(".changes li", { hasText: "revert by" }), "Revert");
  await sees(page, "dialog", /The import comes back.*revert the import again/);
  await confirm(page, "Revert");
  await sees(page, ".node", "Does it purr?");
});

test("each export says whether it keeps the tree's shape", async (t) => {
  const page = await visit(await startServer(t), "/#/tree/default");
  const keepsShape = { records: true, preorder: true, table: false, knowledge: false };
  for (const [format, isKept] of Object.entries(keepsShape)) {
    await page.getByLabel("Format").selectOption(format);
    const note = await page.getByText("It leaves out").textContent();
    assert.equal(!note.includes("shape"), isKept, format);
  }
});

test("a server that requires a key is played with one, which only the tab keeps", async (t) => {
  const server = await startServer(t, "--require-key");
  const key = server.newKey("club", "player");
  const page = await visit(server, "/#/animals", { expected: /40[13]/ });
  await sees(page, "h1", "You need a key");
  await enterKey(page, "wrong");
  await sees(page, "dialog .field .error", /key/);
  await page.getByLabel("API key").fill(`Bearer ${key}`);
  await press(page, "Use this key");
  await answer(page, "Yes");
  await page.reload();
  await reaches(page, 2);
  assert.ok(!JSON.stringify(await page.context().storageState()).includes(key));

  await page.getByRole("link", { name: "Tree" }).click();
  await sees(page, ".inspector h2", /\?/);
  assert.equal(await page.getByRole("button", { name: /Reword|Import|Lock/ }).count(), 0);
  await page.locator("#key").click();
  await sees(page, "dialog", "a player’s key of the app “club”");
  await press(page, "Forget the key");
  await sees(page, "h1", "You need a key");
});

test("a revoked key says so, and another takes up the same game", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("club", "player");
  const page = await visit(server, "/#/animals", { expected: /401/ });
  await enterKey(page, key);
  await sees(page, "#key", "✓");
  await answer(page, "Yes");
  await server.revokeKey(1, key);
  await press(page, "No");
  await sees(page, "#warning", "Your key no longer works.");
  assert.deepEqual(await texts(page, "#key"), ["Key"]);
  await press(page, "Enter a key");
  await sees(page, "dialog", "Your key no longer works.");

  await page.reload();
  await sees(page, "main", "Your key no longer works.");
  await press(page, "Enter a key");
  await page.locator("dialog input:focus").fill(server.newKey("club", "player"));
  await page.keyboard.press("Enter");
  await reaches(page, 2);
});

test("a sheet becomes a tree of its own subject, which is played, copied and deleted", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server);
  await chooseFile(page, "My Countries.csv", "country,Is it an island?\nCuba,yes\nPeru,no\n");
  await press(page, "Import");
  await sees(page, "dialog", /Make “my-countries”.*Is it an island\?/);
  assert.equal(await page.getByLabel("Column of names").inputValue(), "country");
  await page.getByLabel("Players think of").fill("a country");
  await press(page, "Make it");
  await sees(page, ".field:has([name=subject_plural]) .error", "This is needed.");
  await page.getByLabel("In the plural").fill("countries");
  await page.getByRole("radio", { name: "Is it Peru?" }).check();
  let letImport;
  const mayImport = new Promise((resolve) => (letImport = resolve));
  await page.route(/file\?subject/, (route) => mayImport.then(() => route.continue()));
  await press(page, "Make it");
  assert.ok(await page.getByRole("button", { name: "Cancel" }).isDisabled());
  letImport();
  await sees(page, ".tree-summary", "2 countries");

  await press(page, "Copy");
  await page.getByLabel("Name of the new tree").fill("guild:1");
  await confirm(page, "Make it");
  await page.waitForURL(/guild%3A1/);
  await page.locator("option:checked", { hasText: "guild:1" }).waitFor({ state: "attached" });
  await stopPolling(page);

  const player = await visit(server, "/");
  await resume(server, player, "animals", { tree: "guild:1" });
  await answer(player, "Yes");
  await sees(player, ".prompt", "Is it Cuba?");
  await answer(player, "No");
  const allThatShows = () => player.evaluate(() => document.title + document.body.innerText);
  assert.doesNotMatch(await allThatShows(), /animal/i);
  await player.getByRole("link", { name: "Parlor" }).click();
  await sees(player, "h1", "Pull up a chair");
  assert.doesNotMatch(await allThatShows(), /animal/i);
  await player.getByRole("link", { name: "Guess" }).click();
  await press(player, "Stop");
  await confirm(player, "Stop");
  await player.getByRole("button", { name: "Play again" }).waitFor();

  await press(page, "Delete tree");
  await sees(page, "dialog", "loses 2 names");
  await confirm(page, "Delete");
  await press(player, "Play again");
  await sees(player, "h1", "Animals");
  await sees(player, "nav", "Animals");
});

test("a held lesson is corrected and approved, and its author barred and let back", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { retires: true });
  await press(page, "Settings");
  await page.getByLabel("Lessons that wait").selectOption("all");
  await confirm(page, "Save");
  const player = await visit(server, "/");
  await missTheShark(server, player);
  await fillLesson(player, "codd", "Is it small?", "Yes");
  await answer(player, "Teach me");
  await sees(player, ".prompt", "Sent for review");

  await catchUp(page);
  await press(page, "Approve");
  await page.getByLabel("Name", { exact: true }).fill("cod");
  await confirm(page, "Approve");
  await sees(page, ".node", /^cod$/);
  await press(page.locator(".changes"), "Bar");
  await confirm(page, "Bar");

  await player.goto("/");
  await resume(server, player, "animals", {});
  await answer(player, "No");
  await answer(player, "No");
  await sees(player, ".prompt", "barred");
  assert.equal(await player.locator(".stage form").count(), 0);
  await press(page, "Lift the bar");
  await sees(page, ".panel", "Nobody is barred.");
});

test("what a smart game taught is found and edited", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { retires: true });
  await resume(server, page, "animals", { mode: "smart", max_turns: 1 });
  await answer(page, "No");
  await fillLesson(page, "quokka", "");
  await answer(page, "Teach me");
  await page.getByRole("link", { name: "See it in the tree" }).click();
  await sees(page, ".inspector", /quokka.*Only the smart guesser/);
  await page.getByLabel("Find a name or").fill("quo");
  await press(page, "Edit");
  await page.getByLabel("Other names").fill("setonix");
  await confirm(page, "Save");
  await sees(page, ".inspector", "Also called setonix");
  await page.locator(".search").getByRole("button", { name: "quokka" }).click();
  await press(page, "Delete");
  await confirm(page, "Delete");
  await sees(page, ".search", "Nothing in this tree says that.");
});

test("a name in several places is reworded here or everywhere", async (t) => {
  const server = await startServer(t);
  const { yes } = await server.call("GET", `${TREE}/nodes/root`);
  const body = { animal: "elephant", question: "Has it a trunk?", answer: "yes" };
  await server.call("POST", `${TREE}/nodes/${yes}/lessons`, { body });
  const page = await moderate(server, { retires: true });
  await page.getByRole("treeitem", { name: "no: elephant" }).click();
  await press(page, "Reword");
  await page.getByLabel("Name", { exact: true }).fill("mammoth");
  await page.getByRole("radio", { name: "In all 2 places" }).check();
  await confirm(page, "Save");
  // The picture fetches its nodes one by one.
  await sees(page, "[role=tree]", /mammoth.*shark.*mammoth/);
  assert.deepEqual(await texts(page, ".node.guess"), ["mammoth", "shark", "mammoth"]);
});

test("what someone else has taken away is not mistaken for its successor", async (t) => {
  const server = await startServer(t);
  const { yes } = await server.call("GET", `${TREE}/nodes/root`);
  const body = { animal: "spam", question: "Is it tinned?", answer: "yes" };
  await server.call("POST", `${TREE}/nodes/${yes}/lessons`, { body });
  const page = await moderate(server, { retires: true });
  await stopPolling(page);
  await page.getByLabel("Find a name or").fill("spam");
  await sees(page, ".results", "spam");
  await page.getByRole("treeitem", { name: "spam" }).click();
  const key = server.newKey("public", "moderator");
  await server.call("POST", `${TREE}/reverts`, { key, body: { since: "2000-01-01T00:00:00Z" } });

  await press(page, "Revert");
  await sees(page, "dialog", "Nothing can be reverted");
  assert.deepEqual(await texts(page, "dialog button"), ["Close"]);
  await confirm(page, "Close");
  await press(page, "spam");
  await sees(page, ".inspector", "no longer in the tree");
  await sees(page, ".search", "Nothing in this tree says that.");
  assert.equal(await page.locator(".inspector button").count(), 0);
});

test("a rewording of a node that has just been retired shows the tree as it is", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { expected: /409/, retires: true });
  await page.getByRole("treeitem", { name: "shark" }).click();
  await press(page, "Reword");
  await page.getByLabel("Name", { exact: true }).fill("great white");
  const { yes } = await server.call("GET", `${TREE}/nodes/root`);
  const body = { animal: "cod", question: "Is it small?", answer: "yes" };
  await server.call("POST", `${TREE}/nodes/${yes}/lessons`, { body });
  await confirm(page, "Save");
  await sees(page, "#warning", "no longer in the tree");
  await sees(page, ".node", "Is it small?");
});

test("each file is offered under its own name", async (t) => {
  const page = await moderate(await startServer(t));
  const file = "1\nG|cat\n";
  const name = page.getByLabel("Import as");
  await name.fill("typed-first");
  await chooseFile(page, "pets.txt", file);
  await chooseFile(page, "pets.txt", file);
  assert.equal(await name.inputValue(), "typed-first");
  await chooseFile(page, "default.txt", file);
  await press(page, "Import");
  await sees(page, "dialog", "Replace “default”?");
  await confirm(page, "Cancel");
  await chooseFile(page, "Farm.txt", file);
  await press(page, "Import");
  await sees(page, "dialog", "Make “farm”?");
});

test("an emptied subject goes back to animals, in the settings and in an import", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  const body = { subject: "a country", subject_plural: "countries" };
  const page = await moderate(server, { retires: true });
  async function emptySubject(confirmation) {
    await page.getByLabel("Players think of").fill("");
    await page.getByLabel("In the plural").fill(" ");
    await confirm(page, confirmation);
    const { subject, subject_plural } = await server.call("GET", TREE);
    assert.deepEqual([subject, subject_plural], ["an animal", "animals"]);
  }
  await server.call("PATCH", TREE, { key, body });
  await press(page, "Settings");
  await emptySubject("Save");

  await server.call("PATCH", TREE, { key, body });
  await chooseFile(page, "default.txt", "1\nG|cat\n");
  await press(page, "Import");
  await emptySubject("Replace");
});

test("a rewording that would merge two names or two questions asks first", async (t) => {
  const server = await startServer(t);
  await teach(server, "shark", { animal: "cod", question: "Is it small?" });
  const page = await moderate(server, { retires: true });
  await page.getByRole("treeitem", { name: "Is it small?" }).click();
  await press(page, "Reword");
  await page.getByLabel("Question", { exact: true }).fill("does it live exclusively in water");
  await press(page, "Save");
  await sees(page, "dialog .caution", "already has “Does it live exclusively in water?”");
  await confirm(page, "Cancel");

  await page.getByRole("treeitem", { name: "cod" }).click();
  await press(page, "Reword");
  await page.getByLabel("Name", { exact: true }).fill("An Elephant");
  await press(page, "Save");
  await sees(page, "dialog .caution", "already has “elephant”. Saving merges “cod” into it");
  await page.getByLabel("Name", { exact: true }).press("Enter");
  await page.locator("dialog [type=checkbox]:focus").waitFor();
  assert.equal((await server.call("GET", TREE)).animal_count, 3);
  await page.getByLabel("Make the two one").check();
  await confirm(page, "Save");
  await sees(page, ".tree-summary", "2 animals");
});

test("the review setting shows, and is offered for a new, a copied and an imported tree", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server);
  const review = page.getByLabel("Lessons that wait");
  await sees(page, ".tree-summary", "flagged lessons reviewed");
  await press(page, "New tree");
  await page.getByLabel("Name of the new tree").fill("school");
  await review.selectOption("all");
  await confirm(page, "Make it");
  await sees(page, ".tree-summary", "all lessons reviewed");

  await press(page, "Copy");
  await page.getByLabel("Name of the new tree").fill("staff");
  assert.equal(await review.inputValue(), "all");
  await review.selectOption("none");
  await confirm(page, "Make it");
  await sees(page, ".tree-summary", "no review");

  await chooseFile(page, "pets.txt", "1\nG|cat\n");
  await press(page, "Import");
  await review.selectOption("all");
  await confirm(page, "Make it");
  await sees(page, ".tree-summary", /1 name.*all lessons reviewed/);
});

test("the health report leads to each text that needs mending", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { retires: true });
  await openTab(page, "Health");
  await sees(page, ".health", "Nothing in this tree needs mending.");
  const file = "5\nQ|Is it at www.example.com?|2|3\nG|cat\nQ|Is it big?|4|5\nG|cat\nG|dog\n";
  await chooseFile(page, "default.txt", file);
  await press(page, "Import");
  await confirm(page, "Replace");
  await sees(page, ".health .panel", /Names in several places.*cat.*2 places/);
  await press(page, "Place 2");
  await sees(page, ".node:focus", "cat");
  await sees(page, ".inspector li", "Is it big?");

  await page.goBack();
  await sees(page, ".health .panel", /Flagged.*example.com.*A link/);
  await press(page, "Show");
  await sees(page, ".inspector", /example.com.*Edit/);
});
