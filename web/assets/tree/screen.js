// The Tree screen: the views of one tree and, for a moderator, the tools that look after it.

/**
 * @import { AnimalsGame, Tree } from "parlor-api"
 * @import { Client } from "../api/client.js"
 * @import { Moderator, Target } from "../moderation/moderator.js"
 */
import { followSubject, thingsOf } from "../animals/subject.js";
import { Problem } from "../api/client.js";
import { Games } from "../api/games.js";
import { currentKey } from "../api/key.js";
import { ModerationApi } from "../api/moderation.js";
import { listTrees, TreeApi, zooAmong } from "../api/trees.js";
import { guestLinks } from "../guests/links.js";
import { barList } from "../moderation/bars.js";
import { changeList } from "../moderation/changes.js";
import { proposalList } from "../moderation/proposals.js";
import { treeButtons } from "../moderation/settings.js";
import { assign, catchFocus, fill, h, redrawer } from "../ui/dom.js";
import { announce, clearWarning, warn } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { Explorer } from "./explorer.js";
import { FactsView } from "./facts.js";
import { exportForm, importForm } from "./files.js";
import { healthView } from "./health.js";
import { panel } from "./panels.js";
import { treeLink, treePicker } from "./picker.js";
import { reportView } from "./report.js";

const POLL_MS = 10_000;

/**
 * One way of looking at the tree, under a tab of its own.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(target?: Target) => Promise<void>} refresh Reads the tree again, and selects the
 * target if there is one. It is called only while the view shows.
 * @property {boolean} [followsGames] Whether mere play alters what it shows. Play leaves no change
 * in the tree's history, so such a view is refreshed at every poll.
 * @property {() => void} [catchFocus] Takes the focus if a redraw has left it nowhere.
 */

/**
 * Shows the screen for `#/tree/NAME/TAB`. Without a name it shows the tree that was played last.
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} name
 */
export async function showTree(root, api, name) {
  /** @type {Games<AnimalsGame>} */
  const games = new Games(api, "animals");
  const [game, trees] = await Promise.all([games.resume(), listTrees(api)]);
  const lastPlayed = trees.find((tree) => tree.name === game?.tree)?.name;
  const screen = new TreeScreen(api, name || (lastPlayed ?? zooAmong(trees)), game);
  root.append(...screen.layOut(trees));
  await screen.openTab(location.hash.split("/")[3]);
  screen.followOthers();
}

class TreeScreen {
  #api;
  #tree;
  /** @type {Moderator | null} */
  #moderator;
  #lists;
  /** @type {Map<string, {link: HTMLElement, view: View}>} */
  #tabs = new Map();
  #tab = "picture";
  #title = h("h1", { tabindex: -1 }, t("tree-title"));
  #summary = h("div", { class: "row tree-summary" });
  #buttons = h("div", { class: "row end" });
  #drawButtons;
  /** The signs of change (see `#look`) that the screen was last drawn from. */
  #drawnSigns = "";
  /** @type {Promise<unknown>} */
  #lastDraw = Promise.resolve();

  /**
   * @param {Client} api
   * @param {string} name
   * @param {AnimalsGame | null} game The player's last game of Animals.
   */
  constructor(api, name, game) {
    const tree = new TreeApi(api, name);
    const moderator =
      currentKey()?.role === "moderator"
        ? { tree, tools: new ModerationApi(api, name), changed: this.#changed.bind(this) }
        : null;
    this.#api = api;
    this.#tree = tree;
    this.#moderator = moderator;
    this.#lists = moderator && {
      proposals: proposalList(moderator),
      changes: changeList(moderator),
      bars: barList(moderator),
    };
    this.#drawButtons = redrawer(this.#buttons, (/** @type {boolean} */ isLocked) =>
      moderator ? treeButtons(isLocked, moderator) : [],
    );
    this.#addTab("picture", t("tab-picture"), new Explorer(tree, game, moderator));
    this.#addTab("facts", t("tab-facts"), new FactsView(tree, moderator, () => this.#whenDrawn()));
    if (!moderator || !this.#lists) return;
    const report = reportView(moderator, {
      showFacts: (target) => this.#follow("facts", target),
      showChanges: this.#lists.changes.showAuthor,
    });
    this.#addTab("report", t("tab-report"), report);
    const showInPicture = (/** @type {Target} */ target) => this.#follow("picture", target);
    this.#addTab("health", t("tab-health"), healthView(moderator, showInPicture));
    this.#addTab("guests", t("links"), guestLinks(api, name));
  }

