// Checks a page as a screen reader and a narrow screen would meet it.

import axe from "axe-core";

/** Lists the faults that axe finds on a page, and says if the page is wider than its window. */
export async function audit(page, what) {
  await page.evaluate(axe.source);
  // Preloading would fetch the style sheets again, which is no fault of the page.
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${what}: ${id} at ${target}: ${failureSummary}`),
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return overflow > 0 ? [...found, `${what}: ${overflow}px too wide`] : found;
}
