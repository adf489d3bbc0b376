// Playwright drives only its own build of Firefox, so this uses Puppeteer and WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath, PATIENCE_MS } from "./support/launch.js";
import { startServer } from "./support/server.js";

test("every game and the tree work in Firefox", async (t) => {
  const server = await startServer(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    extraPrefsFirefox: { "intl.accept_languages": "en", "ui.prefersReducedMotion": 1 },
    timeout: PATIENCE_MS,
  });
  const faults = [];
  server.admit(async () => {
    await browser.close();
    return faults;
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  const click = async (selector) => (await page.waitForSelector(selector)).click();
  const type = async (selector, text) => (await page.waitForSelector(selector)).type(text);

  const table = await server.call("POST", "go-fish/games", { body: { seed: 1, rules: "books" } });
  const game = await server.call("POST", "animals/games");
  const mystery = await server.call("POST", "mystery/games", { body: { secret: "zebra" } });
  await page.goto(server.url);
  await page.evaluate(
    (ids) =>
      Object.entries(ids).forEach(([kind, id]) => sessionStorage.setItem(`parlor.${kind}`, id)),
    { "go-fish": table.id, animals: game.id, mystery: mystery.id },
  );
  await click('nav [href="#/go-fish"]');
  await click(".hand button:last-child");
  await page.waitForSelector('.go-fish[data-version="2"]');

  await click('nav [href="#/mystery"]');
  await type(".box input", "zebr");
  await click("[role=option]");
  await page.waitForSelector(".secret.turned");

  await click('nav [href="#/animals"]');
  await click('[data-phase="question"] [data-answer="yes"]');
  await click('[data-phase="guess"] [data-answer="no"]');
  await type('[name="animal"]', "cod");
  await type('[name="question"]', "Is it small?");
  await click('[name="answer"][value="yes"]');
  await click(".stage form .primary");
  await click('[data-phase="finished"] a');
  const taught = await page.waitForSelector(".node.guess.new");
  assert.equal(await taught.evaluate((node) => node.textContent), "cod");
});
