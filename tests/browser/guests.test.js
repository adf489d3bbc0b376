// Guest links: a teacher hands one out, and pupils play by it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { visit } from "./support/browser.js";
import {
  answer,
  confirm,
  enterKey,
  fillLesson,
  invitationLink,
  MARKUP,
  press,
  sees,
  texts,
} from "./support/play.js";
import { startServer } from "./support/server.js";

const PHONE = { viewport: { width: 320, height: 568 } };

/** Starts a server for a class, with a way to make links through the API. */
async function startClass(t) {
  const server = await startServer(t, "--require-key");
  const key = server.newKey("class", "moderator");
  const makeLink = (body) =>
    server.call("POST", "guest-links", { key, body: { tree: "default", ...body } });
  return { server, key, makeLink };
}

async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

async function joinAs(server, link, name, options) {
  const page = await visit(server, link, options);
  await giveName(page, name);
  await page.locator(".stage").waitFor();
  return page;
}

async function teach(page, animal) {
  await page.locator(".stage[data-version]").waitFor();
  while (await page.locator(".answers").isVisible()) await answer(page, "No");
  await fillLesson(page, animal, "");
  await answer(page, "Teach me");
}

test("a teacher makes, copies, closes and ends a link, and sees the class by name", async (t) => {
  const { server, key } = await startClass(t);
  const teacher = await visit(server, "/#/tree/default/guests", { expected: /401|422/ });
  await enterKey(teacher, key);
  await press(teacher, "New guest link");
  await teacher.getByLabel("Who it is for").fill("Class 4B");
  await teacher.getByLabel("Most guests").fill("many");
  await press(teacher, "Make the link");
  await sees(teacher, ".field .error", "from 1 to");
  await teacher.getByLabel("Most guests").fill("30");
  await confirm(teacher, "Make the link");
  const link = await teacher.getByLabel("Link for Class 4B").inputValue();
  await press(teacher, "Copy link");
  await sees(teacher, ".links", "Copied");

  const pupil = await joinAs(server, link, MARKUP, { expected: /401|410/ });
  assert.deepEqual(await texts(pupil, ".inline option"), ["default"]);
  await teach(pupil, "cod");
  await sees(pupil, ".leaders [aria-current]", `1${MARKUP}1`);

  await teacher.reload();
  await sees(teacher, ".links li", "Open · Guests: 1 of 30");
  await sees(teacher, ".leaders li", MARKUP);
  assert.equal(await teacher.getByLabel("Link for Class 4B").inputValue(), link);
  assert.deepEqual(await audit(teacher, "the links"), []);

  await press(teacher, "Close to new guests");
  await sees(teacher, ".links li", "Closed to new guests");
  await pupil.goto(link);
  await press(pupil, `Play as ${MARKUP}`);
  await answer(pupil, "No");

  await press(teacher, "End");
  await confirm(teacher, "End");
  await sees(teacher, ".guests", "no guest link yet");
  await server.refuses(await pupil.evaluate(() => localStorage.getItem("parlor.guest")));
  await pupil.reload();
  await sees(pupil, "h1", "Your guest link no longer works.");
  await pupil.goto(link);
  await giveName(pupil, "again");
  await sees(pupil, "h1", "This link has been ended");
});

test("a pupil is the same guest the next day, even on a shared computer", async (t) => {
  const { server, key, makeLink } = await startClass(t);
  const { id, code } = await makeLink();
  const link = `/#/guest/${code}`;
  const today = await joinAs(server, link, "Ana", PHONE);
  await teach(today, "cod");
  await answer(await playAgain(today), "Yes");

  const storageState = await today.context().storageState();
  const tomorrow = await visit(server, "/", { storageState, ...PHONE });
  await sees(tomorrow, ".leaders [aria-current]", "Ana");
  await tomorrow.goto(link);
  await sees(tomorrow, "h1", "Welcome back");
  assert.deepEqual(await audit(tomorrow, "a guest link"), []);
  await giveName(tomorrow, "Ben");
  await tomorrow.locator('.stage[data-version="1"]').waitFor();
  assert.ok(await tomorrow.locator(".saved").isHidden());
  await teach(tomorrow, "wasp");
  await sees(tomorrow, ".leaders [aria-current]", "Ben");
  assert.deepEqual((await texts(tomorrow, ".leaders bdi")).sort(), ["Ana", "Ben"]);
  assert.deepEqual(await audit(tomorrow, "a guest's game"), []);

  await tomorrow.goto(link);
  await press(tomorrow, "Play as Ana");
  await tomorrow.locator('.stage[data-version="2"]').waitFor();
  await sees(tomorrow, ".leaders [aria-current]", "Ana");
  assert.equal((await server.call("GET", `guest-links/${id}`, { key })).guests, 2);
});

async function playAgain(page) {
  await press(page, "Play again");
  await page.locator('.stage[data-version="1"]').waitFor();
  return page;
}

test("two guests play Go Fish under their own names, and can look at their tree", async (t) => {
  const { server, makeLink } = await startClass(t);
  const link = `/#/guest/${(await makeLink()).code}`;
  const [ana, ben] = [await joinAs(server, link, "Ana"), await joinAs(server, link, "Ben")];
  await ana.getByRole("link", { name: "Tree" }).click();
  await sees(ana, ".node", "water");
  await ana.getByRole("link", { name: "Go Fish" }).click();
  await ana.locator(".table").waitFor();
  await press(ana, "New game");
  await ana.getByLabel("Opponent 1").selectOption("human");
  await confirm(ana, "Deal");
  await ben.goto(await invitationLink(ana));
  await press(ben, "Take my seat");
  await sees(ana, ".log li", "Ben joined.");
  await sees(ben, ".opponents .name", "Ana");
});

test("a wrong, full, closed, expired or ended link says which it is", async (t) => {
  const { server, key, makeLink } = await startClass(t);
  const [full, closed, expired, ended] = [
    await makeLink({ max_guests: 1 }),
    await makeLink(),
    await makeLink({ label: "old" }),
    await makeLink(),
  ];
  await server.call("POST", "tokens", { body: { guest_link: full.code, display_name: "Ana" } });
  await server.call("PATCH", `guest-links/${closed.id}`, { key, body: { open: false } });
  server.sql(`UPDATE guest_links SET expires_at = ${Date.now()} WHERE label = 'old'`);
  await server.call("DELETE", `guest-links/${ended.id}`, { key });

  const page = await visit(server, "/", { expected: /404|409|410/ });
  for (const [code, heading] of [
    [full.code.slice(0, -1), "This link is wrong or incomplete"],
    [full.code, "This link is full"],
    [closed.code, "This link is closed to new guests"],
    [expired.code, "This link has expired"],
    [ended.code, "This link has been ended"],
  ]) {
    await page.goto(`/#/guest/${code}`);
    await giveName(page, "Ben");
    await sees(page, "h1:focus", heading);
  }
});
