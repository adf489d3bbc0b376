// The screen that a guest link opens: a newcomer types a name, and a guest who has been here before
// picks theirs.

/**
 * @import { Client } from "../api/client.js"
 * @import { Guest } from "../api/key.js"
 */
import { owl } from "../animals/owl.js";
import { nullOn, Problem } from "../api/client.js";
import { forgetGuest, knownGuests, setGuest } from "../api/key.js";
import { button, fill, h } from "../ui/dom.js";
import { entered, field, form } from "../ui/form.js";
import { LANGUAGE, t } from "../ui/words.js";

/**
 * @param {HTMLElement} root
 * @param {Client} api
 * @param {string} code The link's secret code.
 */
export async function showGuestLink(root, api, code) {
  const panel = h("section", { class: "panel narrow doorstep" });
  const returning = await guestsOf(api, code);

  /**
   * @param {string} title
   * @param {(HTMLElement | false)[]} content
   */
  function draw(title, ...content) {
    const heading = h("h1", { tabindex: -1 }, title);
    fill(panel, h("div", { class: "dusk" }, owl()), heading, ...content);
    return heading;
  }

  /** @param {FormData} values */
  async function join(values) {
    const body = { guest_link: code, display_name: entered(values, "display_name") ?? "" };
    try {
      const options = { body: { ...body, language: LANGUAGE }, key: null };
      const { token: secret } = await api.send("POST", "tokens", options);
      enter({ ...(await api.send("GET", "key", { key: secret })), secret, code });
    } catch (error) {
      if (!(error instanceof Problem && error.field === "guest_link")) throw error;
      const title = t("guest-refused", { code: error.code ?? "" });
      draw(title, h("p", {}, t("guest-refused-how")), ...returning.map(comeBack)).focus();
    }
  }

  const isNew = returning.length === 0;
  const name = h("input", { name: "display_name", required: true, autocomplete: "nickname" });
  const start = h("button", { class: isNew && "primary" }, t("guest-join"));
  draw(
    isNew ? t("guest-title") : t("guest-back"),
    ...returning.map(comeBack),
    h("p", {}, isNew ? t("guest-welcome") : t("guest-someone-else")),
    form(join, field(t("name"), name, t("guest-name-hint")), start),
  );
  root.append(panel);
}

/**
 * Lists the guests who have joined by a link in this browser, and forgets those whose token has
 * ended.
 * @param {Client} api
 * @param {string} code
 */
async function guestsOf(api, code) {
  const ofLink = () => knownGuests().filter((guest) => guest.code === code);
  for (const guest of ofLink()) {
    const own = await api.send("GET", "key", { key: guest.secret }).catch(nullOn(401));
    if (!own) forgetGuest(guest);
  }
  return ofLink();
}

/** @param {Guest} guest */
function comeBack(guest) {
  const label = t("guest-continue", { name: guest.token?.display_name ?? "" });
  return button(label, () => enter(guest), { class: "primary" });
}

/** @param {Guest} guest */
function enter(guest) {
  setGuest(guest);
  location.replace(guest.token?.tree ? "#/animals?play" : "#/");
}
