import assert from "node:assert/strict";
import { button, heading, start, tapIn } from "../browser.js";
import { browserTest, HASTY, main, sees, seesOnceCounted } from "./visitors.js";

async function addClue(page, addend, nines, digit) {
  const row = page.getByRole("form", { name: "The next move" });
  await row.getByLabel("Added").fill(addend);
  await row.getByLabel("Nines").selectOption(nines);
  if (digit) await row.getByLabel("Digit").selectOption(digit);
  await button(page, "Add the clue").click();
}

browserTest("the totals of Triple Nine shrink with each clue", async (page) => {
  await page.goto("/#/analyse/triple-nine");
  await heading(page, "900 possible totals").waitFor();
  for (const [addend, nines, digit, left] of [
    ["123", "0", "4", 181],
    ["+555", "1", "5", 10],
    ["44", "over", "", 6],
  ]) {
    await addClue(page, addend, nines, digit);
    await heading(page, `${left} possible totals`).waitFor();
    assert.equal(await page.locator(".total.possible").count(), left);
  }
  await page.reload();
  await heading(page, "6 possible totals").waitFor();
  assert.equal(
    (await page.locator(".total-list li").allTextContents()).join(),
    "956,957,958,965,975,985",
  );
  await button(page, "Remove move 3").click();
  await heading(page, "10 possible totals").waitFor();
});

browserTest(
  "a mistyped clue is among those marked, and is mended in place",
  async (page) => {
    await page.goto("/#/analyse/triple-nine?moves=182-1-5,24-0-5,416-2-1");
    await heading(page, "These clues cannot all be true").waitFor();
    const first = page.getByRole("form", { name: "Move 1, which may be mistyped" });
    await first.getByLabel("Digit").selectOption("4");
    await heading(page, /possible total/).waitFor();
    assert.match(page.url(), /moves=182-1-4,24-0-5,416-2-1$/);
    assert.equal(await page.locator(".suspect").count(), 0);
  },
  { expected: /status of 422/ },
);

browserTest("a game from a calculator is reviewed and kept", async (page) => {
  await page.goto("/#/analyse/triple-nine?moves=123-0-4");
  await page.getByText("Review this game").click();
  await page.getByLabel("What was the secret?").fill("297");
  await button(page, "Review").click();
  await sees(main(page), "not found after 1 move");
  await page.goBack();
  await addClue(page, "579", "3");
  await page.getByRole("form", { name: "Move 2" }).waitFor();
  await page.getByRole("link", { name: "Review this game" }).click();
  await sees(main(page), "The secret 297 was found in 2 moves.");
  await page.getByLabel("Your side").selectOption("I guessed");
  await button(page, "Keep this match").click();
  await sees(main(page), "You made 999 in 2 moves.");
});

browserTest("people's first addends are shown against their worth", async (page) => {
  await start(page, "Triple Nine", { choice: "Practice: only you guess" });
  await tapIn(page, 999, "Add");
  await button(page, "Resign").click();
  await heading(page, "Review").waitFor();
  await page.goto("/#/analyse/triple-nine");
  await seesOnceCounted(page, "With best play");
});

browserTest(
  "an edit is kept when a clue is added straight after it",
  async (page) => {
    await page.goto("/#/analyse/triple-nine?moves=182-0-5.");
    const next = page.getByRole("form", { name: "The next move" });
    await next.getByLabel("Added").fill("24");
    await next.getByLabel("Nines").selectOption("0");
    await next.getByLabel("Digit").selectOption("5");
    await page.getByRole("form", { name: "Move 1" }).getByLabel("Added").fill("183");
    await button(page, "Add the clue").click();
    await page.waitForURL(/moves=183-0-5,24-0-5$/);
  },
  HASTY,
);

browserTest(
  "on a slow connection, the rows change at once and an edit reaches the row meant",
  async (page) => {
    await page.goto("/#/analyse/triple-nine?moves=123-0-4,555-1-5,44-over");
    await heading(page, "6 possible totals").waitFor();
    await page.route("**/solve", () => {});
    await button(page, "Remove move 2").click();
    await page.getByRole("form", { name: "Move 3" }).waitFor({ state: "detached" });
    const added = page.getByRole("form", { name: "Move 2" }).getByLabel("Added");
    assert.equal(await added.inputValue(), "44");
    await added.fill("844");
    await added.press("Tab");
    await page.waitForURL(/moves=123-0-4,844-over$/);
  },
  HASTY,
);

/** Opens the clues with the advice held back, and answers with what lets it through. */
async function openBeforeAdvice(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/solve", (route) => released.then(() => route.continue()));
  await page.goto("/#/analyse/triple-nine");
  return async () => {
    release();
    await heading(page, "900 possible totals").waitFor();
  };
}

for (const [nines, written] of [
  ["Three", "500-3"],
  ["Over 999", "500-over"],
]) {
  browserTest(`“${nines}” needs no digit, though the advice comes after it`, async (page) => {
    const adviceComes = await openBeforeAdvice(page);
    await page.getByLabel("Added").fill("500");
    await page.keyboard.press("Tab");
    await page.getByLabel("Nines").selectOption(nines);
    await adviceComes();
    await button(page, "Add the clue").click();
    await page.waitForURL(new RegExp(`moves=${written}$`));
  });
}

browserTest(
  "a clue that lacks its digit is not added, and the digit is asked for",
  async (page) => {
    await page.goto("/#/analyse/triple-nine");
    await addClue(page, "500", "1");
    await page.locator("[name=digit]:focus:invalid").waitFor();
    assert.doesNotMatch(page.url(), /moves=/);
  },
);

browserTest(
  "typing replaces a suggestion that came after the cursor",
  async (page) => {
    const adviceComes = await openBeforeAdvice(page);
    const added = page.getByLabel("Added");
    await added.click();
    await adviceComes();
    assert.equal(await added.inputValue(), "182");
    await page.keyboard.type("50");
    assert.equal(await added.inputValue(), "50");
  },
  HASTY,
);
