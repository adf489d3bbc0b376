// The real `parlor` binary, on a database of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PARLOR =
  process.env.PARLOR ?? fileURLToPath(new URL("../../../target/debug/parlor", import.meta.url));

/** Starts a server that lasts as long as the test. */
export async function startServer(t, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const database = join(folder, "parlor.db");
  const env = { ...process.env, PARLOR_DATABASE: `sqlite://${database}` };
  const settings = ["--listen", "127.0.0.1:0", "--rate-limit", "0", "--log", "error"];
  const child = spawn(PARLOR, ["serve", ...settings, ...options], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [greeting] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  assert.match(String(greeting), /listening on/);
  const url = greeting.split(" ").at(-1);

  const keys = (...words) =>
    execFileSync(PARLOR, ["keys", ...words], { env, encoding: "utf8" }).trim();

  const visitors = [];
  t.after(async () => {
    // Pages go first, or they would complain of the server's going.
    const faults = await Promise.all(visitors.map((leave) => leave().catch((error) => [error])));
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults.flat(), []);
  });

  return {
    url,
    /** `leave` closes a page, and gives the faults that it showed. */
    admit: (leave) => visitors.push(leave),

    newKey: (app, role) => keys("create", "--app", app, "--role", role),

    /** Changes the database behind the server's back, as the passing of time would. */
    sql: (statement) => execFileSync("sqlite3", ["-cmd", ".timeout 9000", database, statement]),

    /** Keys are numbered from 1. Resolves once the server has noticed. */
    async revokeKey(id, key) {
      keys("revoke", String(id));
      await this.refuses(key);
    },

    /** Resolves once the server refuses a key or a token. */
    async refuses(key) {
      const headers = { Authorization: `Bearer ${key}` };
      while ((await fetch(`${url}/v1/key`, { headers })).ok) await setTimeout(100);
    },

    /** Calls the API, which must not refuse. A string is sent, and a file returned, as it is. */
    async call(method, path, { body, key } = {}) {
      const response = await fetch(`${url}/v1/${path}`, {
        method,
        body: typeof body === "string" ? body : JSON.stringify(body),
        headers: key && { Authorization: `Bearer ${key}` },
      });
      const text = await response.text();
      assert.ok(response.ok, text);
      return response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
    },
  };
}
