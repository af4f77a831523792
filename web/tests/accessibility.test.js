import assert from "node:assert/strict";
import { accessibilityFaults } from "./axe.js";
import { everyScreen, visitAll } from "./screens.js";
import { browserTest } from "./visitors.js";

let scenes;

for (const [locale, colorScheme, width] of [
  ["en", "light", 1200],
  ["fr", "dark", 320],
]) {
  browserTest(
    `every screen fits ${width} pixels, and axe finds nothing in ${locale} and ${colorScheme} colours`,
    async (page) => {
      const faults = [];
      await visitAll(page, (scenes ??= await everyScreen()), async (name) => {
        faults.push(...(await accessibilityFaults(page)).map((fault) => `${name}: ${fault}`));
        const [stray] = /undefined|NaN|\[object/.exec(await page.locator("body").innerText()) ?? [];
        if (stray) faults.push(`${name}: shows ${stray}`);
        if ((await page.locator("#dead-end").isVisible()) !== (name === "dead-end"))
          faults.push(`${name}: dead end`);
      });
      assert.deepEqual(faults, []);
    },
    {
      locale,
      colorScheme,
      viewport: { width, height: 800 },
      expected: /status of 422/,
      timeout: 300_000,
    },
  );
}