  /**
   * Returns the screen's parts, from top to bottom.
   * @param {Tree[]} trees The app's trees, for the picker.
   */
  layOut(trees) {
    const [tree, moderator, lists] = [this.#tree, this.#moderator, this.#lists];
    const picker = treePicker((chosen) => (location.hash = `${treeLink(chosen)}/${this.#tab}`));
    picker.draw(trees, tree.name);
    const href = `#/animals/${encodeURIComponent(tree.name)}`;
    const play = h("a", { class: "button primary", href }, t("tree-play"));
    const tabs = [...this.#tabs.values()];
    const links = tabs.map(({ link }) => link);
    const queues = lists
      ? [
          panel(t("proposals"), lists.proposals.element),
          panel(t("changes"), lists.changes.element),
          panel(t("bars"), lists.bars.element),
        ]
      : [panel(t("changes"), h("p", { class: "aside" }, t("changes-need-key")))];
    const files = panel(t("files"), exportForm(tree), moderator && importForm(moderator));
    return [
      h(
        "div",
        { class: "toolbar tree-heading" },
        this.#title,
        this.#summary,
        h("div", { class: "row" }, picker.element, play),
      ),
      h(
        "div",
        { class: "toolbar tree-tools" },
        h("nav", { class: "tabs", "aria-label": t("tabs") }, ...links),
        this.#buttons,
      ),
      ...tabs.map(({ view }) => view.element),
      h(
        "div",
        { class: "upkeep" },
        h("div", { class: "sidebar" }, ...queues),
        h("div", { class: "sidebar" }, files),
      ),
    ];
  }

  /**
   * Shows a tab's view, or the picture if this reader has no such tab.
   * @param {string} tab
   * @param {Target} [target] What the view is to select.
   */
  openTab(tab, target) {
    this.#tab = this.#tabs.has(tab) ? tab : "picture";
    for (const [name, { link, view }] of this.#tabs) {
      assign(link, { "aria-current": name === this.#tab && "page" });
      view.element.hidden = name !== this.#tab;
    }
    return this.#draw(target);
  }

  /** Keeps the screen up to date with other people's changes, until the reader leaves it. */
  async followOthers() {
    let hasFailed = false;
    const catchUp = async (/** @type {boolean} */ isForced) => {
      if (document.hidden || document.querySelector("dialog")) return;
      try {
        if (isForced || (await this.#look()).signs !== this.#drawnSigns) await this.#draw();
        else if (this.#view?.followsGames) await this.#view.refresh();
        if (hasFailed) clearWarning();
        hasFailed = false;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!hasFailed) warn(t("refresh-failed", { cause: error.message }));
        hasFailed = true;
      }
    };
    // Not every change leaves a sign that each reader can see, so coming back always redraws.
    document.addEventListener("visibilitychange", () => catchUp(true), {
      signal: this.#api.signal,
    });
    for (;;) {
      await this.#api.pause(POLL_MS);
      await catchUp(false);
    }
  }

  get #view() {
    return this.#tabs.get(this.#tab)?.view;
  }

  /**
   * @param {string} tab
   * @param {string} label
   * @param {View} view
   */
  #addTab(tab, label, view) {
    const link = h("a", { href: this.#linkTo(tab) }, label);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // Following the link would build the screen anew, and lose the reader's place in each view.
      event.preventDefault();
      this.#follow(tab);
    });
    this.#tabs.set(tab, { link, view });
  }

  /** @param {string} tab */
  #linkTo(tab) {
    return `${treeLink(this.#tree.name)}/${tab}`;
  }

  /**
   * Goes to a tab as a link would, so that the browser's Back button returns.
   * @param {string} tab
   * @param {Target} [target]
   */
  async #follow(tab, target) {
    if (tab !== this.#tab) history.pushState(null, "", this.#linkTo(tab));
    const opened = this.openTab(tab, target);
    if (target) this.#view?.element.scrollIntoView({ block: "nearest" });
    await opened;
    this.#view?.catchFocus?.();
  }

  /**
   * @param {string} news
   * @param {Target} [target]
   */
  async #changed(news, target) {
    await this.#draw(target);
    announce(news);
    this.#view?.catchFocus?.();
    catchFocus(this.#title);
  }

  /** Fetches the tree's summary, with a text that differs once anyone has changed the tree. */
  async #look() {
    const tools = this.#moderator?.tools;
    const lists = tools
      ? [tools.changes(null, { limit: 1 }), tools.proposals(null), tools.bars(null)]
      : [];
    const [summary, ...pages] = await Promise.all([this.#tree.summary(), ...lists]);
    return { summary, signs: JSON.stringify([summary, pages]) };
  }

  /**
   * Reads all that shows again, after any draw that is under way.
   * @param {Target} [target]
   */
  #draw(target) {
    const draw = async () => {
      const { summary, signs } = await this.#look();
      followSubject(summary);
      fill(this.#summary, ...describe(summary));
      this.#drawButtons(summary.locked);
      const lists = Object.values(this.#lists ?? {});
      await Promise.all([this.#view?.refresh(target), ...lists.map((list) => list.refresh())]);
      this.#drawnSigns = signs;
    };
    const drawn = this.#lastDraw.then(draw, draw);
    this.#lastDraw = drawn;
    return drawn;
  }

  /** Resolves once no draw is under way or waiting. */
  async #whenDrawn() {
    const last = this.#lastDraw;
    await Promise.allSettled([last]);
    if (last !== this.#lastDraw) await this.#whenDrawn();
  }
}

/**
 * Describes a tree's size, its review setting and its lock.
 * @param {Tree} tree
 */
function describe(tree) {
  const size = t("tree-size", {
    count: tree.animal_count,
    things: thingsOf(tree),
    records: tree.record_count,
  });
  return [
    h("span", { class: "aside" }, size),
    h("span", { class: "tag" }, t("tree-review", { value: tree.review })),
    tree.locked && h("span", { class: "tag" }, t("tree-locked")),
  ];
}
