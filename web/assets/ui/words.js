// Everything that the page says. The words are in `locales/LANGUAGE/page*.ftl`, which the server
// compiles to JSON (see `src/words/page.rs`). A module that imports this one waits until they load.

import { read, write } from "../api/storage.js";

/**
 * @typedef {Record<string, string | number | boolean>} Variables
 * @typedef {{variable: string}} Variable
 * @typedef {{message: string, variables?: Variables}} Reference
 * @typedef {{select: Part, variants: [string | number, Phrase][], default: Phrase}} Selection
 * @typedef {string | number | Variable | Reference | Selection} Part
 * @typedef {Part | Part[]} Phrase
 */

/** @type {string[]} */
export const LANGUAGES = await fetchJson("index.json");
export const LANGUAGE = preferredLanguage();

/** @type {Record<string, Phrase>} */
const PHRASES = await fetchJson(`${LANGUAGE}/page.json`);
const NUMBERS = new Intl.NumberFormat(LANGUAGE);
const PLURALS = new Intl.PluralRules(LANGUAGE);

/**
 * Returns a message's text in the page's language. Write the id and the variables out in the call,
 * because the test of the catalogues reads them from there.
 * @param {string} id
 * @param {Variables} [variables]
 */
export function t(id, variables = {}) {
  return format(PHRASES[id] ?? id, variables);
}

/**
 * Fills in a phrase, and writes its numbers as the language does.
 * @param {Phrase} phrase
 * @param {Variables} variables
 * @returns {string}
 */
function format(phrase, variables) {
  const values = [phrase].flat().map((part) => evaluate(part, variables));
  return values.map((it) => (typeof it === "number" ? NUMBERS.format(it) : it)).join("");
}

/**
 * Works out the value of one part of a phrase. A missing variable shows as `{$name}`.
 * @param {Part} part
 * @param {Variables} variables
 * @returns {string | number}
 */
function evaluate(part, variables) {
  if (typeof part !== "object") return part;
  if ("message" in part) return t(part.message, part.variables ?? variables);
  if ("variable" in part) {
    const value = variables[part.variable] ?? `{$${part.variable}}`;
    // Fluent has no booleans, so a message selects on [true] and [false].
    return typeof value === "boolean" ? String(value) : value;
  }
  const value = evaluate(part.select, variables);
  const category = typeof value === "number" && PLURALS.select(value);
  const variant = part.variants.find(([key]) => key === value || key === category);
  return format(variant?.[1] ?? part.default, variables);
}

/** @param {string} tag */
export function switchLanguage(tag) {
  write("localStorage", "language", tag);
  location.reload();
}

/**
 * Returns a language's name for itself, such as "Deutsch".
 * @param {string} tag
 */
export function languageName(tag) {
  return capitalised(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(LANGUAGE).format(items);
}

/** @param {string} time A time as the API writes it. */
export function dated(time) {
  return new Date(time).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} date A date as the API writes it. */
export function longDate(date) {
  return new Date(date).toLocaleDateString(LANGUAGE, { dateStyle: "long", timeZone: "UTC" });
}

function preferredLanguage() {
  const wishes = [read("localStorage", "language") ?? "", ...navigator.languages];
  const tags = wishes.flatMap((tag) => [tag, tag.split("-")[0]]);
  return tags.find((tag) => LANGUAGES.includes(tag)) ?? LANGUAGES[0];
}

/** @param {string} path */
async function fetchJson(path) {
  const response = await fetch(`locales/${path}`);
  if (!response.ok) throw new Error(`locales/${path} answered with status ${response.status}`);
  return response.json();
}
