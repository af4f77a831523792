import assert from "node:assert/strict";
import { button, cell, heading, start, tapIn } from "../browser.js";
import { PUZZLE_211 } from "./api.js";
import {
  browserTest,
  chain,
  HASTY,
  invite,
  inviteLinkFor,
  main,
  pressAfterLoss,
  problem,
  sees,
} from "./visitors.js";

browserTest(
  "a move made while the connection is down arrives when it is back",
  async (host, arrive) => {
    const friend = await arrive();
    await invite(host, friend, "Cross Purposes");
    await heading(friend, /^Waiting for/).waitFor();
    const polls = /\/v1\/cross-purposes\/matches\//;
    await friend.route(polls, (route) => route.abort());
    await cell(host, 22).click();
    await sees(friend.locator("#connection"), "Reconnecting");
    await button(host, "Resign").click();
    await heading(host, /by resignation/).waitFor();
    await friend.unroute(polls);
    await heading(friend, "You won by resignation").waitFor();
    assert.deepEqual(await chain(friend), ["22"]);
    assert.equal(await friend.getByText("Reconnecting").count(), 0);
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "a move whose answer is lost is sent again, and counts once",
  async (page) => {
    await start(page, "Triple Nine", { choice: "Practice: only you guess" });
    const sent = [];
    await page.route("**/additions", async (route) => {
      sent.push({
        key: route.request().headers()["idempotency-key"],
        ...route.request().postDataJSON(),
      });
      const response = await route.fetch();
      await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
    });
    await Promise.all([page.waitForResponse("**/additions"), tapIn(page, 999, "Add")]);
    assert.ok(sent[0].key && sent[0].expected_version);
    assert.deepEqual(sent, [sent[0], sent[0]]);
    assert.equal(await page.locator(".clues li").count(), 1);
    assert.equal(await problem(page).textContent(), "");
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "the error of a lost network goes when it is back, and the move is not made later",
  async (page) => {
    await start(page, "Cross Purposes");
    await page.context().setOffline(true);
    await cell(page, 22).click();
    await sees(problem(page), "The server cannot be reached.");
    await page.context().setOffline(false);
    await problem(page).getByText("The server").waitFor({ state: "detached" });
    await page.reload();
    await button(page, "22, legal move").waitFor();
  },
  { expected: /ERR_INTERNET_DISCONNECTED/ },
);

browserTest("a connection that hangs shows a sign of waiting", async (page) => {
  await start(page, "Cross Purposes");
  const held = new Promise((resolve) => page.route("**/moves", resolve));
  await cell(page, 22).click();
  const sign = page.getByText("Waiting for the server");
  await sign.waitFor();
  await (await held).continue();
  await sign.waitFor({ state: "hidden" });
});

browserTest(
  "only a match that is on show holds a connection, and a finished one waits on it",
  async (host, arrive) => {
    const polls = new Set();
    host.on("request", (request) => request.url().includes("wait=") && polls.add(request));
    host.on("requestfinished", (request) => polls.delete(request));
    host.on("requestfailed", (request) => polls.delete(request));
    const plainRead = () => host.waitForResponse(/\/cross-purposes\/matches\/[\w-]+$/);
    const setHidden = (value) =>
      host.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);

    const friend = await arrive();
    await invite(host, friend, "Cross Purposes");
    await cell(host, 22).click();
    await heading(host, /^Waiting for/).waitFor();
    await Promise.all([plainRead(), setHidden(true)]);
    assert.equal(polls.size, 0);

    await cell(friend, 11).click();
    await heading(friend, /^Waiting for/).waitFor();
    await Promise.all([host.waitForRequest(/wait=/), setHidden(false)]);
    await heading(host, "Your turn").waitFor();
    await button(friend, "Resign").click();
    await heading(host, "You won").waitFor();
    await heading(host, "Review").waitFor();
    while (polls.size === 0) await host.waitForTimeout(50);
    await button(friend, "Rematch").click();
    await button(host, "Join the rematch").waitFor();
  },
);

browserTest(
  "an answer that comes late does not pull the visitor off another screen",
  async (page) => {
    await page.goto("/");
    const held = new Promise((resolve) => page.route("**/matches", resolve, { times: 1 }));
    await button(page, "Play the bot").first().click();
    const route = await held;
    await page.goto(PUZZLE_211);
    await heading(page, "Best line").waitFor();
    await Promise.all([page.waitForResponse("**/matches"), route.continue()]);
    await cell(page, 33).click();
    await sees(main(page), "Crossed out: 11 → 33.");
  },
);

browserTest(
  "a screen that met an outage fills in when it is over, also when it is shown anew",
  async (page) => {
    await page.route("**/puzzles/daily*", (route) => route.fulfill({ status: 502 }));
    await page.goto("/");
    await sees(main(page), "The server cannot do that just now.");
    await page.unrouteAll();
    await heading(page, "2 things for today").waitFor();
  },
  { expected: /status of 502/ },
);

browserTest(
  "pressing again after a lost answer tells the truth, for a seat and for a move",
  async (host, arrive) => {
    const friend = await arrive();
    await friend.goto(await inviteLinkFor(host, "Cross Purposes"));
    await pressAfterLoss(button(friend, "Join"), "**/accept");
    await heading(friend, /^Waiting for/).waitFor();

    await heading(host, "Your turn").waitFor();
    await host.route(/wait=/, () => {});
    await host.reload();
    await pressAfterLoss(button(host, "22, legal move"), "**/moves");
    await heading(host, /^Waiting for/).waitFor();
    assert.equal(await problem(host).textContent(), "");
    assert.deepEqual(await chain(host), ["22"]);
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "once a move is on show, the next press counts, though the move's answer is late",
  async (page) => {
    await start(page, "Triple Nine", { choice: "Practice: only you guess" });
    await page.route(/\/(additions|resign)$/, (route) => route.fetch());
    for (const addend of [999, 950]) {
      await page.keyboard.type(`${addend}\n`);
      await sees(page.locator(".clues"), `+ ${addend}`);
    }
    await button(page, "Resign").click();
    await button(page, "Rematch").click();
    await sees(main(page), "Move 1 of at most 50");
  },
  HASTY,
);
