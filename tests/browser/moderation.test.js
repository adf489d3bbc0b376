import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { answer, enterKey, MARKUP, press, reaches, sees } from "./support/play.js";
import { startServer } from "./support/server.js";

const TREE = "animals/trees/default";

async function moderate(server, options) {
  const page = await visit(server, "/#/tree/default", options);
  await enterKey(page, server.newKey("public", "moderator"));
  await page.getByLabel("File to import").waitFor();
  await sees(page, ".node", "elephant");
  return page;
}

async function confirm(page, label) {
  await press(page.getByRole("dialog"), label);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

function choose(page, text) {
  const file = { name: "tree.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.getByLabel("File to import").setInputFiles(file);
}

test("a moderator rewords, deletes, reverts and locks", async (t) => {
  const server = await startServer(t);
  const starter = await server.call("GET", `${TREE}/file`);
  const { yes } = await server.call("GET", `${TREE}/nodes/root`);
  const body = { animal: MARKUP, question: "Is it rude?", answer: "yes" };
  await server.call("POST", `${TREE}/nodes/${yes}/lessons`, { body });
  const page = await moderate(server);
  await sees(page, ".changes li", MARKUP);
  assert.equal(await page.locator("main img").count(), 0);

  await press(page, "Revert author");
  await sees(page, "dialog", MARKUP);
  await confirm(page, "Revert");
  await sees(page, ".changes .tag", "reverted");
  assert.equal(await server.call("GET", `${TREE}/file`), starter);

  await page.getByRole("treeitem", { name: "shark" }).click();
  await press(page, "Reword");
  await page.getByLabel("Animal", { exact: true }).fill("great white");
  await confirm(page, "Save");
  await sees(page, ".node:focus", "great white");

  await press(page, "Delete");
  await confirm(page, "Delete");
  await sees(page, "[role=tree]", /^elephant$/);
  await press(page.locator(".changes li", { hasText: "deletion by" }), "Revert");
  await confirm(page, "Revert");
  await sees(page, ".node", "great white");

  await press(page, "Lock");
  await sees(page, ".facts .tag", "locked");
  assert.equal((await server.call("GET", TREE)).locked, true);
});

test("a file is checked before it replaces the tree, and exported as it came", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { expected: /422/ });
  await choose(page, "3\nQ|Does it purr?|2|9\nG|cat\nG|dog\n");
  await press(page, "Import");
  await sees(page, ".field:has([type=file]) .error", /line 2/i);

  const file = "3\nQ|Does it purr?|2|3\nG|cat\nG|dog\n";
  await choose(page, file);
  await press(page, "Import");
  await sees(page, "dialog", "2 animals in 3 records");
  assert.match(await server.call("GET", `${TREE}/file`), /shark/);
  await confirm(page, "Replace");
  await sees(page, ".node", "Does it purr?");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  assert.equal(download.suggestedFilename(), "default.txt");
  assert.equal(await readFile(await download.path(), "utf8"), file);
});

test("a server that requires a key is played with one, which only the tab keeps", async (t) => {
  const server = await startServer(t, "--require-key");
  const key = server.newKey("club", "player");
  const page = await visit(server, "/#/animals", { expected: /40[13]/ });
  await sees(page, "h1", "You need a key");
  await enterKey(page, "wrong");
  await sees(page, "dialog .field .error", /key/);
  await page.getByLabel("API key").fill(key);
  await press(page, "Use this key");
  await answer(page, "Yes");
  await page.reload();
  await reaches(page, 2);
  assert.ok(!JSON.stringify(await page.context().storageState()).includes(key));

  await page.getByRole("link", { name: "Tree" }).click();
  await sees(page, ".inspector h2", /\?/);
  assert.equal(await page.getByRole("button", { name: /Reword|Import|Lock/ }).count(), 0);
  await page.locator("#key").click();
  await press(page, "Forget the key");
  await sees(page, "h1", "You need a key");
});
