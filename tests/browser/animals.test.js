import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import {
  answer,
  confirm,
  fillLesson,
  gameOf,
  MARKUP,
  missTheShark,
  move,
  press,
  reaches,
  resume,
  sees,
  texts,
} from "./support/play.js";
import { startServer } from "./support/server.js";

const QUESTION = `Is it <b>bold</b> or ${MARKUP}?`;

/** Answers as the zoo's own table does for an animal. */
function thinkOf(animal) {
  const table = readFileSync(new URL("../../data/zoo.csv", import.meta.url), "utf8");
  const rows = table.split("\n").map((line) => line.split(","));
  const row = rows.find(([name]) => name === animal);
  return ({ phase, prompt, guess }) => {
    if (phase === "guess") return guess === animal ? "Yes" : "No";
    const cell = row[rows[0].indexOf(prompt)];
    return Number(cell) > 0.5 ? "Yes" : "No";
  };
}

test("a newcomer's first game is the smart guesser on the zoo, and it guesses", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await page.getByRole("link", { name: "I’ve thought of one" }).click();
  await reaches(page, 1);
  let game = await gameOf(server, page, "animals");
  assert.deepEqual([game.tree, game.mode, game.max_turns], ["zoo", "smart", 30]);

  const replyTo = thinkOf("giraffe");
  while (game.actions.length > 0) {
    assert.deepEqual(await texts(page, ".prompt"), [game.prompt]);
    await answer(page, replyTo(game));
    game = await gameOf(server, page, "animals");
  }
  await sees(page, ".stage", "I knew it: a giraffe!");
  assert.deepEqual(
    await texts(page, ".exchanges bdi"),
    game.history.map(({ prompt }) => prompt),
  );
  await page.getByRole("link", { name: "See it in the tree" }).click();
  await sees(page, ".node.guess.path", "giraffe");
});

test("a classic lesson shows its errors by their fields, stays text, and lights up", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/animals", { expected: /422/ });
  await press(page, "Classic");
  await page.getByRole("button", { name: "Classic", pressed: true }).waitFor();
  await page.getByLabel("Tree").selectOption("default");
  await sees(page, ".prompt", "Does it live exclusively in water?");
  await answer(page, "No");
  await sees(page, ".prompt", "Is it an elephant?");
  await answer(page, "Undo");
  await answer(page, "Yes");
  await answer(page, "No");

  for (const [lesson, name, error] of [
    [["cod", "Is it small?"], "answer", /\w/],
    [["shark", "Is it small?", "Yes"], "animal", "what I just guessed"],
    [["cod", "does it live exclusively in water", "Yes"], "question", "already asked"],
  ]) {
    await fillLesson(page, ...lesson);
    await press(page, "Teach me");
    await sees(page, `.field:has([name=${name}][aria-invalid]:focus) .error`, error);
    assert.equal(await page.locator(".error:not(:empty)").count(), 1);
  }
  await fillLesson(page, MARKUP, QUESTION, "Yes");
  await answer(page, "Teach me");
  await sees(page, ".lead", MARKUP);
  await page.getByText("I know 3 animals").click();
  await sees(page, ".chips li", MARKUP);
  await page.getByLabel("Search the animals").fill("eleph");
  await sees(page, ".chips", /^elephant$/);

  await page.getByRole("link", { name: "See it in the tree" }).click();
  await sees(page, ".inspector h2", MARKUP);
  assert.deepEqual(await texts(page, ".node.new"), [QUESTION, MARKUP]);
  assert.deepEqual(await texts(page, ".node.path"), ["Does it live exclusively in water?"]);
  assert.equal(await page.locator("main img").count(), 0);
});

test("a smart game takes doubtful answers, and a lesson with no question", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "animals", { tree: "zoo", mode: "smart", max_turns: 4 });
  await answer(page, "Probably not");
  await answer(page, "Don't know");
  assert.deepEqual(await texts(page, ".exchanges .tag"), ["probably not", "don’t know"]);
  await sees(page, ".progress", "Question 3 of 4");
  while ((await gameOf(server, page, "animals")).phase !== "teach") await answer(page, "No");

  await page.keyboard.type(MARKUP);
  await move(page, () => page.keyboard.press("Enter"));
  await sees(page, ".lead", MARKUP);
  assert.equal((await gameOf(server, page, "animals")).result.animal, MARKUP);
  assert.equal(await page.locator("main img").count(), 0);
});

