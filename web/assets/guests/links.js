// The panel in which a moderator makes, copies, closes and ends a tree's guest links.

/**
 * @import { GuestLink } from "parlor-api"
 * @import { Client } from "../api/client.js"
 * @import { View } from "../tree/screen.js"
 */
import { currentApp, PUBLIC_APP } from "../api/key.js";
import { allItems } from "../api/pages.js";
import { read, write } from "../api/storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, catchFocus, h, redrawer } from "../ui/dom.js";
import { copyableLink, entered, field, select } from "../ui/form.js";
import { announce } from "../ui/notices.js";
import { entry } from "../ui/paged-list.js";
import { dated, t } from "../ui/words.js";
import { leaderboard } from "./leaderboard.js";

const SECONDS_PER_DAY = 24 * 60 * 60;
const LIFETIMES_IN_DAYS = [1, 7, 30, 90, 365];
const USUAL_LIFETIME_IN_DAYS = 30;
const USUAL_MOST_GUESTS = 200;

/**
 * Builds the Tree screen's view of the links that let guests play a tree, beside the leaderboard.
 * @param {Client} api
 * @param {string} tree
 * @returns {View}
 */
export function guestLinks(api, tree) {
  const heading = h("h2", { tabindex: -1 }, t("links"));
  if (currentApp() === PUBLIC_APP) {
    const element = h("section", { class: "panel" }, heading, h("p", {}, t("links-need-app")));
    return { element, refresh: async () => {} };
  }
  const list = h("ul", { class: "entries links" });
  const status = h("p", { class: "aside" }, t("loading"));

  const drawList = redrawer(list, (/** @type {GuestLink[]} */ links) => links.map(row));
  const scores = leaderboard(api);

  async function reload() {
    const links = (await listLinks(api)).filter((link) => (link.tree ?? tree) === tree);
    drawList(links);
    status.textContent = links.length === 0 ? t("links-none") : "";
  }

  /** @param {string} news */
  async function showChange(news) {
    await reload();
    announce(news);
    catchFocus(heading);
  }

  /** @param {GuestLink} link */
  function row(link) {
    const { id, open, guests, max_guests } = link;
    const label = link.label ?? t("links-unlabelled");
    const state = !open ? "closed" : guests >= max_guests ? "full" : "open";
    const note = t("links-state", {
      state,
      guests,
      most: max_guests,
      time: dated(link.expires_at),
    });
    const item = entry(
      label,
      note,
      button(open ? t("links-close") : t("links-reopen"), () => setOpen(id, !open)),
      button(t("links-end"), () => end(id, label), { class: "danger" }),
    );
    const code = read("localStorage", codeName(id));
    // The code goes in the fragment, which reaches no server's log.
    const url = new URL(`#/guest/${code}`, location.href).href;
    item.append(
      code
        ? copyableLink(url, t("links-address", { label }), "primary")
        : h("p", { class: "aside" }, t("links-code-unknown")),
    );
    return item;
  }

  async function make() {
    const label = h("input", { name: "label", autocomplete: "off", dir: "auto" });
    const most = h("input", {
      name: "max_guests",
      inputmode: "numeric",
      required: true,
      value: USUAL_MOST_GUESTS,
    });
    const lifetimes = LIFETIMES_IN_DAYS.map((count) => [String(count), t("links-days", { count })]);
    const days = select({ name: "expires_in" }, lifetimes, String(USUAL_LIFETIME_IN_DAYS));
    const isMade = await openDialog({
      title: t("links-make"),
      body: [
        field(t("links-label"), label, t("links-label-hint")),
        h("div", { class: "columns" }, field(t("links-most"), most), field(t("links-life"), days)),
      ],
      confirm: t("links-make-confirm"),
      async submit(values) {
        const body = {
          tree,
          label: entered(values, "label"),
          // The server refuses a zero, and says which numbers it takes.
          max_guests: /^\s*\d{1,9}\s*$/.test(most.value) ? Number(most.value) : 0,
          expires_in: Number(days.value) * SECONDS_PER_DAY,
        };
        const { id, code } = await api.send("POST", "guest-links", { body });
        write("localStorage", codeName(id), code);
      },
    });
    if (!isMade) return;
    await showChange(t("links-made"));
    list.querySelector("input")?.focus();
  }

  /**
   * @param {string} id
   * @param {boolean} open
   */
  async function setOpen(id, open) {
    await api.send("PATCH", `guest-links/${id}`, { body: { open }, repeatable: true });
    await showChange(open ? t("links-reopened") : t("links-closed"));
  }

  /**
   * @param {string} id
   * @param {string} label
   */
  async function end(id, label) {
    const isEnded = await openDialog({
      title: t("links-end-title", { label }),
      body: [h("p", {}, t("links-end-effect"))],
      confirm: t("links-end"),
      submit: () => api.send("DELETE", `guest-links/${id}`),
    });
    if (!isEnded) return;
    write("localStorage", codeName(id), null);
    await showChange(t("links-ended"));
  }

  const toolbar = h("div", { class: "toolbar" }, heading, button(t("links-make"), make));
  const purpose = h("p", { class: "aside" }, t("links-purpose", { tree }));
  const panel = h("section", { class: "panel" }, toolbar, purpose, list, status);
  return {
    element: h("div", { class: "guests" }, panel, scores.element),
    refresh: async () => void (await Promise.all([reload(), scores.refresh()])),
    followsGames: true,
  };
}

/**
 * Returns the name under which this browser keeps a link's code. The server shows a code only once.
 * @param {string} id
 */
function codeName(id) {
  return `guest-link.${currentApp()}.${id}`;
}

/**
 * Fetches all of the app's links that are in force, newest first.
 * @param {Client} api
 * @returns {Promise<GuestLink[]>}
 */
function listLinks(api) {
  return allItems((after) => api.get("guest-links", { after }));
}
