// The Mystery screen, which has both the daily game and ordinary ones.

/**
 * @import { MysteryGame } from "parlor-api"
 * @import { Client } from "../api/client.js"
 * @import { Suggestion } from "./suggestions.js"
 */
import { Games } from "../api/games.js";
import { onPlayElsewhere } from "../api/saved-games.js";
import { listTrees, TreeApi } from "../api/trees.js";
import { knownAnimals } from "../animals/known.js";
import { gameList, mayReplace } from "../game-list.js";
import { leaderboard } from "../guests/leaderboard.js";
import { updateMasthead } from "../masthead.js";
import { treePicker } from "../tree/picker.js";
import { button, fill, h } from "../ui/dom.js";
import { announce, clearWarning, warn } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { entryList } from "./history.js";
import { dailyGame, firstGame, freeGame, nextTree } from "./openings.js";
import { Stage } from "./stage.js";
import { suggester } from "./suggestions.js";

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} treeName The tree to play, or an empty string for that of the last game.
 * @param {boolean} wantsToPlay Whether to open an ordinary game, whatever was played last.
 */
export function showMystery(root, api, treeName, wantsToPlay) {
  return showScreen(root, api, { treeName, kind: wantsToPlay ? "free" : "last" });
}

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} treeName
 */
export function showDaily(root, api, treeName) {
  return showScreen(root, api, { treeName, kind: "daily" });
}

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {Parameters<typeof firstGame>[2]} wish
 */
async function showScreen(root, api, wish) {
  /** @type {Games<MysteryGame>} */
  const games = new Games(api, "mystery");
  let trees = await listTrees(api);
  let game = await firstGame(games, trees, wish);
  history.replaceState(null, "", "#/mystery");
  updateMasthead("mystery");
  let isMoving = false;
  /** @type {ReturnType<typeof suggester>} */
  let suggest;

  const playDaily = () => open((tree) => dailyGame(games, tree));
  const playFree = () => open((tree) => freeGame(games, tree));
  const stage = new Stage({
    move,
    suggest: (text, outdated) => suggest(text, outdated),
    playDaily,
    playAgain: playFree,
  });
  const daily = button(t("mystery-daily"), playDaily);
  const free = button(t("mystery-free"), () => game.daily && playFree());
  const picker = treePicker((tree) => open(() => (game.daily ? dailyGame : freeGame)(games, tree)));
  const heading = h("h2");
  const findings = h("div", { class: "paged", tabindex: 0 });
  const extras = h("div", { class: "sidebar" });
  const scores = leaderboard(api, "mystery");
  const playedTree = () => trees.find(({ name }) => name === game.tree);

  /**
   * Shows another game. The one that was shown stays among the games in progress.
   * @param {(tree: string) => Promise<MysteryGame>} findGame
   */
  async function open(findGame) {
    try {
      // The last game's tree may have been deleted.
      trees = await listTrees(api);
      game = await findGame(nextTree(game, trees));
    } finally {
      picker.draw(trees, game.tree);
    }
    clearWarning();
    drawTree();
    draw();
  }

  async function offerNewGame() {
    if (await mayReplace(game)) await open((tree) => games.start({ tree }));
  }

  /**
   * Makes a move, and resolves to whether it was made.
   * @param {string} name
   * @param {object} body
   * @param {AbortSignal} [withdrawn] Stops the move from being retried.
   */
  async function move(name, body, withdrawn = api.signal) {
    // The player can give up even while a question is still on its way.
    if (isMoving && name !== "resign") return false;
    isMoving = true;
    const before = game;
    try {
      const { game: next, isMade } = await games.until(withdrawn).move(game, name, body);
      if (next.id !== game.id || next.version < game.version) return isMade;
      show(next, isMade && next.history.length === before.history.length);
      if (!isMade && !next.result) warn(t("mystery-moved-on"));
      return isMade;
    } finally {
      isMoving = false;
    }
  }

  /**
   * @param {MysteryGame} next
   * @param {boolean} isRepeat Whether the last move asked what had been asked before.
   */
  function show(next, isRepeat) {
    game = next;
    clearWarning();
    draw(isRepeat);
    if (game.result) scores.refresh();
  }

  function draw(isRepeat = false) {
    stage.draw(game, playedTree(), isRepeat);
    daily.ariaPressed = String(game.daily !== null);
    free.ariaPressed = String(game.daily === null);
    const hasBegun = game.history.length > 0;
    heading.textContent = hasBegun ? t("so-far") : t("rules-title");
    fill(findings, hasBegun ? entryList(game.history) : rules());
    findings.scrollTop = 0;
    announce(game.message);
  }

  function drawTree() {
    const tree = new TreeApi(api, game.tree);
    const summary = playedTree();
    suggest = suggester(tree, (suggestion) => !hasTold(game, suggestion));
    fill(extras, summary && knownAnimals(tree, summary), gameList(api, game.id));
  }

  const kinds = h(
    "div",
    { class: "segments", role: "group", "aria-label": t("mode") },
    daily,
    free,
  );
  root.append(
    h(
      "div",
      { class: "toolbar" },
      h("h1", { tabindex: -1 }, t("mystery")),
      h("div", { class: "row" }, kinds, picker.element, button(t("new-game"), offerNewGame)),
    ),
    h(
      "div",
      { class: "mystery" },
      stage.element,
      h(
        "div",
        { class: "sidebar" },
        h("section", { class: "panel" }, heading, findings),
        extras,
        scores.element,
      ),
    ),
  );
  picker.draw(trees, game.tree);
  drawTree();
  draw();
  stage.offerFocus();
  scores.refresh();
  onPlayElsewhere(api.signal, async () => {
    const next = game.result ? game : await games.since(game);
    if (next.id === game.id && next.version > game.version) show(next, false);
  });
}

function rules() {
  const steps = t("mystery-rules").split("\n");
  return h("ol", { class: "rules" }, ...steps.map((step) => h("li", {}, step)));
}

/**
 * Whether a game has answered a suggestion already, if only as a clue.
 * @param {MysteryGame} game
 * @param {Suggestion} suggestion
 */
function hasTold({ history }, { label }) {
  return history.some(({ text, animal, clue }) => [text, animal, clue?.text].includes(label));
}
