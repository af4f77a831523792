import assert from "node:assert/strict";
import { settled } from "../browser.js";
import { accessibilityFaults } from "./axe.js";
import { everyScreen } from "./screens.js";
import { browserTest, useToken } from "./visitors.js";

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 360],
]) {
  browserTest(
    `every screen fits ${width} pixels, and axe finds no serious fault in ${colorScheme} colours`,
    async (page) => {
      const { token, addresses } = await everyScreen();
      await useToken(page, token);
      const faults = [];
      for (const [name, address] of Object.entries(addresses)) {
        await page.goto(`/?${name}#${address}`);
        await settled(page);
        await page.locator(".loading").waitFor({ state: "detached" });
        faults.push(...(await accessibilityFaults(page)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    },
    { colorScheme, viewport: { width, height: 800 }, expected: /status of 422/ },
  );
}
