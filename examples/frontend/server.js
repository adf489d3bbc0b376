// Your own server's part: it serves the page, and gives each person who signs in a Parlor token.
// The key stays here, and no move passes through.

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const { PARLOR_URL = "http://127.0.0.1:8080", PARLOR_KEY, PORT = "3000" } = process.env;
if (!PARLOR_KEY)
  throw new Error("Set PARLOR_KEY to a key from `parlor keys create --app my-site`.");

const FILES = new Map([
  ["/", { name: "index.html", type: "text/html; charset=utf-8" }],
  ["/play.js", { name: "play.js", type: "text/javascript; charset=utf-8" }],
]);

/**
 * Asks Parlor for one person's token.
 * @param {string | null} name
 */
async function signIn(name) {
  // This example lets anyone in, as a new player. Check your own login here, and use its user's id.
  const player = randomUUID();
  const reply = await fetch(`${PARLOR_URL}/v1/tokens`, {
    method: "POST",
    headers: { Authorization: `Bearer ${PARLOR_KEY}` },
    body: JSON.stringify({ player, display_name: name }),
  });
  const { token, detail } = await reply.json();
  return { status: reply.status, body: { token, detail, parlor: PARLOR_URL } };
}

const server = createServer(async (request, response) => {
  const [path, query] = (request.url ?? "").split("?");
  const file = FILES.get(path);
  if (request.method === "POST" && path === "/sign-in") {
    const { status, body } = await signIn(new URLSearchParams(query).get("name")).catch(() => ({
      status: 502,
      body: { detail: `Parlor does not answer at ${PARLOR_URL}.` },
    }));
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  } else if (file) {
    const text = await readFile(new URL(file.name, import.meta.url));
    response.writeHead(200, { "Content-Type": file.type }).end(text);
  } else {
    response.writeHead(404).end();
  }
});

server.listen(Number(PORT), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Open http://127.0.0.1:${port}`);
});
