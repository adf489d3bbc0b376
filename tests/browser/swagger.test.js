import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { gameOf, KNOWN_DEAL, resume, sees } from "./support/play.js";
import { startServer } from "./support/server.js";

test("the page links to Swagger UI, where a move can be played", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  const { id } = await resume(server, page, "go-fish", KNOWN_DEAL);
  await page.getByRole("link", { name: "API" }).click();

  const operation = page.locator(".opblock[id$=ask_for_rank]");
  await operation.locator(".opblock-summary-control").click();
  const tryItOut = operation.locator(".try-out__btn").first();
  if ((await tryItOut.textContent()).includes("Try it out")) await tryItOut.click();
  await operation.getByPlaceholder("id", { exact: true }).fill(id);
  await operation.locator("textarea").fill('{"rank": "queens"}');
  // Swagger UI takes in what is typed only after a pause, and sends nothing until it has.
  await page.waitForFunction(
    (id) => JSON.stringify(window.ui.getState().getIn(["spec", "meta"]) ?? "").includes(id),
    id,
  );
  await operation.getByRole("button", { name: "Execute" }).click();

  await sees(page, ".live-responses-table .response .response-col_status", "200");
  await sees(page, ".live-responses-table", '"QS"');
  assert.deepEqual((await gameOf(server, page, "go-fish")).players[0].sets, [["QH", "QS"]]);
});
