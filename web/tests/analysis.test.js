import assert from "node:assert/strict";
import { button, cell, heading, link, settled } from "../browser.js";
import { playOut, PUZZLE_211, register } from "./api.js";
import { browserTest, chain, main, problem, sees, seesOnceCounted } from "./visitors.js";

async function analyse(page, board, opening = "any", crossed = "") {
  await page.getByLabel(/^Board:/).fill(board);
  await page.getByLabel("Crossed out, in order").fill(crossed);
  await page.getByLabel("First move").selectOption(opening);
  await button(page, "Analyse").click();
  await settled(page);
}

browserTest("the reference puzzle is solved and drawn", async (page) => {
  await page.goto(PUZZLE_211);
  await button(page, "33, wins in 2 moves").waitFor();
  assert.deepEqual(await chain(page), ["11", "33", "3", "51"]);
  assert.equal(await page.locator(".graph .vertex").count(), 16);
  assert.equal(await page.locator(".graph .line").count(), 3);

  await cell(page, 33).click();
  await heading(page, "The player to move loses").waitFor();
  await page.reload();
  await button(page, "3, loses in 1 move").waitFor();
  await button(page, "Take back").click();
  await button(page, "55, wins in 3 moves").waitFor();
  await button(page, "Play from here").click();
  await button(page, "77, legal move").waitFor();
});

browserTest("a pasted board is judged, whatever its size", async (page) => {
  await page.goto("/#/analyse");
  await heading(page, "Best line").waitFor();
  await analyse(page, "1-20,\n21 22 23 – 40", "even");
  await sees(main(page), "40 numbers, from 1 to 40. Crossed out: nothing.");
  assert.deepEqual(
    await page
      .locator(".cell.win")
      .allTextContents()
      .then((all) => all.map(parseFloat)),
    [22, 26],
  );
  assert.equal(await page.locator(".cell.loss").count(), 18);
  await analyse(page, "1 to 10,000", "even");
  await sees(main(page), "3,090 of 5,000");
  await analyse(page, "2, 3, six");
  await sees(page.getByRole("alert"), "“six” is not");
});

browserTest("the longest chain is found and drawn", async (page) => {
  await page.goto("/#/analyse?board=1-9");
  await link(page, "Longest chain").click();
  await sees(main(page), /^8 more numbers.* None is longer\.$/);
  assert.equal(await page.locator(".graph .line").count(), 7);
  await link(page, "Best line").click();
  await heading(page, "Best line").waitFor();
});

browserTest("the page says what it read, and asks when it cannot tell", async (page) => {
  await page.goto("/#/analyse");
  await analyse(page, "1 to 1,200", "any", "20-10-5");
  await sees(main(page), "1,200 numbers, from 1 to 1,200. Crossed out: 20 → 10 → 5.");
  await analyse(page, "40");
  await link(page, "40 numbers, from 1 to 40").click();
  await sees(main(page), "Crossed out: nothing");
  assert.equal(await page.getByLabel(/^Board:/).inputValue(), "1-40");
});

browserTest(
  "a chain that breaks the rules is explained, and can be mended",
  async (page) => {
    await page.goto("/#/analyse?board=1-40&crossed=4,7");
    await sees(main(page), "7 is neither a divisor nor a multiple of 4.");
    await analyse(page, "1-40", "any", "4 → 8");
    await heading(page, /^The player to move/).waitFor();
    assert.equal(await main(page).getByRole("alert").count(), 0);
    await cell(page, 3).click();
    await sees(problem(page), "3 is neither a divisor nor a multiple of 8.");
    await sees(main(page), "Crossed out: 4 → 8.");
  },
  { expected: /status of 422/ },
);

browserTest(
  "the address holds the position, so the form, Back and the result agree",
  async (page) => {
    await page.goto("/#/analyse/cross-purposes?board=1-40&opening=even&crossed=22");
    await page.getByLabel(/^Board:/).fill("1-9");
    await page.getByLabel("First move").selectOption("any");
    await cell(page, 11).click();
    await sees(main(page), "Crossed out: 22 → 11.");
    assert.equal(await page.getByLabel(/^Board:/).inputValue(), "1-40");
    assert.equal(await page.getByLabel("First move").inputValue(), "even");
    await cell(page, 33).click();
    await sees(main(page), "Crossed out: 22 → 11 → 33.");
    await page.goBack();
    await sees(main(page), "Crossed out: 22 → 11.");
    assert.equal(await page.getByLabel("Crossed out, in order").inputValue(), "22, 11");
  },
);

