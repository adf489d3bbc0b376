// Pages in Chromium that fail their test on any error, policy violation or call to another host.

import { after } from "node:test";
import { chromium } from "playwright-core";
import { onPath, PATIENCE_MS } from "./launch.js";

/** Not `localhost`, which would have the features that browsers keep for HTTPS. */
const PLAIN_HOST = "parlor.test";

/** The URL of one node or one animal. */
const TREE_PART = /\/v1\/animals\/trees\/[^/]+\/(nodes|animals)\/(?!root\b)[\w-]+(\/path)?$/;

/** Whether a status says that a node or an animal has left its tree. */
function saysRetired(url, status) {
  const kind = url.match(TREE_PART)?.[1];
  return (kind !== undefined && status === 404) || (kind === "nodes" && status === 409);
}

const browser = await chromium.launch({
  executablePath: onPath("chromium", "chromium-browser"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
});
after(() => browser.close());

/** Returns the origin at which the browser finds a server. */
export function originOf(server) {
  return server.url.replace("127.0.0.1", PLAIN_HOST);
}

/**
 * Opens a path as a new visitor. `expected` matches the failed requests that the test provokes, and
 * `otherOrigin` is a second server that the page may call.
 *
 * `retires` is for a test that takes nodes or animals out of a tree that shows. The page reads them
 * in the background, so the change may overtake a read. Only the refusal of such a read is excused.
 *
 * The other options are Playwright's.
 */
export async function visit(server, path, { expected, otherOrigin, retires, ...options } = {}) {
  const origin = originOf(server);
  const context = await browser.newContext({
    baseURL: origin,
    locale: "en-GB",
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  server.admit(async () => {
    const seen = [...faults];
    await context.close();
    return seen;
  });

  context.on("console", (message) => {
    const text = message.text();
    const { url } = message.location();
    const isRetired = retires && saysRetired(url, Number(text.match(/status of (\d+)/)?.[1]));
    const isExpected =
      text.startsWith("Failed to load resource") && (isRetired || expected?.test(text));
    if (message.type() === "error" && !isExpected) faults.push(`${text} ${url}`);
  });
  // The console does not tell a read from a write.
  context.on("response", (response) => {
    const [method, url, status] = [response.request().method(), response.url(), response.status()];
    if (method === "GET" || !saysRetired(url, status) || expected?.test(String(status))) return;
    faults.push(`${method} ${url} got ${status}`);
  });
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (dialog) => {
    faults.push(`a script opened a dialog: ${dialog.message()}`);
    dialog.dismiss();
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol === "data:" || [origin, otherOrigin].includes(url.origin)) return;
    faults.push(`a request to ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`${event.violatedDirective} refused ${event.blockedURI}`);
    });
  });

  const page = await context.newPage();
  await page.goto(path);
  return page;
}
