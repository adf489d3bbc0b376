// The screen that an invitation's link opens. No seat is taken until the button is pressed.

/**
 * @import { InvitationStatus } from "parlor-api"
 * @import { Client } from "../api/client.js"
 */
import { nullOn } from "../api/client.js";
import { Games, unansweredJoin } from "../api/games.js";
import { currentApp } from "../api/key.js";
import { savedGames } from "../api/saved-games.js";
import { returnTo } from "../game-list.js";
import { button, h } from "../ui/dom.js";
import { entered, form } from "../ui/form.js";
import { LANGUAGE, listed, t } from "../ui/words.js";
import { nameField, rememberName } from "./new-game.js";

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} invitation
 */
export async function showJoin(root, api, invitation) {
  /** @type {InvitationStatus | null} */
  const table = await api
    .get(`go-fish/invitations/${encodeURIComponent(invitation)}`, { language: LANGUAGE })
    .catch(nullOn(404));
  const games = new Games(api, "go-fish");
  const findOwnSeat = () =>
    savedGames().find((game) => game.invitation === invitation && game.app === currentApp());
  // Fetching the saved game forgets it if the seat has been given up in the meantime.
  const saved = findOwnSeat();
  if (saved) await games.find(saved.id);
  const ownSeat = findOwnSeat();
  const isOpen = table?.status === "open";

  /**
   * @param {FormData} values
   * @param {AbortSignal} edited
   */
  async function join(values, edited) {
    await games.until(edited).join(invitation, entered(values, "display_name") ?? null);
    rememberName(values);
    location.replace("#/go-fish");
  }

  /** @param {string} title */
  const heading = (title) => h("h1", { tabindex: -1 }, title);

  function content() {
    if (ownSeat) {
      return [
        heading(t("join-held")),
        button(t("join-return"), () => returnTo(ownSeat), { class: "primary" }),
        isOpen && form(join, nameField(), h("button", {}, t("join-another"))),
      ];
    }
    if (isOpen || (table && unansweredJoin(invitation))) {
      return [
        heading(t("join-title")),
        isOpen && h("p", {}, t("join-company", { names: listed(table.players) })),
        form(join, nameField(), h("button", { class: "primary" }, t("join-take"))),
      ];
    }
    return [
      heading(t("join-dead")),
      h("p", {}, t("join-dead-because", { status: table?.status ?? "unknown" })),
      h("a", { class: "button primary", href: "#/go-fish?play" }, t("home-deal")),
    ];
  }
  root.append(h("section", { class: "panel narrow" }, ...content()));
}
