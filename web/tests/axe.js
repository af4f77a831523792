// What keeps someone from using the page as it now is.

import axe from "axe-core";

export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    for (const folded of document.querySelectorAll("details")) folded.open = true;
    return window.axe.run({ resultTypes: ["violations"], preload: false });
  });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`),
    ...(overflow > 0 ? [`${overflow} pixels too wide`] : []),
  ];
}
