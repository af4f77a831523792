import assert from "node:assert/strict";
import { button, cell, heading } from "../browser.js";
import { PUZZLE_211 } from "./api.js";
import { browserTest, chain, main, problem, sees, tokenOf } from "./visitors.js";

const link = (page, name) => page.getByRole("link", { name });

async function publish(page, address) {
  await page.goto(address);
  await page.getByText("Publish as a puzzle").click();
  await page.getByLabel("Title").fill("After 11");
  await button(page, "Publish").click();
}

browserTest(
  "a position is published, and a slow win is told why it fails",
  async (page, arrive) => {
    await publish(page, PUZZLE_211);
    await sees(main(page), "Your puzzle is published.");
    await heading(page, "Win in 2 moves").waitFor();
    await cell(page, 55).click();
    await heading(page, "Too slow").waitFor();
    await sees(main(page), "55 still wins, but not within 2 moves in all.");

    const friend = await arrive();
    await friend.goto(page.url());
    await heading(friend, "Too slow").waitFor();
    assert.equal(await tokenOf(friend), null, "a link makes no attempt");

    await link(page, "Practise").click();
    await sees(main(page), "Tried by 1, solved by 0");
    await link(page, /After 11.*Failed/).click();
    await cell(page, 33).click();
    await heading(page, "Win in 1 move").waitFor();
    await cell(page, 51).click();
    await heading(page, "Solved").waitFor();
    assert.deepEqual(await chain(page), ["11", "33", "3", "51"]);
    await link(page, "Practise").click();
    await button(page, "Withdraw").click();
    await heading(page, "Puzzles that you have published").waitFor({ state: "detached" });
  },
);

browserTest(
  "a position with two answers is not published",
  async (page) => {
    await publish(page, "/#/analyse?board=2, 3");
    await sees(problem(page), "here 2 wins in 1 move and 3 wins in 1 move.");
  },
  { expected: /status of 422/ },
);

browserTest("the address of a puzzle that was played as a match still opens", async (page) => {
  await page.goto(PUZZLE_211);
  await button(page, "Play from here").click();
  await heading(page, "Your turn").waitFor();
  await page.goto(`${page.url()}?goal=2`);
  await page.reload();
  await button(page, "33, legal move").waitFor();
});
