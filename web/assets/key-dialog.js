// The dialog that says whose key or guest token is in use, and takes another key.

/**
 * @import { OwnKey } from "parlor-api"
 * @import { Client } from "./api/client.js"
 */
import { nullOn, Problem } from "./api/client.js";
import { currentGuest, currentKey, setGuest, setKey } from "./api/key.js";
import { closeDialog, openDialog } from "./ui/dialog.js";
import { button, h } from "./ui/dom.js";
import { field } from "./ui/form.js";
import { t } from "./ui/words.js";

/**
 * Opens the dialog, and resolves to whether the key has changed.
 * @param {Client} api
 */
export async function askForKey(api) {
  const before = currentKey();
  const input = h("input", {
    name: "key",
    type: "password",
    autocomplete: "off",
    required: true,
    autofocus: true,
  });

  async function submit() {
    const secret = input.value.replace(/^\s*(authorization:\s*)?bearer\s+/i, "").trim();
    // A header can only hold printable ASCII.
    const isSendable = /^[!-~]+$/.test(secret);
    const own = isSendable && (await api.send("GET", "key", { key: secret }).catch(nullOn(401)));
    if (!own) throw new Problem(401, { detail: t("key-refused"), field: "key" });
    setKey({ ...own, secret });
  }

  await openDialog({
    title: t("key-title"),
    body: [
      before ? standing(await api.get("key").catch(nullOn(401))) : h("p", {}, t("key-purpose")),
      field(t("key-field"), input, t("key-kept")),
    ],
    confirm: t("key-use"),
    submit,
  });
  return currentKey()?.secret !== before?.secret;
}

/**
 * Describes the key that is in use, beside a button that forgets it.
 * @param {OwnKey | null} own What the server says of the key, or null if it refuses the key.
 */
function standing(own) {
  const name = currentGuest()?.token?.display_name;
  if (name) {
    const signOut = button(t("guest-sign-out"), () => {
      setGuest(null);
      closeDialog();
    });
    const text = own ? t("guest-playing", { name }) : t("guest-over");
    return h("div", { class: "toolbar" }, h("p", {}, text), signOut);
  }
  const forget = button(t("key-forget"), () => {
    setKey(null);
    closeDialog();
  });
  const text = own ? t("key-held", { app: own.app, role: own.role }) : t("key-revoked");
  return h("div", { class: "toolbar" }, h("p", {}, text), forget);
}
