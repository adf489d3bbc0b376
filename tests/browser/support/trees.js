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

export function openTab(page, name) {
  return page.locator(".tabs").getByRole("link", { name }).click();
}
