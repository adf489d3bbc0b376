// Starts the page, and shows the screen that the URL's fragment names: `#/SCREEN/ARGUMENT`. A
// game's screen resumes the last game, but with `?play` it passes over one that has ended.

import { showAnimals } from "./animals/screen.js";
import { gameName } from "./animals/subject.js";
import { Client, Problem } from "./api/client.js";
import { currentGuest, currentKey, setGuest } from "./api/key.js";
import { showJoin } from "./go-fish/join.js";
import { showGoFish } from "./go-fish/screen.js";
import { showGuestLink } from "./guests/join.js";
import { showHome } from "./home.js";
import { askForKey } from "./key-dialog.js";
import { buildMasthead, drawKey, renameGame, updateMasthead } from "./masthead.js";
import { showDaily, showMystery } from "./mystery/screen.js";
import { showTree } from "./tree/screen.js";
import { closeDialog } from "./ui/dialog.js";
import { button, find, h } from "./ui/dom.js";
import { clearWarning, showConnection, warn } from "./ui/notices.js";
import { ignoreRepeatedPresses } from "./ui/repeats.js";
import { t } from "./ui/words.js";

/**
 * @typedef {(root: HTMLElement, api: Client, argument: string, wantsToPlay: boolean) => unknown} Show
 */

/** @type {Map<string, {title: () => string, show: Show}>} */
const SCREENS = new Map([
  ["go-fish", { title: () => t("go-fish"), show: showGoFish }],
  ["join", { title: () => t("join-title"), show: showJoin }],
  ["guest", { title: () => t("guest-title"), show: showGuestLink }],
  ["animals", { title: gameName, show: showAnimals }],
  ["mystery", { title: () => t("mystery"), show: showMystery }],
  ["daily", { title: () => t("mystery"), show: showDaily }],
  ["tree", { title: () => t("tree"), show: showTree }],
]);

/** Aborts when the user leaves the screen, which ends its requests. */
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { name, argument, wantsToPlay } = readFragment();
  const screen = SCREENS.get(name);
  const root = h("div", { class: "screen" });

  clearWarning();
  drawTitle();
  closeDialog();
  updateMasthead(name);
  find("main").replaceChildren(root);
  try {
    const show = screen?.show ?? showHome;
    await show(root, new Client(visit.signal, showConnection), argument, wantsToPlay);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    root.replaceChildren(refusal(error));
  }
  return root;
}

function readFragment() {
  const [path, query] = location.hash.split("?");
  const [, name = "", argument = ""] = path.split("/");
  return { name, argument: decoded(argument), wantsToPlay: query === "play" };
}

function drawTitle() {
  const screen = SCREENS.get(readFragment().name);
  document.title = screen ? `${screen.title()} · Parlor` : "Parlor";
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

async function navigate() {
  const root = await route();
  if (!root.contains(document.activeElement)) root.querySelector("h1")?.focus();
}

async function changeKey() {
  if (await askForKey(new Client(visit.signal, showConnection))) await navigate();
}

async function signOut() {
  setGuest(null);
  await navigate();
}

/**
 * Builds what is shown in place of a screen that the server has refused.
 * @param {Problem} problem
 */
function refusal(problem) {
  const needsKey = problem.status === 401;
  if (needsKey && currentGuest()) {
    drawKey(false);
    return h(
      "section",
      { class: "panel narrow" },
      h("h1", { tabindex: -1 }, t("guest-over")),
      h("p", {}, t("guest-over-how")),
      button(t("guest-sign-out"), signOut, { class: "primary" }),
    );
  }
  const how = currentKey() ? t("key-revoked-how") : t("key-needed-how");
  if (needsKey) drawKey(false);
  return h(
    "section",
    { class: "panel narrow" },
    h("h1", { tabindex: -1 }, needsKey ? t("key-needed") : t("failed")),
    h("p", {}, needsKey ? how : problem.message),
    needsKey
      ? button(t("key-enter"), changeKey, { class: "primary" })
      : button(t("try-again"), navigate, { class: "primary" }),
  );
}

/** @param {Problem} problem */
function warnOf({ status, message }) {
  if (status !== 401) return warn(message);
  drawKey(false);
  const [label, remedy] = currentGuest()
    ? [t("guest-sign-out"), signOut]
    : [t("key-enter"), changeKey];
  warn(message, button(label, remedy, { class: "small" }));
}

// A refusal that no handler catches is shown as a warning.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Problem) warnOf(event.reason);
  else if (event.reason?.name !== "AbortError") return;
  event.preventDefault();
});
addEventListener("hashchange", navigate);
addEventListener("subjectchange", () => {
  drawTitle();
  renameGame();
});
ignoreRepeatedPresses();
buildMasthead(changeKey);
route();
