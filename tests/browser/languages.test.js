import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { confirm, gameOf, moderate, move, press, reaches, sees } from "./support/play.js";
import { startServer } from "./support/server.js";

test("the page starts in the browser's language, and keeps the one that is picked", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/animals", { locale: "es-MX" });
  await sees(page, "html[lang=es] h1", "Animales");
  assert.equal((await gameOf(server, page, "animals")).tree, "zoo-es");

  await page.getByLabel("Idioma").selectOption("Deutsch");
  await sees(page, "html[lang=de] h1", "Tiere");
  await page.reload();
  await sees(page, ".answers", "Nein");
  assert.equal((await gameOf(server, page, "animals")).tree, "zoo-de");
});

test("a game under way keeps its language, and the next one has the page's", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/animals");
  await move(page, () => press(page, "No"));
  await page.getByLabel("Language").selectOption("Français");
  await sees(page, "html[lang=fr] h1", "Animaux");
  await reaches(page, 2);
  await page.reload();
  await press(page, "Nouvelle partie");
  await confirm(page, "Nouvelle partie");
  await reaches(page, 1);
  const { tree, message } = await gameOf(server, page, "animals");
  assert.equal(tree, "zoo-fr");
  assert.match(message, /^Pense à un animal/);

  // A tree that is chosen in spite of its language stays chosen.
  await page.getByLabel("Arbre").selectOption("zoo");
  await sees(page, ".prompt", /^(Is|Does|Can) it/);
  await page.reload();
  await reaches(page, 1);
  assert.equal((await gameOf(server, page, "animals")).tree, "zoo");
});

test("outside English a lesson asks for the name's article", async (t) => {
  const page = await visit(await startServer(t), "/#/animals/default-de", { locale: "de" });
  await reaches(page, 1);
  while (await page.locator(".answers").isVisible()) await move(page, () => press(page, "Nein"));
  await sees(page, ".field:has([name=animal])", "Mit Artikel, wie in „ein Tier“.");
});

test("in every language a table is dealt and played, with no variable left unworded", async (t) => {
  const server = await startServer(t);
  for (const locale of await (await fetch(`${server.url}/locales/index.json`)).json()) {
    const page = await visit(server, "/#/go-fish", {
      locale,
      viewport: { width: 320, height: 640 },
    });
    await reaches(page, 1);
    const { language, result } = await gameOf(server, page, "go-fish");
    assert.equal(language, locale);
    if (!result) await move(page, () => page.locator(".hand button").last().click());
    assert.doesNotMatch(await page.locator("body").textContent(), /[{}]/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, locale);
    assert.ok((await page.locator(".masthead").boundingBox()).height < 80, locale);
  }
});

test("the settings word the standard subject in the page's language", async (t) => {
  const page = await moderate(await startServer(t));
  await page.getByLabel("Language").selectOption("Deutsch");
  await press(page, "Einstellungen");
  assert.equal(await page.getByPlaceholder("ein Tier").inputValue(), "");
});
