import assert from "node:assert/strict";
import { button, cell, heading, link } from "../browser.js";
import { call, playOut, register } from "./api.js";
import {
  browserTest,
  main,
  press,
  pressAfterLoss,
  problem,
  sees,
  tokenOf,
  type,
  useToken,
} from "./visitors.js";

browserTest(
  "guests enter by a link, are taken to their match from anywhere, and a round starts once",
  async (organiser, arrive) => {
    await organiser.goto("/#/tournaments");
    await press(link(organiser, "New tournament"));
    await organiser.getByRole("textbox", { name: "Name" }).fill("<i>Club</i>");
    await organiser.getByRole("combobox", { name: /^Game/ }).selectOption("Triple Nine");
    await pressAfterLoss(button(organiser, "Create the tournament"), "**/triple-nine/tournaments");
    await button(organiser, "Start round 1").click();
    await sees(problem(organiser), "A round needs at least two players.");

    const players = [await arrive(), await arrive()];
    for (const [place, page] of players.entries()) {
      await page.goto(await organiser.getByLabel("Link for the players").inputValue());
      await heading(page, "<i>Club</i>").waitFor();
      await type(page.getByLabel("Your name"), `${["Ann", "Bo"][place]}\n`);
      await sees(main(page), "You are in.");
    }
    await link(players[1], "Practise").click();
    await organiser
      .getByRole("row", { name: /guest-/ })
      .nth(1)
      .waitFor();
    assert.equal(await problem(organiser).textContent(), "");
    await organiser.route("**/rounds", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await button(organiser, "Start round 1").click();
    for (const page of players) await heading(page, /^Your turn|^Waiting for/).waitFor();
    await players[0].goBack();
    await players[0].reload();
    await link(players[0], "Go to my match").waitFor();

    await press(button(organiser, "End round 1"));
    await heading(players[1], "The round is over").waitFor();
    await heading(players[0], "Finished").waitFor();
    await sees(main(players[0]), "0.5 – 0.5");
    const { items } = await call(await tokenOf(organiser), "GET", "/tournaments");
    assert.deepEqual(
      items.filter(({ you_run }) => you_run).map(({ round }) => round),
      [1],
    );
  },
  { expected: /ERR_FAILED|status of 409/ },
);

browserTest(
  "a clock counts down second by second, on a device whose own time is wrong",
  async (page) => {
    const [ada, bob] = [await register(), await register()];
    const id = await playOut(
      [ada, bob],
      { preset: "juniper-green-40", clock_seconds: 300 },
      [22, 11],
    );
    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3_600_000;
    });
    await useToken(page, ada);
    await page.goto(`/#/cross-purposes/${id}`);
    const seconds = async (side) =>
      (await page.locator(`.${side} > .clock`).textContent())
        .split(":")
        .reduce((minutes, seconds) => 60 * minutes + Number(seconds));
    const { deadline } = await call(ada, "GET", `/matches/${id}`);
    const shown = [];
    while (new Set(shown).size < 3) {
      const before = Date.now();
      shown.push(await seconds("near"));
      const ahead = shown.at(-1) - (Date.parse(deadline) - before) / 1000;
      assert.ok(
        ahead < 5 && shown.at(-1) >= (Date.parse(deadline) - Date.now()) / 1000,
        `${ahead}`,
      );
      await call(ada, "GET", "/me").then(() => page.waitForTimeout(200));
    }
    assert.deepEqual(
      shown,
      shown.toSorted((a, b) => b - a),
    );
    assert.equal(await seconds("far"), 300);
    await cell(page, 33).click();
    await page.locator(".far > .clock[data-until]").waitFor();
    assert.equal(await page.locator(".near > .clock[data-until]").count(), 0);
  },
);
