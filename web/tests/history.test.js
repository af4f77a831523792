import assert from "node:assert/strict";
import { button, heading, link } from "../browser.js";
import { call, playOut, register } from "./api.js";
import { browserTest, HASTY, main, problem, sees, seesOnceCounted, useToken } from "./visitors.js";

const SIXTEEN = { preset: "new-scientist-211" };
const rows = (page) => page.getByRole("region", { name: "Matches" }).getByRole("listitem");

browserTest("home lists the matches that need me", async (page) => {
  const [ada, bob] = [await register(), await register("Bob")];
  const { username } = await call(ada, "GET", "/me");
  await call(bob, "POST", "/triple-nine/matches", { opponent: username });
  await playOut([ada, bob], SIXTEEN, [11]);
  await playOut([ada, bob], SIXTEEN, [11, 33]);
  await useToken(page, ada);
  await page.goto("/");
  await heading(page, "Waiting for you").waitFor();
  assert.deepEqual(await page.locator(".rows .tag").allTextContents(), [
    "Your turn",
    "You are invited",
  ]);
  await page.getByRole("link", { name: /You are invited/ }).click();
  await heading(page, /^“Bob” \(ada\w+\) wants to play/).waitFor();
  await button(page, "Decline").click();
  await heading(page, "This match was declined").waitFor();
});

browserTest("my matches are filtered, and Back returns to the same place in them", async (page) => {
  const [ada, bob] = [await register(), await register()];
  await playOut([ada, bob], SIXTEEN, [11, 33, 3, 51]);
  for (let up_to = 10; up_to < 40; up_to++) {
    await call(ada, "POST", "/cross-purposes/matches", { up_to, bot: "easy" });
  }
  await useToken(page, ada);
  await page.goto("/#/matches");
  await page.getByLabel("Against").selectOption("Bots");
  await page.waitForURL(/against=bots/);
  await button(page, "Show older").click();
  await sees(rows(page).nth(29), "1 to 10");
  assert.equal(await rows(page).count(), 30);
  await rows(page).nth(29).getByRole("link").click();
  await heading(page, "Your turn").waitFor();

  await page.goBack();
  await page.waitForFunction(() => scrollY > 500);
  assert.equal(await page.getByLabel("Against").inputValue(), "bots");
  const { y } = await rows(page).nth(29).boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height);
  await page.goto("/#/matches?show=losses");
  await sees(main(page), "New Scientist’s sixteen · 4 moves");
  assert.equal(await rows(page).count(), 1);
});

browserTest(
  "asking for older matches keeps a filter that is still loading",
  async (page) => {
    const ada = await register();
    for (let count = 0; count < 21; count++) await call(ada, "POST", "/triple-nine/matches", {});
    await useToken(page, ada);
    await page.goto("/#/matches");
    await button(page, "Show older").waitFor();
    await page.route(/against=people/, () => {});
    await page.getByLabel("Against").selectOption("People");
    await page.waitForURL(/against=people/);
    await button(page, "Show older").click();
    await page.waitForURL(/count=40/);
    assert.match(page.url(), /against=people/);
  },
  HASTY,
);

browserTest("a rated match reaches its row, the charts and the leaderboard", async (page) => {
  const [ada, bob] = [await register("Ada"), await register("Bob")];
  const id = await playOut([ada, bob], { ...SIXTEEN, rated: true }, [11, 33, 3, 51]);
  await call(ada, "POST", `/matches/${id}/resign`);
  await useToken(page, bob);
  await page.goto("/#/matches");
  await seesOnceCounted(page, "Recent accuracy100%");
  await sees(rows(page), /Rated\s\+162/);
  await sees(main(page), "Rating1662");

  await link(page, "Compete").click();
  await page.getByRole("link", { name: "Leaders" }).click();
  await page.getByRole("row", { name: /You .*1662\?/ }).waitFor();
  await page.getByLabel("Show").selectOption("Only settled ratings");
  await sees(main(page), "Nobody is ranked here yet.");
  await button(page, "Play a rated match").click();
  await heading(page, "You are in the queue").waitFor();
  assert.doesNotMatch(await main(page).innerText(), /no account|link/);
  await button(page, "Cancel the match").click();
  await heading(page, "This match was cancelled").waitFor();
});

