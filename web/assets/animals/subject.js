// Tracks a tree's subject, so that the page does not speak of animals on a tree of countries.

/** @import { Tree } from "parlor-api" */
import { recall, remember } from "../api/storage.js";
import { t } from "../ui/words.js";

/** @param {Tree | undefined} tree */
export function isOfAnimals(tree) {
  return !tree || ["animals", t("subject-animals")].includes(tree.subject_plural);
}

/**
 * Returns what a tree is about, in the plural: "animals" or "countries", for example.
 * @param {Tree | undefined} tree
 */
export function thingsOf(tree) {
  return tree && !isOfAnimals(tree) ? tree.subject_plural : t("subject-animals");
}

/**
 * Tells the rest of the page the subject of the tree that is shown.
 * @param {Tree | undefined} tree
 */
export function followSubject(tree) {
  remember("subject", isOfAnimals(tree) ? "animals" : "other");
  dispatchEvent(new Event("subjectchange"));
}

export function wasLastOfAnimals() {
  return recall("subject") !== "other";
}

/** Returns the game's name: "Animals", or "Guess" for any other subject, which might not fit. */
export function gameName() {
  return wasLastOfAnimals() ? t("animals") : t("guessing");
}
