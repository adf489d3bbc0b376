import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { gameOf, reaches, sees, texts } from "./support/play.js";
import { startServer } from "./support/server.js";
import { balancedTree } from "./support/trees.js";

async function plant(server, records) {
  const key = server.newKey("public", "moderator");
  await server.call("PUT", "animals/trees/planted/file", { key, body: balancedTree(records) });
}

test("a tree of 20,000 records is searched and drawn from the few that show", async (t) => {
  const server = await startServer(t);
  await plant(server, 20_001);
  const page = await visit(server, "/");
  let bytes = 0;
  let requests = 0;
  page.on("response", (response) => {
    if (!response.url().includes("/v1/")) return;
    requests += 1;
    bytes += Number(response.headers()["content-length"]);
  });
  await page.goto("/#/tree/planted");
  await sees(page, ".tree-summary", "10,001 animals · 20,001 records");
  await page.getByLabel("Find a name or").fill("animal 19999");
  await page.getByRole("button", { name: "animal 19999" }).click();
  await sees(page, ".node:focus", "animal 19999");
  await sees(page, ".node", "animal 19998");

  assert.equal(await page.locator(".inspector li").count(), 14);
  assert.ok(requests < 60 && bytes < 50_000, `${requests} requests, ${bytes} bytes`);
  const boxes = await page
    .locator(".node")
    .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.y === b.y && a.left < b.right && b.left < a.right;
  assert.ok(!boxes.some((a) => boxes.some((b) => overlap(a, b))));
});

test("questions open and close by keyboard and by mouse", async (t) => {
  const server = await startServer(t);
  await plant(server, 31);
  const page = await visit(server, "/#/tree/planted");
  await page.getByRole("treeitem", { name: "Question 1?", exact: true }).focus();
  for (const [key, reached] of [
    ["ArrowRight", "Question 2?"],
    ["End", "Question 15?"],
    ["Enter", "Question 15?"],
    ["ArrowDown", "animal 30"],
    ["ArrowLeft", "Question 15?"],
    ["Home", "Question 1?"],
    ["ArrowLeft", "Question 1?"],
  ]) {
    await page.keyboard.press(key);
    await sees(page, ".node:focus[aria-selected=true]", reached);
  }
  assert.deepEqual(await texts(page, ".node"), ["Question 1?"]);
  await page.getByRole("treeitem", { expanded: false }).click();
  await page.getByRole("treeitem", { name: "no: Question 3?" }).waitFor();
});

test("a branch that was taught while the picture stood shows as it is now", async (t) => {
  const server = await startServer(t);
  await plant(server, 31);
  const page = await visit(server, "/#/tree/planted", { expected: /409/ });
  await sees(page, ".node", "Question 8?");
  const nodes = "animals/trees/planted/nodes";
  const [{ id }] = (await server.call("GET", `${nodes}?search=animal+16`)).items;
  const body = { animal: "cod", question: "Does it swim?", answer: "yes" };
  await server.call("POST", `${nodes}/${id}/lessons`, { body });
  await page.getByRole("treeitem", { name: "Question 8?" }).click();
  await page.getByRole("treeitem", { name: "yes: Does it swim?" }).waitFor();
});

test("the Play button starts a game on the tree that shows", async (t) => {
  const server = await startServer(t);
  await plant(server, 7);
  const page = await visit(server, "/#/tree/planted");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await reaches(page, 1);
  assert.equal((await gameOf(server, page, "animals")).tree, "planted");
});
