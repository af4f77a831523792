import assert from "node:assert/strict";
import { button, heading, link } from "../browser.js";
import { call } from "./api.js";
import { browserTest, main, sees, tokenOf } from "./visitors.js";

browserTest(
  "a match of two games from a calculator is kept whole, once, and can be removed",
  async (page) => {
    const kept = async () => (await call(await tokenOf(page), "GET", "/matches?player=me")).items;
    await page.goto("/#/review/triple-nine?moves=123-0-4,579-3");
    assert.equal(await page.getByLabel("Your side").inputValue(), "1");
    await link(page, "Add the second game").click();
    await page.getByLabel("Added").fill("500");
    await page.getByLabel("Nines").selectOption("3");
    await button(page, "Add the clue").click();
    await link(page, "Review this game").click();
    await sees(main(page), "The secret 499 was found in 1 move.");
    await page.getByLabel("Your side").selectOption("I kept the secret");
    await button(page, "Keep this match").click();
    await heading(page, "You won").waitFor();
    await page.goBack();
    await link(page, "Open it").click();
    assert.deepEqual(
      (await kept()).map(({ move_counts }) => move_counts),
      [[2, 1]],
    );

    await button(page, "Remove").click();
    await sees(main(page), "No match of yours fits.");
    assert.deepEqual(await kept(), []);
  },
);

browserTest("a match of two games of Cross Purposes is reviewed together", async (page) => {
  await page.goto("/#/review/cross-purposes?board=2, 4, 7&crossed=7");
  await link(page, "Add the second game").click();
  await button(page, /^2, loses/).click();
  await button(page, /^4, wins/).click();
  await heading(page, "The player to move has lost").waitFor();
  await link(page, "Review this game").click();
  await page.getByLabel("Your side").selectOption("I moved first");
  await button(page, "Keep this match").click();
  await heading(page, "You won").waitFor();
  await heading(page, "Game 2").first().waitFor();
});

browserTest(
  "a wrong secret, a strange address and a lapsed token each leave a way on",
  async (page) => {
    await page.goto("/#/review/triple-nine?moves=123-0-4&secret=500");
    await sees(main(page), "Move 1: That digit is not in the total.");
    await link(page, "Change it").click();
    await heading(page, "181 possible totals").waitFor();
    await page.goto("/#/analyse?show=constructor");
    await heading(page, "Best line").waitFor();
    await page.evaluate(() => localStorage.setItem("crossnine.token", "lapsed"));
    await page.goto("/#/leaderboard");
    await heading(page, "Join them").waitFor();
  },
  { expected: /status of 4(01|22)/ },
);
