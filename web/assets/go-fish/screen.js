// The Go Fish screen, which resumes the last game or deals a new one.

/**
 * @import { GoFishGame } from "parlor-api"
 * @import { Client } from "../api/client.js"
 */
import { Games } from "../api/games.js";
import { isOver, onPlayElsewhere } from "../api/saved-games.js";
import { gameList } from "../game-list.js";
import { button, catchFocus, fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { chooseGame, hasCompany, optionsLike, soloOptions } from "./new-game.js";
import { Sitting } from "./sitting.js";

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} _argument
 * @param {boolean} wantsToPlay Whether to deal a new game if the last one has ended.
 */
export async function showGoFish(root, api, _argument, wantsToPlay) {
  /** @type {Games<GoFishGame>} */
  const games = new Games(api, "go-fish");
  const title = h("h1", { tabindex: -1 }, t("go-fish"));
  /** @type {Sitting} */
  let sitting;

  /** @param {GoFishGame} view */
  async function sit(view) {
    const game = await games.translated(view);
    const { events } = game.version === 1 ? game : await games.since(game, 0);
    const story = events.filter(({ version }) => version <= game.version);
    const handlers = { playAgain, playComputer, leave, sitAgain: sit };
    sitting?.close();
    sitting = new Sitting(api, games, game, story, handlers);
    const controls = h("div", { class: "row" }, ...sitting.controls, button(t("new-game"), choose));
    const toolbar = h("div", { class: "toolbar" }, title, controls);
    fill(root, toolbar, sitting.element, gameList(api, game.id));
  }

  async function playAgain() {
    const { game } = sitting;
    await sit(await (hasCompany(game) ? games.rematch(game) : games.start(optionsLike(game))));
    catchFocus(title);
  }

  async function playComputer() {
    await sit(await games.start(soloOptions(sitting.game)));
    catchFocus(title);
  }

  async function leave() {
    sitting.close();
    await games.leave(sitting.game.id);
    location.hash = "#/";
  }

  async function choose() {
    const left = sitting.game;
    await chooseGame(left, async (options, edited) => {
      const game = await games.until(edited).start(options);
      sitting.close();
      // Other people would be left waiting for this seat.
      if (hasCompany(left) && !left.result) await games.leave(left.id);
      await sit(game);
    });
    catchFocus(title);
  }

  const last = await games.resume();
  const isResumed = last?.players[last.seat].joined && !(wantsToPlay && isOver(last));
  await sit(last && isResumed ? last : await games.start(last ? soloOptions(last) : {}));
  history.replaceState(null, "", "#/go-fish");
  onPlayElsewhere(api.signal, () => sitting.catchUp());
}
