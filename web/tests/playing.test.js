import assert from "node:assert/strict";
import {
  addBestAddend,
  button,
  cell,
  crossOutBestMove,
  hasTurn,
  heading,
  link,
  settled,
  start,
  tapIn,
} from "../browser.js";
import { browserTest, chain, hears, main, problem, sees } from "./visitors.js";

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

browserTest("hints beat the perfect bot at Cross Purposes, and the match is kept", async (page) => {
  await start(page, "Cross Purposes", { bot: "perfect" });
  assert.equal(await page.getByRole("button", { name: /legal move/ }).count(), 20);
  await button(page, "Nudge me").click();
  await page.locator(".hint").waitFor();
  assert.equal(await page.getByRole("button", { name: /best move/ }).count(), 0);

  while (await hasTurn(page)) await crossOutBestMove(page);
  await heading(page, "You won").waitFor();
  await sees(main(page), "Nobody threw away a win");
  const played = await chain(page);
  assert.equal(await page.locator(".review tbody tr").count(), played.length);

  await link(page, "Me").click();
  await page.getByRole("link", { name: /Cross Purposes against Perfect bot.*You won/ }).click();
  await button(page, "Rematch").click();
  await heading(page, "Your turn").waitFor();
  assert.equal((await chain(page)).length, 1, "the bot starts the rematch");
  await page.goBack();
  await heading(page, "You won").waitFor();
  await page.reload();
  await heading(page, "You won").waitFor();
  assert.deepEqual(await chain(page), played);
});

browserTest(
  "a mistake is explained, in play and in the review",
  async (page) => {
    await start(page, "Cross Purposes", { bot: "perfect" });
    await cell(page, 3).click();
    await sees(problem(page), "The first number must be even.");
    await cell(page, 2).click();
    await settled(page);
    await button(page, "Resign").click();
    await heading(page, "You lost by resignation").waitFor();
    await sees(main(page), "You resigned in a lost position.");
    await sees(main(page), /Mistake: 2[26] wins/);
    await page.getByRole("link", { name: "Analyse 2", exact: true }).click();
    await sees(main(page), "Winning moves (✓): 2 of 20");
  },
  { expected: /status of 422/ },
);

browserTest(
  "Triple Nine is played as guesser and then as keeper, on a phone",
  async (page) => {
    await start(page, "Triple Nine", { choice: "Keeper picks the clues", bot: "perfect" });
    while ((await hasTurn(page)) && (await button(page, "Add").isVisible()))
      await addBestAddend(page);
    await sees(main(page), /You made 999 in [1-6] move/);

    await tapIn(page, 297, "Keep");
    while (await hasTurn(page)) await page.getByRole("button", { name: /^Name/ }).first().click();
    await sees(main(page), "The secret 297 was found");
    assert.equal(
      await page.locator(".review tbody tr").count(),
      await page.locator(".clues li").count(),
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { viewport: { width: 360, height: 740 } },
);

browserTest(
  "both games are played by keyboard, with the focus kept and the moves announced",
  async (page) => {
    await start(page, "Cross Purposes", { bot: "perfect" });
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "2, legal move");
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await hears(page, /You crossed out 12\. ?Perfect bot crossed out \d+\. Your turn/);
    assert.equal(await focused(page), "12, crossed out");

    await start(page, "Triple Nine", { choice: "Practice: only you guess" });
    for (const addend of [999, 950]) {
      await page.keyboard.type(`${addend}\n`);
      await hears(page, `You added ${addend}. Over 999`);
    }
    assert.equal(await focused(page), "Number to add");
  },
);

browserTest("a match shows how it is won, and the hints used", async (page) => {
  await start(page, "Triple Nine");
  await sees(main(page), "whoever needs fewer moves wins");
  await sees(main(page), "Move 1 of at most 50.");
  await button(page, "Nudge me").click();
  await sees(page.locator(".players"), "You 1 hint");
});

browserTest(
  "a hint comes into view on a small screen",
  async (page) => {
    await start(page, "Triple Nine");
    await button(page, "Best move").click();
    const { y, height } = await page.locator(".hint").boundingBox();
    assert.ok(y >= 0 && y + height <= 667, `${y} + ${height}`);
  },
  { viewport: { width: 375, height: 667 } },
);

browserTest("a match can be aborted before its first move", async (page) => {
  await start(page, "Cross Purposes");
  await button(page, "Abort").click();
  await heading(page, "You called this match off before its first move").waitFor();
});

browserTest(
  "a hint's number can be typed at once, and after practice I guess again",
  async (page) => {
    await start(page, "Triple Nine", { choice: "Practice: only you guess" });
    await button(page, "Best move").click();
    await page.locator(".hint").waitFor();
    await page.keyboard.type("999\n");
    await sees(page.locator(".clues"), "+ 999");
    await sees(page.locator(".players"), "You 1 hint");
    await button(page, "Resign").click();
    await button(page, "Rematch").click();
    await sees(main(page), "Add a number to make the hidden total exactly 999. Move 1");
  },
);
