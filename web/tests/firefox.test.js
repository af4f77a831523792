// Playwright drives only a Firefox of its own making, so Puppeteer drives the one that is installed.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

const { CROSSNINE_URL, FIREFOX } = process.env;

test("both games are played and analysed in Firefox", { timeout: 180_000 }, async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  const sees = (text) => page.waitForSelector(`main ::-p-text(${text})`);
  const click = (selector) => page.locator(selector).click();

  await page.goto(CROSSNINE_URL);
  await click("[aria-label='Cross Purposes'] [value=bot]");
  await click("[aria-label='22, legal move']");
  await sees("2 numbers crossed out");

  await page.goto(`${CROSSNINE_URL}/#/`);
  await sees("Waiting for you");
  await click("[aria-label='Triple Nine'] [value=bot]");
  await page.waitForSelector("input.lcd-digits:focus");
  await page.keyboard.type("999\n");
  await sees("Over 999, so not added");

  await page.goto(`${CROSSNINE_URL}/#/analyse?board=1 to 40&opening=even&show=pairs`);
  await sees("Cross out 22, and then");
  assert.deepEqual(faults, []);
});
