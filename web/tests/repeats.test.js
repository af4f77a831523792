// No click or key makes a move that the player did not mean.

import assert from "node:assert/strict";
import { button, cell, heading, settled, start, tapIn } from "../browser.js";
import { call, PUZZLE_211 } from "./api.js";
import { browserTest, chain, HASTY, main, problem, sees, tokenOf, useToken } from "./visitors.js";

/** Two clicks at one place, of which the second comes after the first has had its effect. */
async function slowDoubleClick(page, target, effect) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await effect.waitFor();
    await settled(page);
  }
}

async function keepAgainstBot(page) {
  const { token } = await call(undefined, "POST", "/guests");
  const options = { bot: "perfect", clues: "keeper", game_count: 1, seat: 0 };
  const { id } = await call(token, "POST", "/triple-nine/matches", options);
  await call(token, "POST", `/triple-nine/matches/${id}/secret`, { secret: 100 });
  await useToken(page, token);
  await page.goto(`/#/triple-nine/${id}`);
  return page.getByRole("button", { name: /^Name/ }).first();
}

const clues = (page) => page.locator(".clues li");

browserTest("a double click on a cell is one move, and no error", async (page) => {
  await start(page, "Cross Purposes");
  await slowDoubleClick(page, cell(page, 22), button(page, "22, crossed out"));
  assert.equal((await chain(page)).length, 2);
  assert.equal(await problem(page).textContent(), "");
});

browserTest("a double click on a keeper's digit is one clue", async (page) => {
  await slowDoubleClick(page, await keepAgainstBot(page), clues(page).nth(1));
  assert.equal(await clues(page).count(), 2);
});

browserTest("a key that is held down names one digit", async (page) => {
  await (await keepAgainstBot(page)).focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await clues(page).nth(1).waitFor();
    await settled(page);
  }
  assert.equal(await clues(page).count(), 2);
});

browserTest(
  "two quick taps are one, on a phone that does not count them",
  async (page) => {
    await page.goto(PUZZLE_211);
    const reached = await cell(page, 33).evaluate((target) => {
      let count = 0;
      target.addEventListener("click", () => count++);
      for (const screenX of [50, 55]) {
        target.dispatchEvent(new MouseEvent("click", { detail: 1, screenX, bubbles: true }));
      }
      return count;
    });
    assert.equal(reached, 1);
  },
  HASTY,
);

browserTest("a double click adds one clue to an analysis", async (page) => {
  await page.goto("/#/analyse/triple-nine");
  await heading(page, "900 possible totals").waitFor();
  await page.getByLabel("Nines").selectOption("0");
  await page.getByLabel("Digit").selectOption("4");
  await button(page, "Add the clue").dblclick();
  await page.getByRole("form", { name: "Move 1" }).waitFor();
  await settled(page);
  await button(page, "Add the clue").press("Enter");
  assert.match(page.url(), /moves=\d+-0-4$/);
});

browserTest("a double click starts one match", async (page) => {
  await page.goto("/");
  const play = button(page.getByRole("form", { name: "Cross Purposes" }), "Play the bot");
  await slowDoubleClick(page, play, heading(page, "Your turn"));
  const { items } = await call(await tokenOf(page), "GET", "/matches?player=me");
  assert.deepEqual(
    items.map(({ move_counts }) => move_counts),
    [[0]],
  );
});

browserTest(
  "Enter after the calculator's keys adds what it shows, and a digit may be tapped twice",
  async (page) => {
    await start(page, "Triple Nine", { choice: "Practice: only you guess" });
    await button(page, "9").dblclick();
    await button(page, "2").click();
    await page.keyboard.press("Enter");
    await sees(clues(page), "+ 992");
    await page.keyboard.type("1000\n");
    await button(page, "Clear").click();
    await button(page, "1").click();
    await button(page, "2").click();
    await page.keyboard.press("Enter");
    await clues(page).getByText("+ 12", { exact: true }).waitFor();
    assert.equal(await clues(page).count(), 2);
  },
  HASTY,
);

browserTest(
  "a secret that is out of range is refused in a player's words",
  async (page) => {
    const { token } = await call(undefined, "POST", "/guests");
    const { id } = await call(token, "POST", "/triple-nine/matches", { bot: "easy" });
    await useToken(page, token);
    await page.goto(`/#/triple-nine/${id}`);
    await tapIn(page, 5, "Keep");
    await sees(problem(page), "The secret must be from 100 to 999.");
    await button(page, "0").click();
    assert.equal(await problem(page).textContent(), "");

    await page.goto(`/#/triple-nine/${id.slice(0, 20)}`);
    await sees(main(page), "This link is not complete.");
  },
  { expected: /status of 4(00|04|22)/ },
);
