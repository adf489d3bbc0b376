// The Animals screen, which resumes the last game or starts a new one.

/**
 * @import { AnimalsGame, Tree } from "parlor-api"
 * @import { Client } from "../api/client.js"
 * @import { Lesson } from "./lesson.js"
 */
import { Games } from "../api/games.js";
import { onPlayElsewhere } from "../api/saved-games.js";
import { recall, remember } from "../api/storage.js";
import { listTrees, treeAfter, TreeApi, zooAmong } from "../api/trees.js";
import { gameList, mayReplace } from "../game-list.js";
import { leaderboard } from "../guests/leaderboard.js";
import { treePicker } from "../tree/picker.js";
import { button, fill, h } from "../ui/dom.js";
import { announce, clearWarning } from "../ui/notices.js";
import { capitalised, LANGUAGE, t } from "../ui/words.js";
import { exchangeList } from "./history.js";
import { knownAnimals } from "./known.js";
import { meantName } from "./lesson.js";
import { Stage } from "./stage.js";
import { followSubject, thingsOf } from "./subject.js";

/** People answer less surely than a table does, so a smart game gets more than the API's 20 turns. */
const SMART_TURNS = 30;
const MODES = [
  { mode: "smart", label: t("mode-smart"), how: t("mode-smart-how") },
  { mode: "classic", label: t("mode-classic"), how: t("mode-classic-how") },
];

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} treeName The tree to play, or an empty string for that of the last game.
 * @param {boolean} wantsToPlay Whether to start a new game if the last one has ended.
 */
export async function showAnimals(root, api, treeName, wantsToPlay) {
  /** @type {Games<AnimalsGame>} */
  const games = new Games(api, "animals");
  let trees = await listTrees(api);
  let game = await firstGame(games, trees, treeName, wantsToPlay);
  history.replaceState(null, "", "#/animals");
  let isMoving = false;

  const stage = new Stage({ move, teach, playAgain: () => start({}) });
  const title = h("h1", { tabindex: -1 });
  const picker = treePicker((tree) => offerStart({ tree }));
  const modes = MODES.map(({ mode, label }) =>
    button(label, () => mode !== game.mode && offerStart({ mode }), { value: mode }),
  );
  const answers = h("div", { class: "paged", tabindex: 0 });
  const extras = h("div", { class: "sidebar" });
  const scores = leaderboard(api);
  const playedTree = () => trees.find(({ name }) => name === game.tree);

  /** @param {{tree?: string, mode?: string}} change */
  async function offerStart(change) {
    if (await mayReplace(game)) await start(change);
    else picker.draw(trees, game.tree);
  }

  /** @param {{tree?: string, mode?: string}} change */
  async function start(change) {
    // The last game's tree may have been deleted.
    trees = await listTrees(api);
    game = await startGame(games, change.tree ?? nextTree(game, trees), change.mode ?? game.mode);
    drawTree();
    draw();
  }

  /**
   * Makes a move, and resolves to whether it was made.
   * @param {string} name
   * @param {object} [body]
   * @param {AbortSignal} [withdrawn] Stops the move from being retried.
   */
  async function move(name, body, withdrawn = api.signal) {
    // The player can stop even while an answer is still on its way.
    if (isMoving && name !== "resign") return false;
    isMoving = true;
    try {
      const reply = await games.until(withdrawn).move(game, name, body);
      show(reply.game);
      return reply.isMade;
    } finally {
      isMoving = false;
    }
  }

  /**
   * @param {Lesson} lesson
   * @param {AbortSignal} edited
   */
  async function teach(lesson, edited) {
    const tree = new TreeApi(api.until(edited), game.tree);
    const animal = await meantName(tree, lesson.animal, game.wrong_guesses ?? []);
    if (animal === null) return;
    if (!(await move("lessons", { ...lesson, animal }, edited))) stage.showUntaught(lesson);
    if (game.lesson !== "applied") return;
    trees = await listTrees(api);
    drawTree();
  }

  /** @param {AnimalsGame} next */
  function show(next) {
    if (next.id !== game.id || next.version <= game.version) return;
    game = next;
    draw();
    if (game.result) scores.refresh();
  }

  function draw() {
    clearWarning();
    stage.draw(game, playedTree());
    for (const mode of modes) mode.ariaPressed = String(mode.value === game.mode);
    const how = h("p", { class: "aside" }, MODES.find(({ mode }) => mode === game.mode)?.how);
    fill(answers, game.history.length > 0 ? exchangeList(game.history) : how);
    answers.scrollTop = answers.scrollHeight;
    announce(game.message);
  }

  function drawTree() {
    const tree = playedTree();
    title.textContent = capitalised(thingsOf(tree));
    followSubject(tree);
    picker.draw(trees, game.tree);
    fill(extras, tree && knownAnimals(new TreeApi(api, tree.name), tree), gameList(api, game.id));
  }

  const modeGroup = h(
    "div",
    { class: "segments", role: "group", "aria-label": t("mode") },
    ...modes,
  );
  const newGame = button(t("new-game"), () => offerStart({}));
  const soFar = h("section", { class: "panel" }, h("h2", {}, t("so-far")), answers);
  root.append(
    h(
      "div",
      { class: "toolbar" },
      title,
      h("div", { class: "row" }, modeGroup, picker.element, newGame),
    ),
    h(
      "div",
      { class: "animals" },
      stage.element,
      h("div", { class: "sidebar" }, soFar, extras, scores.element),
    ),
  );
  drawTree();
  draw();
  scores.refresh();
  onPlayElsewhere(api.signal, async () => {
    // Redrawing would disturb a lesson that is being typed.
    if (game.phase !== "teach" && !game.result) show(await games.since(game));
  });
}

/**
 * Resumes the last game, unless the player has asked for a new one or for another tree. A game
 * keeps the language that it began in, so after a change of language only one that is under way
 * resumes.
 * @param {Games<AnimalsGame>} games
 * @param {Tree[]} trees
 * @param {string} treeName
 * @param {boolean} wantsToPlay
 */
async function firstGame(games, trees, treeName, wantsToPlay) {
  const last = await games.resume();
  if (!last) return startGame(games, treeName || zooAmong(trees), "smart");
  if (treeName && (treeName !== last.tree || last.result)) {
    return startGame(games, treeName, last.mode);
  }
  const isIdle = last.version === 1 || last.result !== null;
  const isOutdated = isIdle && (languageOf(last) ?? LANGUAGE) !== LANGUAGE;
  if (!isOutdated && !(wantsToPlay && last.result)) return last;
  return startGame(games, treeName || nextTree(last, trees), last.mode);
}

/**
 * @param {Games<AnimalsGame>} games
 * @param {string} tree
 * @param {string} mode
 */
async function startGame(games, tree, mode) {
  const max_turns = mode === "smart" ? SMART_TURNS : undefined;
  const game = await games.start({ tree, mode, max_turns });
  remember("animals-started", JSON.stringify({ [game.id]: LANGUAGE }));
  return game;
}

/**
 * Returns the language that a game speaks, if it is the last one that this page started.
 * @param {AnimalsGame} game
 * @returns {string | undefined}
 */
function languageOf(game) {
  return JSON.parse(recall("animals-started") ?? "{}")[game.id];
}

/**
 * Chooses the tree for the game that follows another.
 * @param {AnimalsGame} last
 * @param {Tree[]} trees
 */
function nextTree(last, trees) {
  return treeAfter(last.tree, languageOf(last), trees);
}
