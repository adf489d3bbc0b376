// Finds the questions and names of a tree that fit what the player has typed so far.

/**
 * @import { Animal, Question } from "parlor-api"
 * @import { TreeApi } from "../api/trees.js"
 */
import { LARGEST_PAGE, wordingOf } from "../api/trees.js";
import { t } from "../ui/words.js";

/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} move The move is `questions` or `guesses`.
 * @property {object} body
 * @property {string | null} [emoji]
 */

const MOST_SUGGESTIONS = 6;
/** How long the typing must pause before the server is searched. */
const PAUSE_MS = 150;

/**
 * Returns a function that lists suggestions for a text, best first. It leaves out those that
 * `isNew` refuses.
 * @param {TreeApi} tree
 * @param {(suggestion: Suggestion) => boolean} isNew
 * @returns {(text: string, outdated: AbortSignal) => Promise<Suggestion[]>}
 */
export function suggester(tree, isNew) {
  const animals = termFinder((search) => tree.animals(search, null, LARGEST_PAGE));
  const questions = termFinder((search) => tree.questions(search, null));
  const openers = new Set(wordsOf(t("mystery-guess-openers")));

  return async (text, outdated) => {
    const typed = wordsOf(text);
    if (typed.length === 0) return [];
    // "Is it a li" may become a guess, and so may "a", but "is it a" has no part of a name yet.
    const nameAt = typed.length === 1 ? 0 : typed.findIndex((word) => !openers.has(word));
    const name = nameAt < 0 ? [] : typed.slice(nameAt);
    const search = text.match(/[\p{L}\p{M}\p{N}]+/gu)?.at(-1) ?? "";
    const [someAnimals, someQuestions] = await Promise.all([
      name.length > 0 ? animals(search, outdated) : [],
      questions(search, outdated),
    ]);
    const guesses = ranked(someAnimals, (it) => nameFit(it, name, openers)).map(guessOf);
    const asks = ranked(someQuestions, (it) => fit(wordsOf(it.text), typed)).map(askOf);
    return mixed(guesses.filter(isNew), asks.filter(isNew));
  };
}

/**
 * Returns a function that gives the terms among which to look for a text. A list that fits on one
 * page is fetched once, and a longer one is searched by the server.
 * @template Term
 * @param {(search: string) => Promise<{items: Term[], next?: string | null}>} fetchPage
 */
function termFinder(fetchPage) {
  /** @type {ReturnType<typeof fetchPage> | null} */
  let firstPage = null;
  return async (/** @type {string} */ search, /** @type {AbortSignal} */ outdated) => {
    firstPage ??= fetchPage("").catch((error) => {
      firstPage = null;
      throw error;
    });
    const { items, next } = await firstPage;
    if (!next) return items;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return outdated.aborted ? [] : (await fetchPage(search)).items;
  };
}

/**
 * Splits a text into words, without their case and accents.
 * @param {string} text
 * @returns {string[]}
 */
function wordsOf(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Scores how well some words fit the typed ones. The score is 0 unless each typed word begins one
 * of them. Whole words score more, and so do words in the place where they were typed.
 * @param {string[]} words
 * @param {string[]} typed
 */
function fit(words, typed) {
  if (!typed.every((start) => words.some((word) => word.startsWith(start)))) return 0;
  const isInPlace = typed.every((start, at) => words[at]?.startsWith(start));
  return 1 + Number(isInPlace) + Number(typed.every((word) => words.includes(word)));
}

/**
 * Scores an animal by the best of its names. Its own name comes before an alias that fits as well.
 * @param {Animal} animal
 * @param {string[]} typed
 * @param {Set<string>} openers The openers include the articles, with which a name may begin.
 */
function nameFit({ name, aliases }, typed, openers) {
  const score = (/** @type {string} */ text) => {
    const words = wordsOf(text);
    return fit(words.length > 1 && openers.has(words[0]) ? words.slice(1) : words, typed);
  };
  return Math.max(score(name), ...aliases.map((alias) => 0.6 * score(alias)));
}

/**
 * Lists the terms that score at all, best first. Among equals, the shortest is the nearest to what
 * was typed.
 * @template {Animal | Question} Term
 * @param {Term[]} terms
 * @param {(term: Term) => number} score
 */
function ranked(terms, score) {
  const scored = terms.map((term) => ({ term, points: score(term) })).filter((it) => it.points > 0);
  const length = (/** @type {{term: Term}} */ { term }) => wordingOf(term).length;
  return scored
    .sort((a, b) => b.points - a.points || length(a) - length(b))
    .map(({ term }) => term);
}

/**
 * Gives each kind half of the list, and whatever room the other does not need.
 * @param {Suggestion[]} guesses
 * @param {Suggestion[]} asks
 */
function mixed(guesses, asks) {
  const room = Math.max(MOST_SUGGESTIONS / 2, MOST_SUGGESTIONS - asks.length);
  return [...guesses.slice(0, room), ...asks].slice(0, MOST_SUGGESTIONS);
}

/**
 * @param {Animal} animal
 * @returns {Suggestion}
 */
function guessOf({ name, emoji }) {
  return { label: name, emoji, move: "guesses", body: { animal: name } };
}

/**
 * @param {Question} question
 * @returns {Suggestion}
 */
function askOf({ id, text }) {
  return { label: text, move: "questions", body: { question: id } };
}
