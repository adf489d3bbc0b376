// The Report view: how a tree's games went, with a way from each finding to its remedy.

/**
 * @import { DisputedFact, MissedAnimal, ReportedPlayer, TreeReport } from "parlor-api"
 * @import { Moderator, Target } from "../moderation/moderator.js"
 */
import { addAnimal } from "../moderation/additions.js";
import { button, h, redrawer } from "../ui/dom.js";
import { select } from "../ui/form.js";
import { entry } from "../ui/paged-list.js";
import { t } from "../ui/words.js";
import { figures, listPanel } from "./panels.js";

/** The periods on offer, in days that end with today. 0 stands for all time. */
const PERIODS = [0, 1, 7, 30];

/**
 * Where the report's buttons lead.
 * @typedef {object} ReportLinks
 * @property {(target: Target) => unknown} showFacts
 * @property {(author: {player: string, display_name: string | null}) => unknown} showChanges
 */

/**
 * @param {Moderator} moderator
 * @param {ReportLinks} links
 */
export function reportView(moderator, { showFacts, showChanges }) {
  const options = PERIODS.map((days) => [String(days), t("report-period", { days })]);
  const period = select({ "aria-label": t("report-since") }, options);
  const body = h("div", { class: "sidebar" });
  // A new animal is shown in the grid, where its facts can be filled in.
  const adder = {
    ...moderator,
    changed: async (/** @type {string} */ news, /** @type {Target=} */ added) => {
      if (added) await showFacts(added);
      await moderator.changed(news);
    },
  };

  /** @param {DisputedFact} disputed */
  function disputedRow({ animal, name, question, text, known, said, people }) {
    const fact = { animal: { id: animal, text: name }, question: { id: question, text } };
    return entry(
      `${name} · ${text}`,
      t("report-dispute", { known: percent(known), said: percent(said), people }),
      button(t("report-check"), () => showFacts({ fact })),
    );
  }

  /** @param {MissedAnimal} missed */
  function missedRow({ animal, name, times }) {
    const remedy = animal
      ? button(t("report-facts"), () => showFacts({ fact: { animal: { id: animal, text: name } } }))
      : button(t("add"), () => addAnimal(adder, name));
    const notes = [t("report-times", { times }), ...(animal ? [] : [t("proposals")])];
    return entry(name, notes.join(" · "), remedy);
  }

  /** @param {ReportedPlayer} player */
  function playerRow(player) {
    return entry(
      player.display_name ?? player.player,
      t("report-player", { games: player.games, taught: player.taught }),
      button(t("report-changes"), () => showChanges(player)),
    );
  }

  const draw = redrawer(body, (/** @type {TreeReport} */ report) => [
    figures([
      [report.games, t("report-games")],
      [report.found, t("report-found")],
      [report.games - report.found, t("report-not-found")],
    ]),
    h(
      "div",
      { class: "panels" },
      listPanel(t("report-disputed"), report.disputed, disputedRow, t("report-disputed-none")),
      listPanel(t("report-missed"), report.missed, missedRow, t("report-missed-none")),
      listPanel(t("report-players"), report.players, playerRow, t("report-players-none")),
    ),
  ]);

  async function refresh() {
    const days = period.value;
    const report = await moderator.tools.report(startOf(Number(days)));
    if (days === period.value) draw(report);
  }

  period.addEventListener("change", refresh);
  const element = h("div", { class: "sidebar report" }, h("div", { class: "row" }, period), body);
  return { element, refresh, followsGames: true };
}

/**
 * Returns the local midnight at which a period starts, or null for all time.
 * @param {number} days
 */
function startOf(days) {
  if (days === 0) return null;
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - days + 1).toISOString();
}

/** @param {number} share The share runs from 0 to 1. */
function percent(share) {
  return Math.round(share * 100);
}
