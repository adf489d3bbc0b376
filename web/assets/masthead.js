// The bar above every screen, with the navigation, the choice of language and the key.

import { gameName } from "./animals/subject.js";
import { currentGuest, currentKey } from "./api/key.js";
import { button, fill, find, h, svg } from "./ui/dom.js";
import { select } from "./ui/form.js";
import { LANGUAGE, languageName, LANGUAGES, switchLanguage, t } from "./ui/words.js";

const KEY_OUTLINE = "M10 12a4 4 0 1 1-8 0a4 4 0 1 1 8 0H22v4M17 12v3";
const PERSON_OUTLINE = "M16 8a4 4 0 1 1-8 0a4 4 0 1 1 8 0M4 21q1-6 8-6t8 6";

/** @param {() => unknown} changeKey */
export function buildMasthead(changeKey) {
  const links = [
    ["#/go-fish", t("go-fish")],
    ["#/animals", gameName()],
    ["#/mystery", t("mystery")],
    ["#/tree", t("tree")],
    ["docs/", "API"],
  ].map(([href, label]) => h("a", { href }, label));
  const options = LANGUAGES.map((tag) => [tag, languageName(tag)]);
  const picker = select({ "aria-label": t("page-language") }, options, LANGUAGE);
  picker.addEventListener("change", () => switchLanguage(picker.value));
  const shortName = h("span", { "aria-hidden": "true" }, LANGUAGE.toUpperCase());

  document.documentElement.lang = LANGUAGE;
  find(".masthead").append(
    h("nav", { "aria-label": t("navigation") }, ...links),
    h("div", { class: "language", hidden: LANGUAGES.length < 2 }, shortName, picker),
    button("", changeKey, { id: "key", class: "quiet" }),
  );
}

/** @param {string} screen */
export function updateMasthead(screen) {
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${screen}` ? "page" : null;
  }
  drawKey(currentKey() !== null);
}

export function renameGame() {
  find("nav [href='#/animals']").textContent = gameName();
}

/**
 * Draws the button that shows the key, or the name of the guest who is playing.
 * @param {boolean} isInUse
 */
export function drawKey(isInUse) {
  const guest = currentGuest()?.token?.display_name;
  const icon = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: guest ? PERSON_OUTLINE : KEY_OUTLINE }),
  );
  fill(find("#key"), icon, h("span", { dir: "auto" }, guest ?? t("key")), isInUse && " ✓");
}
