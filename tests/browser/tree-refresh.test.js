// What the Tree screen shows while the tree changes under it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { confirm, moderate, press, sees, texts } from "./support/play.js";
import { startServer } from "./support/server.js";
import { balancedTree, catchUp, teach, TREE } from "./support/trees.js";

const inspectorButtons = (page) => texts(page, ".inspector button");

async function chooseName(page, name) {
  await page.getByText("Every name").click();
  await press(page.locator(".known"), name);
}

test("a renamed animal stays in the panel, and nothing takes a deleted one's place", async (t) => {
  const server = await startServer(t);
  await teach(server, "shark", { animal: "cod", question: "Is it small?" });
  const page = await moderate(server, { retires: true });
  await page.getByRole("treeitem", { name: "elephant" }).click();
  await chooseName(page, "cod");
  await press(page, "Edit");
  await page.getByLabel("Name", { exact: true }).fill("herring");
  await confirm(page, "Save");
  await sees(page, ".node", "herring");
  await sees(page, ".inspector h2", "herring");

  await page.getByRole("treeitem", { name: "herring" }).click();
  await press(page, "Delete");
  await confirm(page, "Delete");
  await sees(page, ".inspector", "Deleted.");
  assert.deepEqual(await inspectorButtons(page), []);
});

test("an animal that a colleague renames leaves the panel empty", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { retires: true });
  await page.getByRole("treeitem", { name: "elephant" }).click();
  await chooseName(page, "shark");
  const key = server.newKey("public", "moderator");
  const [{ id }] = (await server.call("GET", `${TREE}/animals?like=shark`)).items;
  await server.call("PATCH", `${TREE}/animals/${id}`, { key, body: { text: "tuna" } });
  await catchUp(page);
  await sees(page, ".inspector", "no longer in the tree");
  assert.deepEqual(await inspectorButtons(page), []);
});

test("someone's lesson leaves the picture, the lists and the focus where they were", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  await server.call("PUT", `${TREE}/file`, { key, body: balancedTree(255) });
  for (let n = 128; n < 152; n += 1) {
    await teach(server, `animal ${n}`, { animal: `pet ${n}`, question: `Is it pet ${n}?` });
  }
  const page = await moderate(server, { viewport: { width: 900, height: 800 }, retires: true });
  await page.getByText("Every name").click();
  await press(page.locator(".known"), "Show more");
  await page.locator(".known li").nth(119).waitFor();
  await press(page.locator(".paged:has(.changes)"), "Show more");
  await sees(page, ".changes li", "import by");
  await page.locator(".changes li", { hasText: "import by" }).getByRole("button").first().focus();
  await page.locator(".picture").evaluate((picture) => picture.scrollTo(picture.scrollWidth, 0));
  const leftOf = () =>
    page
      .getByRole("treeitem", { name: "Question 15?" })
      .evaluate((node) => Math.round(node.getBoundingClientRect().x));
  const before = await leftOf();

  await teach(server, "animal 200", { animal: "zebu", question: "Has it a hump?" });
  await catchUp(page);
  await sees(page, ".changes li", "zebu");
  await sees(page, ".tree-summary", "153 animals");
  assert.equal(await leftOf(), before);
  assert.equal(await page.locator(".known li").count(), 120);
  assert.equal(await page.locator(".changes li").count(), 26);
  await sees(page, ".changes li:has(:focus)", "import by");
});

test("a failed refresh is reported, and the next one goes ahead", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /500/ });
  await page.clock.install();
  await page.goto("/#/tree/default");
  await sees(page, ".node", "shark");
  // The summary gets through, and the picture's own request fails.
  await page.route(/\/path$/, (route) => route.fulfill({ status: 500, body: "" }));
  await teach(server, "shark", { animal: "cod", question: "Is it small?" });
  await page.clock.runFor(10_000);
  await sees(page, "#warning", "This screen may be out of date.");

  await page.unroute(/\/path$/);
  await page.clock.runFor(10_000);
  await sees(page, ".node", "Is it small?");
  await page.locator("#warning .notice").waitFor({ state: "detached" });
});

test("a lesson or a revert that a colleague got to first is reported as that", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  await server.call("PATCH", TREE, { key, body: { review: "all" } });
  const cod = await teach(server, "shark", { animal: "cod", question: "Is it small?" });
  const page = await moderate(server, { expected: /404/, retires: true });
  await press(page, "Approve");
  await server.call("POST", `${TREE}/proposals/${cod.id}/approve`, { key, body: {} });
  await confirm(page, "Approve");
  await sees(page, "#warning", "Someone else has already approved that lesson.");

  await press(page, "Revert");
  await sees(page, "dialog", "Revert 1 change?");
  await server.call("POST", `${TREE}/reverts`, { key, body: { since: "2000-01-01T00:00:00Z" } });
  await confirm(page, "Revert");
  await sees(page, "#warning", "Nothing was reverted.");
});

test("saving the settings leaves a colleague's change to another setting alone", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server);
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Is it Peru?" }).check();
  const key = server.newKey("public", "moderator");
  await server.call("PATCH", TREE, { key, body: { review: "all" } });
  await confirm(page, "Save");
  await sees(page, ".tree-summary", "all lessons reviewed");
  assert.equal((await server.call("GET", TREE)).proper_names, true);
});