browserTest("the winner's pairs are drawn on the board", async (page) => {
  await page.goto("/#/analyse?board=1-40&opening=even");
  await link(page, "Winning pairs").click();
  await sees(main(page), "Cross out 22, and then answer");
  const pairs = (await page.locator(".pairs li").allTextContents()).map((text) =>
    text.split(" → "),
  );
  assert.ok(pairs.every(([move, answer]) => (answer % move) * (move % answer) === 0));
  const moves = pairs.map(([move]) => Number(move));
  const answers = [22, ...pairs.map(([, answer]) => Number(answer))];
  for (let number = 1; number <= 40; number++) {
    const isReached = answers.some(
      (answer) => answer !== number && (answer % number) * (number % answer) === 0,
    );
    assert.equal(moves.includes(number), isReached, `${number}`);
  }
  assert.equal(
    await page.locator(".ties path").count(),
    new Set([...moves, ...answers.slice(1)]).size / 2,
  );
});

browserTest("what people played is shown beside the solver's verdict", async (page) => {
  const board = { numbers: [2, 4, 7, 8, 9001] };
  await playOut([await register(), await register()], board, [7]);
  await page.goto("/#/analyse?board=2, 4, 7, 8, 9001");
  await seesOnceCounted(page, "1 game: 1 won, 0 lost");
  await sees(page.getByRole("row", { name: /^Analyse 7/ }), "Wins");
  await link(page, "Analyse 7").click();
  await heading(page, "The player to move has lost").waitFor();
});

browserTest("a game that is typed in is reviewed, and kept", async (page) => {
  await page.goto(PUZZLE_211);
  await page.getByLabel("Crossed out, in order").fill("11-55");
  await button(page, "Analyse").click();
  await link(page, "Review this game").click();
  await sees(main(page), "Slow: 33 wins sooner");
  await sees(main(page), "The game is not finished. Player 2 could force a win");

  await link(page, "Change it").click();
  await page.getByLabel("Crossed out, in order").fill("11-33-3-51");
  await button(page, "Analyse").click();
  await sees(main(page), "3 → 51");
  await link(page, "Review this game").click();
  await page.getByLabel("Your side").selectOption("I moved second");
  await page.getByLabel("Opponent’s name").fill("Gran");
  await page.getByLabel("Played on").fill("2026-01-31");
  await button(page, "Keep this match").click();
  await heading(page, "You won").waitFor();
  await button(page, "Review").waitFor();
  assert.equal(await button(page, "Rematch").count(), 0);
  await link(page, "Me").click();
  await sees(main(page), /against “Gran”31 Jan 2026 · .* · Played elsewhere/);
});

browserTest("no number that the loser can take is painted as an answer only", async (page) => {
  await page.goto("/#/analyse?board=1-100&opening=even&show=pairs");
  await sees(main(page), "either number of a purple pair");
  const numbersIn = async (selector) =>
    (await page.locator(selector).allTextContents()).map(parseFloat);
  assert.deepEqual(await numbersIn(".paired:is(.far, .either)"), await numbersIn(".pairs li"));
});

browserTest(
  "a crossed number that the board lacks can be added, and does not outlast its board",
  async (page) => {
    await page.goto("/#/analyse");
    await heading(page, "Best line").waitFor();
    assert.equal(await cell(page, 33).count(), 0, "the example is not puzzle 211");
    await analyse(page, "2, 3, 4, 5, 7, 15, 19, 33, 35, 38, 51, 55, 76, 77, 95", "any", "11");
    await link(page, "Add 11 to the board").click();
    await button(page, "33, wins in 2 moves").waitFor();
    await page.getByLabel(/^Board:/).fill("1-9");
    await button(page, "Analyse").click();
    await sees(main(page), "9 numbers, from 1 to 9. Crossed out: nothing.");
  },
  { expected: /status of 422/ },
);

browserTest("what is typed while an analysis loads is kept", async (page) => {
  await page.goto(PUZZLE_211);
  await heading(page, "Best line").waitFor();
  const held = new Promise((resolve) => page.route("**/solve", resolve, { times: 1 }));
  await cell(page, 33).click();
  const route = await held;
  await page.getByLabel(/^Board:/).fill("1-50");
  await route.continue();
  await sees(main(page), "11 → 33.");
  assert.equal(await page.getByLabel(/^Board:/).inputValue(), "1-50");
});
