// The leaderboard of an app, on which a class sees itself by name.

/**
 * @import { Leaderboard, Player } from "parlor-api"
 * @import { Client } from "../api/client.js"
 */
import { currentApp, currentKey, PUBLIC_APP } from "../api/key.js";
import { button, fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const MOST_PLAYERS = 200;

/** @type {Record<string, (player: Player) => number>} The score of each ranking in the API. */
const SCORES = {
  taught: (player) => player.animals_taught,
  animals: (player) => player.animals.won,
  mystery: (player) => player.mystery.solved,
  wins: (player) => player.go_fish.won,
};

/**
 * Builds the leaderboard's panel, which is empty until `refresh` is called. It stays hidden in the
 * app `public`, which has no leaderboard.
 * @param {Client} api
 * @param {string} ranking The ranking that is shown first.
 */
export function leaderboard(api, ranking = "taught") {
  const hidden = currentApp() === PUBLIC_APP;
  const token = currentKey()?.token;
  const list = h("ol", { class: "leaders" });
  const note = h("p", { class: "aside", role: "status" });
  const tabs = Object.keys(SCORES).map((by) =>
    button(t("leaders-by", { by }), () => show(by), { class: "small", value: by }),
  );

  /** @param {string} by */
  async function show(by) {
    ranking = by;
    for (const tab of tabs) tab.ariaPressed = String(tab.value === by);
    /** @type {Leaderboard} */
    const { items } = await api.get("leaderboard", { by, limit: MOST_PLAYERS });
    if (ranking !== by) return;
    const scores = items.map(SCORES[by]);
    // Players with the same score share a place.
    fill(list, ...items.map((it, at) => row(it, scores.indexOf(scores[at]) + 1, scores[at])));
    const own = items.find(({ player }) => player === token?.player);
    const isHidden = own && token?.display_name && !own.display_name;
    fill(note, items.length === 0 && t("leaders-none"), isHidden && t("name-hidden"));
  }

  /**
   * @param {Player} leader
   * @param {number} place
   * @param {number} score
   */
  function row({ player, display_name }, place, score) {
    const isOwn = player === token?.player;
    const name = (isOwn ? token.display_name : display_name) ?? (player || t("leaders-nameless"));
    return h(
      "li",
      { "aria-current": isOwn && "true" },
      h("span", {}, String(place)),
      h("bdi", {}, name),
      h("b", {}, String(score)),
    );
  }

  const element = h(
    "section",
    { class: "panel", hidden },
    h("h2", {}, t("leaders")),
    h("div", { class: "row", role: "group", "aria-label": t("leaders-ranking") }, ...tabs),
    h("div", { class: "paged", tabindex: 0 }, list, note),
  );
  return { element, refresh: async () => (hidden ? undefined : show(ranking)) };
}
