// The daily game of Mystery: one try, the streak, and the wait for the next one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { EAST, say, shownGame, solveDaily, WEST } from "./support/mystery.js";
import { confirm, enterKey, press, reaches, sees, texts } from "./support/play.js";
import { startServer } from "./support/server.js";

const DAY_MS = 86_400_000;

function dateIn(timeZone, daysAgo = 0) {
  return new Date(Date.now() - daysAgo * DAY_MS).toLocaleDateString("sv", { timeZone });
}

async function streaks(page) {
  await page.locator(".streaks").waitFor();
  return (await texts(page, ".streaks b")).slice(0, 2);
}

test("a keyless player has one try, by their own date, and their streak grows", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { timezoneId: WEST });
  await page.getByRole("link", { name: "Play today’s mystery" }).click();
  const { id, daily } = await shownGame(server, page);
  assert.equal(daily, dateIn(WEST));
  await solveDaily(server, page);
  assert.deepEqual(await streaks(page), ["1", "1"]);

  await press(page, "Play another");
  await reaches(page, 1);
  assert.equal((await shownGame(server, page)).daily, null);
  const tab = await page.context().newPage();
  await tab.goto("/#/daily/zoo");
  assert.equal((await shownGame(server, tab)).id, id);
  await tab.goto("/");
  await sees(tab, ".door", /Play another1-day streak/);

  const storageState = await page.context().storageState();
  const tomorrow = await visit(server, "/#/mystery", { storageState, timezoneId: EAST });
  assert.equal((await shownGame(server, tomorrow)).daily, dateIn(EAST));
  await solveDaily(server, tomorrow);
  assert.deepEqual(await streaks(tomorrow), ["2", "2"]);

  // A date counts once, on whichever tree.
  await tomorrow.getByLabel("Tree").selectOption("zoo-de");
  await reaches(tomorrow, 1);
  await solveDaily(server, tomorrow);
  assert.deepEqual(await streaks(tomorrow), ["2", "2"]);
});

test("a missed day ends a streak, and so does giving up", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { timezoneId: WEST });
  async function comeBackAfter(...daysAgo) {
    const stored = JSON.stringify({ tries: [], solved: daysAgo.map((it) => dateIn(WEST, it)) });
    await page.evaluate((stored) => localStorage.setItem("parlor.dailies", stored), stored);
    await page.reload();
    await sees(page, ".door", "Play today’s mystery");
    return texts(page, ".streak");
  }
  assert.deepEqual(await comeBackAfter(4, 3, 2), []);
  assert.deepEqual(await comeBackAfter(6, 5, 4, 2, 1), ["2-day streak"]);
  await page.goto("/#/daily");
  await press(page, "Give up");
  await confirm(page, "Give up");
  assert.deepEqual(await streaks(page), ["0", "3"]);
});

test("the wait counts down to the player's midnight, and then offers the next game", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/", { timezoneId: WEST });
  // The sign in a zone's name is the opposite of its offset's.
  const lateEvening = new Date(`${dateIn(WEST)}T22:29:30-${WEST.split("+")[1]}:00`);
  await page.clock.install({ time: lateEvening });
  await page.goto("/#/daily");
  await solveDaily(server, page);
  await page.clock.pauseAt(lateEvening.getTime() + 600_000);
  await sees(page, ".streaks", "Next mystery in 1 h 21 min");
  await page.clock.fastForward("01:21:00");
  await page.clock.resume();
  await press(page, "Play today’s mystery");
  await reaches(page, 1);
  assert.equal((await shownGame(server, page)).daily, dateIn(EAST));
});

test("switching between the daily game and free play loses neither", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/mystery", { timezoneId: WEST });
  await say(page, "Can it fly?");
  await press(page, "Free play");
  await sees(page, ".saved li", /^The mystery of .* on “zoo”/);
  await say(page, "Is it a fish?");
  await press(page, "Daily");
  await sees(page, ".lead", "Can it fly?");
  await press(page, "Free play");
  await sees(page, ".lead", "Is it a fish?");
});

test("a deleted try or a wrong clock is explained, beside an ordinary game", async (t) => {
  const server = await startServer(t);
  const page = await visit(server, "/#/daily", { timezoneId: WEST, expected: /404|422/ });
  await server.call("DELETE", `mystery/games/${(await shownGame(server, page)).id}`);
  await page.reload();
  await sees(page, "#warning", "You have had today’s try");
  assert.equal((await shownGame(server, page)).daily, null);

  await page.clock.setFixedTime(Date.now() - 9 * DAY_MS);
  await press(page, "Daily");
  await sees(page, "#warning", "The date on this device is wrong");
});

test("the streak of a key's app is kept apart from the keyless one", async (t) => {
  const server = await startServer(t);
  const key = server.newKey("club", "player");
  const page = await visit(server, "/", { timezoneId: WEST });
  await enterKey(page, key);
  await sees(page, "#key", "✓");
  await page.goto("/#/daily");
  await solveDaily(server, page, key);
  assert.deepEqual(await streaks(page), ["1", "1"]);
  await page.goto("/#/");
  await sees(page, ".door", "1-day streak");
  await page.locator("#key").click();
  await confirm(page, "Forget the key");
  await sees(page, ".door", /Play today’s mystery$/);
});

test("guests on one computer each have a try, a streak and a place on the leaderboard", async (t) => {
  const server = await startServer(t, "--require-key");
  const key = server.newKey("class", "moderator");
  const { code } = await server.call("POST", "guest-links", { key, body: { tree: "zoo" } });
  const page = await visit(server, "/", { timezoneId: WEST, expected: /404/ });
  async function joinAs(name) {
    await page.goto(`/#/guest/${code}`);
    await page.getByLabel("Your name").fill(name);
    await press(page, "Start playing");
    await page.locator(".animals").waitFor();
    await page.getByRole("link", { name: "Mystery" }).click();
    await sees(page, ".verdict", "I’m thinking of an animal");
  }

  await joinAs("Ana");
  await solveDaily(server, page, key);
  assert.deepEqual(await streaks(page), ["1", "1"]);
  await sees(page, ".leaders [aria-current]", "1Ana1");
  await page.goto("/#/");
  await sees(page, ".door", "1-day streak");

  await joinAs("Ben");
  await press(page, "Give up");
  await confirm(page, "Give up");
  assert.deepEqual(await streaks(page), ["0", "0"]);
});