browserTest("a higher rating that is not settled is set apart, after the rest", async (page) => {
  const items = [
    { id: "1", rank: 1, username: "steady", rating: 1400, matches: 90, provisional: false },
    { id: "2", rank: 2, username: "newcomer", rating: 1800, matches: 3, provisional: true },
  ];
  await page.route("**/v1/*/leaderboard*", (route) => route.fulfill({ json: { items } }));
  await page.goto("/#/leaderboard");
  await sees(main(page), /1“steady”140090Not settled yet.*2“newcomer”1800\?3/);
});

browserTest(
  "a player who has left too many matches is told how long to wait",
  async (page) => {
    // The tests' server has no rate limits.
    const json = { code: "rate_limited", reason: "too_many_aborts" };
    await page.route("**/quick-match", (route) =>
      route.fulfill({ status: 429, headers: { "Retry-After": "7450" }, json }),
    );
    await page.goto("/#/leaderboard");
    await button(page, "Play a rated match").click();
    await sees(problem(page), "Rated matches open again in 2 hours 5 minutes.");
  },
  { expected: /status of 429/ },
);

browserTest(
  "a guest is told what a rated match needs",
  async (page) => {
    await page.goto("/#/leaderboard?game=triple_nine");
    await button(page, "Play a rated match").click();
    await sees(problem(page), "A rated match is for players with an account.");
  },
  { expected: /status of 403/ },
);

browserTest(
  "the totals fit the list, and a day's many matches make a trend that is dated in local days",
  async (page) => {
    const [ada, bob] = [await register(), await register()];
    for (let count = 0; count < 14; count++)
      await playOut([ada, bob], SIXTEEN, count < 4 ? [11, 33, 3, 51] : [77, 11, 33, 3, 51]);
    const practice = await call(ada, "POST", "/triple-nine/matches", {
      bot: "easy",
      game_count: 1,
    });
    await call(ada, "POST", `/matches/${practice.id}/resign`);
    await useToken(page, ada);
    await page.goto("/#/matches?show=constructor");
    await sees(main(page), "14 matches: 10 won, 4 lost, 0 drawn.");
    const chart = page.getByRole("img", { name: "Score in the last 10 matches: from 60% to 100%" });
    const { finished_at } = await call(ada, "GET", `/matches/${practice.id}`);
    await sees(
      chart,
      new Date(finished_at).toLocaleDateString("en-GB", {
        dateStyle: "medium",
        timeZone: "Pacific/Kiritimati",
      }),
    );
    await page.getByLabel("Against").selectOption("Bots");
    await chart.waitFor({ state: "detached" });
    await sees(main(page), "1 practice game, with no winner.");
    assert.doesNotMatch(await main(page).innerText(), /\d won/);
  },
  { timezoneId: "Pacific/Kiritimati" },
);

browserTest(
  "my openings are mine alone, on a board that I have played, and the weakest is first",
  async (page) => {
    const [ada, bob] = [await register(), await register()];
    for (const game of [
      [77, 11, 33, 3, 51],
      [77, 11, 33, 3, 51],
      [11, 33, 3, 51],
    ])
      await playOut([ada, bob], SIXTEEN, game);
    await playOut([bob, ada], SIXTEEN, [55, 11, 33, 3, 51]);
    await useToken(page, ada);
    await page.goto("/#/openings");
    await seesOnceCounted(page, "1 game: 0 won, 1 lost");
    assert.deepEqual(await page.locator("tbody th").allTextContents(), ["11", "77"]);
  },
);