test("a lesson that someone else has beaten comes back as a draft", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await missTheShark(server, page);
  const { node } = await gameOf(server, page, "animals");
  const body = { animal: "whale", question: "Is it a mammal?", answer: "yes" };
  await server.call("POST", `animals/trees/default/nodes/${node}/lessons`, { body });

  await fillLesson(page, "cod", "Does it attack people?", "No");
  await answer(page, "Teach me");
  await sees(page, ".lead", "Someone else taught me here first");
  await answer(page, "Yes");
  await answer(page, "No");
  // Against the whale the old answer is not taken for granted.
  await sees(page, ".caution", "whale");
  assert.equal(await page.getByRole("radio", { checked: true }).count(), 0);
  await answer(page, "Undo");
  await answer(page, "Undo");
  await answer(page, "No");
  await answer(page, "No");
  assert.deepEqual(await texts(page, ".preview li"), ["codno", "sharkyes"]);
  await answer(page, "Teach me");
  const file = await server.call("GET", "animals/trees/default/file");
  assert.match(file, /Q\|Does it attack people\?\|6\|7\n.*G\|shark\nG\|cod/s);
});

test("a guess can be close, and a game out of turns can go on", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "animals", { tree: "zoo", mode: "smart", max_turns: 1 });
  const { emoji } = await gameOf(server, page, "animals");
  assert.equal(await page.locator(".prompt").getAttribute("data-emoji"), emoji);
  await answer(page, "Close!");
  assert.deepEqual(await texts(page, ".exchanges .tag"), ["close"]);
  await answer(page, "Keep guessing");
  await sees(page, ".progress", "Question 2 of 11");
});

test("a likely misspelling is asked about, and the player may insist", async (t) => {
  const server = await startServer(t);
  for (const [choice, taught] of [
    ["elephant", "elephant"],
    ["No, “elefant”", "elefant"],
  ]) {
    const page = await visit(server, "/");
    await resume(server, page, "animals", { tree: "zoo", mode: "smart", max_turns: 1 });
    await answer(page, "No");
    await fillLesson(page, "elefant", "");
    await press(page, "Teach me");
    await page.getByRole("radio", { name: choice, exact: true }).check();
    await move(page, () => press(page.getByRole("dialog"), "Teach me"));
    assert.equal((await gameOf(server, page, "animals")).result.animal, taught);
  }
});

test("a suggestion is chosen beforehand only if it looks like what was typed", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { expected: /422/ });
  const suggest = async (typed) => {
    await fillLesson(page, typed, "");
    await press(page, "Teach me");
    await page.getByRole("dialog").waitFor();
    return [await texts(page, "dialog .choice"), await texts(page, "dialog .choice:has(:checked)")];
  };
  await resume(server, page, "animals", { tree: "zoo", mode: "smart", max_turns: 1 });
  await answer(page, "No");
  assert.deepEqual((await suggest("girafe"))[1], ["giraffe"]);
  await confirm(page, "Cancel");
  const [offered, chosen] = await suggest("bunnny");
  assert.deepEqual([offered[0], chosen], ["bunnyAnother name for “rabbit”", ["No, “bunnny”"]]);
  await confirm(page, "Cancel");

  await page.goto("/");
  await resume(server, page, "animals", { mode: "smart" });
  while (await page.locator(".answers").isVisible()) await answer(page, "No");
  assert.deepEqual(await suggest("elefant"), [
    ["elephantYou said no to this guess.", "No, “elefant”"],
    ["No, “elefant”"],
  ]);
});

test("a link names the tree to play, and the home screen passes over a finished game", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/animals/default");
  await reaches(page, 1);
  const { id, tree } = await gameOf(server, page, "animals");
  assert.equal(tree, "default");
  await server.call("POST", `animals/games/${id}/resign`);
  await page.goto("/");
  await page.getByRole("link", { name: "I’ve thought of one" }).click();
  await reaches(page, 1);
  assert.equal((await gameOf(server, page, "animals")).tree, "default");
});

test("a smart lesson lists the answers that differ, and whose word they differ from", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/");
  await resume(server, page, "animals", { tree: "zoo", mode: "smart" });
  while (await page.locator(".answers").isVisible()) await answer(page, "No");
  await fillLesson(page, "dog", "");
  await answer(page, "Teach me");
  await sees(page, ".differences", /surprised me:.*\?My notes say yes\.no/);
});
