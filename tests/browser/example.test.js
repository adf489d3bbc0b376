// Runs `examples/frontend` as its own server, on another origin than Parlor's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { originOf, visit } from "./support/browser.js";
import { MARKUP, press, sees } from "./support/play.js";
import { startServer } from "./support/server.js";

const EXAMPLE = fileURLToPath(new URL("../../examples/frontend/server.js", import.meta.url));

test("two friends sign in at the example's server, and play a game live at Parlor", async (t) => {
  const server = await startServer(t, "--require-key");
  const key = server.newKey("my-site", "player");
  const env = { ...process.env, PARLOR_URL: server.url, PARLOR_KEY: key, PORT: "0" };
  const child = spawn(process.execPath, [EXAMPLE], { env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const [greeting] = await once(createInterface(child.stdout), "line");
  const site = { url: greeting.split(" ").at(-1), admit: server.admit };

  const sent = [];
  async function signIn(path, name) {
    const page = await visit(site, path, { otherOrigin: server.url });
    page.on("request", (request) => sent.push(JSON.stringify([request.url(), request.headers()])));
    await page.getByLabel("Your name").fill(name);
    await press(page, "Sign in and play");
    await sees(page, "#message", /\w/);
    return page;
  }
  const host = await signIn("/", "host");
  const [link] = (await host.locator("#invitation").textContent()).match(/http.*/);
  assert.ok(link.startsWith(originOf(site)));
  const guest = await signIn(link, MARKUP);
  await sees(host, "#message", `${MARKUP} joined.`);
  await guest.reload();

  const pages = [host, guest];
  const canAct = (page) => page.locator("#actions button, form:not([hidden])").first();
  await sees(guest, "#hand", "Your cards");
  while (!(await host.locator("form").isVisible())) {
    for (const page of pages) {
      if (!(await canAct(page).isVisible())) continue;
      const ask = await page.$("#actions button");
      await ask?.click();
      await ask?.waitForElementState("hidden");
    }
  }
  for (const page of pages) await sees(page, "#message", "the game is over");

  const { items } = await server.call("GET", "leaderboard", { key });
  assert.deepEqual(items.map((it) => it.display_name).sort(), [MARKUP, "host"]);
  assert.ok(sent.some((request) => request.includes("/events?access_token=")));
  assert.ok(sent.every((request) => !request.includes(key)));
});
