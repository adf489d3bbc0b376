// What a moderator is told before a step that is hard to take back, and in which language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chooseFile, confirm, moderate, press, sees } from "./support/play.js";
import { startServer } from "./support/server.js";
import { playThrough, teach, TREE } from "./support/trees.js";

/** A workbook with the sheets Notes (one line of text), Countries (three) and Rivers (two). */
const ATLAS = fileURLToPath(new URL("support/atlas.xlsx", import.meta.url));

test("the queue shows the wrong guess, and a bar says whom and what it hits", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  await server.call("PATCH", TREE, { key, body: { review: "all" } });
  await teach(server, "shark", { animal: "cod", question: "Is it small?" });
  await teach(server, "elephant", { animal: "mouse", question: "Does it squeak?" });
  await teach(server, "shark", { animal: "eel", question: "Is it long?", player: "ada" }, key);
  const page = await moderate(server);
  const rowOf = (animal) => page.locator(".proposals li", { hasText: `${animal} ·` });
  await sees(page, ".proposals li", /mouse.*Wrong guess: elephant/);
  await press(rowOf("mouse"), "Approve");
  await sees(page, "dialog", "tell this one from “elephant”");
  await confirm(page, "Cancel");

  await press(rowOf("eel"), "Bar");
  await sees(page, "dialog", /Bar ada\?.*1 waiting lesson is rejected for good/);
  assert.doesNotMatch(await page.getByRole("dialog").textContent(), /classroom/);
  await confirm(page, "Cancel");

  await press(rowOf("cod"), "Bar");
  await sees(page, "dialog", /everyone at this address.*classroom.*2 waiting lessons are rejected/);
  assert.equal((await server.call("GET", `${TREE}/proposals`, { key })).items.length, 3);
  await confirm(page, "Bar");
  await sees(page, ".bars li", "Everyone at one address");
  await rowOf("cod").waitFor({ state: "detached" });
  assert.equal(await page.locator(".proposals li").count(), 1);
});

test("a revert that keeps a vandal's question offers the honest one in its place", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "player");
  await teach(server, "shark", { animal: "spam", question: "Buy now?", player: "vandal" }, key);
  await teach(server, "spam", { animal: "cod", question: "Is it scary?", answer: "no" });
  const page = await moderate(server, { retires: true });
  await press(page.locator(".changes li", { hasText: "vandal" }), "Revert author");
  await sees(page, "dialog", "“Buy now?” stays and “Is it scary?” goes.");
  await press(page.getByRole("dialog"), "Revert");
  await sees(page, "dialog", "For cod, the answer will be no.");
  await confirm(page, "Cancel");

  // The offer stays in the list of changes.
  await press(page, "Reword “Buy now?”");
  assert.equal(await page.getByLabel("Question", { exact: true }).inputValue(), "Is it scary?");
  await confirm(page, "Save");
  await sees(page, ".node", "Is it scary?");
  const truths = ["Does it live exclusively in water?", "Is it a cod?"];
  assert.equal((await playThrough(server, truths)).result.animal, "cod");
});

test("an import's preview chooses the sheet, the names and the columns to leave out", async (t) => {
  const server = await startServer(t);
  const page = await moderate(server, { expected: /422/ });
  await page.getByLabel("File to import").setInputFiles(ATLAS);
  await press(page, "Import");
  const sheet = page.getByLabel("Sheet", { exact: true });
  await sheet.selectOption("Rivers");
  await sees(page, "dialog .bullets", "Is it in Africa?");
  await page.getByRole("checkbox", { name: "Is it in Africa?" }).check();
  await sheet.selectOption("Notes");
  await page.locator("dialog .caution").waitFor();

  await sheet.selectOption("Countries");
  await sees(page, "dialog .bullets", "Is it a favourite?");
  await page.getByLabel("Column of names").selectOption("capital");
  await page.getByRole("checkbox", { name: "country" }).check();
  await page.getByRole("checkbox", { name: "Is it a favourite?" }).check();
  await page.locator("dialog .bullets", { hasText: "favourite" }).waitFor({ state: "detached" });
  await confirm(page, "Make it");
  await sees(page, ".node", "Havana");
  const { items } = await server.call("GET", "animals/trees/atlas/questions");
  assert.deepEqual(
    items.map(({ text }) => text),
    ["Is it an island?", "Is it in Europe?"],
  );
});

test("summaries, warnings and refusals come in the page's language", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("public", "moderator");
  await teach(server, "shark", { animal: "cod", question: "Is it small?" });
  const page = await moderate(server, { expected: /422/ });
  await page.getByLabel("Language").selectOption("Deutsch");

  const summaryIn = async (language) =>
    (await server.call("GET", `${TREE}/changes?language=${language}`, { key })).items[0].summary;
  const summary = await summaryIn("de");
  assert.notEqual(summary, await summaryIn("en"));
  await sees(page, ".changes li", summary);
  await press(page, "Zurücknehmen");
  await sees(page, "dialog", summary);
  await confirm(page, "Abbrechen");

  async function preview(file) {
    const ask = (language) =>
      fetch(`${server.url}/v1/${TREE}/file?dry_run=true&message_language=${language}`, {
        method: "PUT",
        body: file,
        headers: { Authorization: `Bearer ${key}` },
      }).then((response) => response.json());
    const [german, english] = (await Promise.all([ask("de"), ask("en")])).map(
      ({ detail, warnings }) => detail ?? warnings[0],
    );
    assert.notEqual(german, english);
    await chooseFile(page, "default.txt", file);
    await press(page, "Importieren");
    return german;
  }
  await sees(page, ".field .error", await preview("3\nQ|Does it purr?|2|9\nG|cat\nG|dog\n"));
  await sees(page, "dialog", await preview("3\nQ|Does it purr?|2|3\nG|cat\nG|cat\n"));
});
