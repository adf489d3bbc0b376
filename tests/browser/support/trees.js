// Trees for the tests of the Tree screen.

/** The API's path to the starter tree. */
export const TREE = "animals/trees/default";

/** Makes a `records` file in which question n leads to records 2n and 2n + 1. */
export function balancedTree(records) {
  const lines = Array.from({ length: records }, (_, at) => {
    const n = at + 1;
    return 2 * n < records ? `Q|Question ${n}?|${2 * n}|${2 * n + 1}` : `G|animal ${n}`;
  });
  return [records, ...lines].join("\n");
}

/** Teaches the starter tree a lesson at the guess `wrong`. Its answer is yes unless it says so. */
export async function teach(server, wrong, lesson, key) {
  const { items } = await server.call("GET", `${TREE}/nodes?search=${encodeURIComponent(wrong)}`);
  const { id } = items.find(({ text }) => text === wrong);
  const body = { answer: "yes", ...lesson };
  return server.call("POST", `${TREE}/nodes/${id}/lessons`, { key, body });
}

/** Has the screen look for other people's changes at once, as it does when its tab is shown. */
export function catchUp(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Stops the screen from looking for other people's changes, as it does while its tab is hidden. */
export function stopPolling(page) {
  return page.evaluate(() => void Object.defineProperty(document, "hidden", { value: true }));
}

export function openTab(page, name) {
  return page.locator(".tabs").getByRole("link", { name }).click();
}

export const COUNTRIES = `country,Is it landlocked?,Is it an island?,Is it in Europe?
Austria,yes,no,yes
Cuba,no,yes,no
Peru,no,no,no
Switzerland,no,no,yes
`;

/** Replaces the starter tree with a sheet of countries, which is wrong about Switzerland. */
export async function plantCountries(server) {
  const key = server.newKey("public", "moderator");
  const subject = "subject=a+country&subject_plural=countries&proper_names=true";
  await server.call("PUT", `${TREE}/file?${subject}`, { key, body: COUNTRIES });
  return key;
}

/**
 * Plays a game of the starter tree through the API, and returns its last view. `truths` are the
 * prompts to answer with yes. The game stops where it asks to be taught.
 */
export async function playThrough(server, truths, { key, ...setup } = {}) {
  let game = await server.call("POST", "animals/games", { key, body: setup });
  while (!game.result && game.phase !== "teach") {
    const body = { answer: truths.includes(game.prompt) ? "yes" : "no" };
    game = await server.call("POST", `animals/games/${game.id}/answers`, { key, body });
  }
  return game;
}
