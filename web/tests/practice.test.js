// Each kind of practice, by keyboard.

import assert from "node:assert/strict";
import { button, cell, heading, link, settled } from "../browser.js";
import { call } from "./api.js";
import { browserTest, chain, main, press, pressAfterLoss, sees, tokenOf } from "./visitors.js";

const tile = (page, hasText) => page.locator(".tile", { hasText });

async function solvePuzzle(page) {
  await heading(page, /^Win in/).waitFor();
  const { numbers } = await call(
    undefined,
    "GET",
    `/puzzles/${/puzzles\/([\w-]+)/.exec(page.url())[1]}`,
  );
  while (!(await heading(page, "Solved").isVisible())) {
    const crossed = (await chain(page)).map(Number);
    const { best_move } = await call(undefined, "POST", "/cross-purposes/solve", {
      numbers,
      crossed,
    });
    await press(cell(page, best_move));
    await page.locator(".chain li").nth(crossed.length).waitFor();
    await settled(page);
  }
}

browserTest("one puzzle follows another, and three solved raise the level", async (page) => {
  await page.goto("/#/practice");
  await press(tile(page, "Your level: 1"));
  const met = new Set();
  for (let count = 0; count < 3; count++) {
    await heading(page, /^Win in/).waitFor();
    const address = page.url();
    await page.reload();
    await solvePuzzle(page);
    assert.ok(page.url().startsWith(address));
    met.add(address);
    await press(link(page, "Next puzzle"));
  }
  await heading(page, "A puzzle of level 2").waitFor();
  await sees(main(page), "Your level: 2");
  assert.equal(met.size, 3);
});

browserTest(
  "a chain says what can still be reached, is taken back, and keeps its best",
  async (page, arrive) => {
    const scores = (page) => page.locator(".scores dd").allTextContents();
    await page.goto("/#/chain");
    await page.getByRole("combobox", { name: "Board" }).selectOption("1 to 10");
    await page.waitForURL(/board=1-10/);
    await settled(page);
    await press(cell(page, 5));
    await pressAfterLoss(button(page, "1, legal move"), "**/chains");
    await press(button(page, "7, legal move"));
    await sees(main(page), "The chain ends here.");
    assert.deepEqual(await scores(page), ["3", "3", "9"]);
    await press(button(page, "Take back"));
    await heading(page, "A chain of 2 numbers").waitFor();
    await page.reload();
    await heading(page, "A chain of 2 numbers").waitFor();
    assert.deepEqual([await chain(page), (await scores(page))[1]], [["5", "1"], "3"]);

    const friend = await arrive();
    await friend.goto(page.url());
    assert.equal(
      await friend.locator(".scores dd").nth(1).textContent(),
      "0",
      "a link sets no best",
    );

    await press(button(page, "Start again"));
    for (let length = 1; length <= 9; length++) {
      await settled(page);
      await button(page, "Hint").click();
      await page.getByRole("button", { name: /best move$/ }).click();
      await heading(page, `A chain of ${length} number`).waitFor();
    }
    await sees(main(page), "No chain on this board is longer.");
    await link(page, "Practise").click();
    await page.getByRole("link", { name: /1 to 10.*9 numbers/ }).waitFor();
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "the daily Triple Nine is played once, and its result gives nothing away",
  async (page) => {
    await page.goto("/");
    await heading(page, "2 things for today").waitFor();
    await press(tile(page, "Today’s Triple Nine"));
    await pressAfterLoss(button(page, "Begin"), "**/triple-nine/daily");
    await heading(page, "Your turn").waitFor();
    const read = async () =>
      call(await tokenOf(page), "GET", `/triple-nine/matches/${page.url().split("/").at(-1)}`);
    let { games, status } = await read();
    for (; status === "active"; { games, status } = await read()) {
      const { best_addend } = await call(undefined, "POST", "/triple-nine/solve", {
        moves: games[0].moves,
      });
      await settled(page);
      await page.keyboard.type(`${best_addend}\n`);
      await page.locator(".clues li").nth(games[0].moves.length).waitFor();
    }
    const { length } = games[0].moves;
    const [title, result, address] = (
      await page.getByLabel("A result to share").inputValue()
    ).split("\n");
    assert.match(title, /^Triple Nine of \d\d? \w+ \d{4}$/);
    assert.match(result, new RegExp(`^(🟦){${length - 1}}🟩 Found in ${length} moves?\\.$`, "u"));
    await page.getByRole("row", { name: new RegExp(`^${length} \\d+ player`) }).waitFor();

    await link(page, "Play").click();
    await heading(page, "One thing left for today").waitFor();
    await page.goto(address);
    await sees(main(page), `Found in ${length} move`);
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "today's puzzle is that of the visitor's own date, stays solved, and changes at midnight",
  async (page) => {
    await page.clock.install({ time: "2026-01-05T14:50:00Z" });
    await page.goto("/");
    await press(tile(page, "Today’s puzzle"));
    await heading(page, "The puzzle of 5 Jan 2026").waitFor();
    await solvePuzzle(page);
    await link(page, "Play").click();
    await page.reload();
    await sees(tile(page, "Today’s puzzle"), "Solved");
    await page.clock.fastForward("15:00");
    await heading(page, "2 things for today").waitFor();
    await tile(page, "Today’s puzzle").click();
    await heading(page, "The puzzle of 6 Jan 2026").waitFor();
  },
  { timezoneId: "Asia/Tokyo" },
);
