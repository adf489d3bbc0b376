// The credential that the page sends: an API key that the user has typed, or a guest's token.
// A key never outlives its tab. A token is kept, so that a guest is the same player the next day.

/** @import { OwnKey } from "parlor-api" */
import { read, recall, remember, write } from "./storage.js";

/**
 * @typedef {OwnKey & {secret: string}} Credential
 * @typedef {Credential & {code: string}} Guest `code` is that of the link that admitted the guest.
 */

/** The app of everyone who has no key. */
export const PUBLIC_APP = "public";

/** @returns {Credential | null} */
export function currentKey() {
  return typedKey() ?? currentGuest();
}

/** Returns the guest who is playing in this tab. A typed key comes before any guest. */
export function currentGuest() {
  const secret = typedKey() ? null : recall("guest");
  return knownGuests().find((guest) => guest.secret === secret) ?? null;
}

export function currentApp() {
  return currentKey()?.app ?? PUBLIC_APP;
}

export function guestId() {
  return currentGuest()?.token?.player;
}

/**
 * Returns the name under which a value is stored, if each app and each guest has its own.
 * @param {string} name
 */
export function ownName(name) {
  return currentApp() === PUBLIC_APP ? name : `${name}.${guestId() ?? currentApp()}`;
}

/** @param {Credential | null} key */
export function setKey(key) {
  write("sessionStorage", "held-key", key && JSON.stringify(key));
}

/**
 * Lists every guest who has joined in this browser. Pupils often share a computer.
 * @returns {Guest[]}
 */
export function knownGuests() {
  return JSON.parse(read("localStorage", "guests") ?? "[]");
}

/**
 * Plays as a guest from here on, or as nobody. A guest who signs out can come back by the link.
 * @param {Guest | null} guest
 */
export function setGuest(guest) {
  setKey(null);
  remember("guest", guest && guest.secret);
  if (guest) write("localStorage", "guests", JSON.stringify([guest, ...othersThan(guest)]));
}

/** @param {Guest} guest A guest whose token has ended. */
export function forgetGuest(guest) {
  write("localStorage", "guests", JSON.stringify(othersThan(guest)));
}

/** @param {Guest} guest */
function othersThan(guest) {
  return knownGuests().filter(({ secret }) => secret !== guest.secret);
}

/** @returns {Credential | null} */
function typedKey() {
  return JSON.parse(read("sessionStorage", "held-key") ?? "null");
}
