import assert from "node:assert/strict";
import { button, cell, heading, tapIn, settled } from "../browser.js";
import { call, newGuest } from "./api.js";
import { storeDisplayName } from "./database.js";
import {
  browserTest,
  invite,
  inviteLinkFor,
  main,
  problem,
  sees,
  tokenOf,
  useToken,
} from "./visitors.js";

const SIXTEEN = { choice: "New Scientist’s sixteen" };

async function crossInTurn(first, second, numbers) {
  for (const [ply, number] of numbers.entries()) {
    const mover = ply % 2 ? second : first;
    await button(mover, `${number}, legal move`).click();
    await settled(mover);
  }
}

browserTest("friends see each other's moves live, and a name stays text", async (host, arrive) => {
  await host.goto("/#/account");
  await host.getByLabel("Display name").fill("<b>x</b>");
  await button(host, "Save name").click();
  await sees(main(host), "Opponents see you as “<b>x</b>”");

  const friend = await arrive();
  const link = await invite(host, friend, "Cross Purposes", SIXTEEN);
  await heading(friend, "Waiting for “<b>x</b>”").waitFor();
  await crossInTurn(host, friend, [11, 33, 3, 51]);
  await heading(host, "You lost").waitFor();
  await sees(friend.locator(".review"), "<b>x</b>");
  assert.equal((await friend.locator("b").count()) + (await host.locator("b").count()), 0);

  await friend.goto(link);
  await heading(friend, "You won").waitFor();
  await button(host, "Rematch").click();
  await button(friend, "Join the rematch").click();
  await heading(friend, "Your turn").waitFor();
  await heading(host, /^Waiting for “guest/).waitFor();
});

browserTest("a friend keeps the secret and names the digit", async (host, arrive) => {
  const friend = await arrive();
  await invite(host, friend, "Triple Nine", { choice: "Keeper picks the clues" });
  await tapIn(friend, 297, "Keep");
  await tapIn(host, 123, "Add");
  await sees(main(friend), "420");
  assert.doesNotMatch(await main(host).innerText(), /297|420/);
  await button(friend, "Name 4").click();
  await sees(main(host), "No nines and a 4");
  await tapIn(host, 579, "Add");
  await sees(main(friend), /made 999 in 2 moves/);
});

browserTest(
  "an invitation shows its terms, and only a click takes the seat",
  async (host, arrive) => {
    const link = await inviteLinkFor(host, "Cross Purposes");
    const address = host.url();
    const [onlooker, friend] = [await arrive(), await arrive()];
    await onlooker.goto(link);
    for (const term of ["Whoever cannot move loses", "Board: 1 to 40", "7 days a turn"]) {
      await sees(main(onlooker), term);
    }
    assert.equal(await tokenOf(onlooker), null);
    await host.goto(link);
    await host.waitForURL(address);

    await friend.goto(`${link}.`);
    await sees(main(friend), "Only those whom you play or invite see your name.");
    await friend.getByLabel("Your name").fill("Bea");
    await button(friend, "Join").click();
    await sees(host.locator(".players"), "“Bea”");
    await host.goto(`${link}).`);
    await host.waitForURL(address);
    await onlooker.reload();
    await heading(onlooker, "Someone else has taken this seat").waitFor();
  },
);

browserTest("a name never passes for a label", async (host, arrive) => {
  const friend = await arrive();
  const token = await newGuest();
  await storeDisplayName(token, "You");
  await useToken(friend, token);
  await invite(host, friend, "Cross Purposes", { ...SIXTEEN, name: "You" });
  await crossInTurn(host, friend, [11, 33, 3, 51]);
  await heading(host, "You lost").waitFor();
  await sees(main(host), "“You” won.");
  assert.doesNotMatch(await main(host).innerText(), /You won/);
});

browserTest(
  "a tap out of turn is answered in a player's words, until the turn comes",
  async (host, arrive) => {
    const friend = await arrive();
    await invite(host, friend, "Cross Purposes");
    await sees(main(host), /You have (7 days|6 days 23 hours) left/);
    await cell(friend, 11).click();
    await sees(problem(friend), "It is not your turn.");
    await button(host, "Nudge me").click();
    await host.locator(".hint").waitFor();
    await cell(host, 22).click();
    await heading(friend, "Your turn").waitFor();
    assert.equal(await problem(friend).textContent(), "");
    await sees(friend.locator(".players"), "1 hint");
  },
  { expected: /status of 409/ },
);

browserTest("a review says so when a won position was resigned", async (host, arrive) => {
  const friend = await arrive();
  await invite(host, friend, "Cross Purposes", { name: "Bea" });
  await cell(host, 4).click();
  await heading(friend, "Your turn").waitFor();
  await button(friend, "Resign").click();
  await sees(main(host), "“Bea” resigned in a won position.");
});

browserTest("an aborted match says who called it off", async (host, arrive) => {
  const friend = await arrive();
  await invite(host, friend, "Cross Purposes", { name: "Bea" });
  await button(friend, "Abort").click();
  await heading(host, "“Bea” called this match off").waitFor();
  await heading(friend, "You called this match off").waitFor();
});

browserTest("both see that an offer of a rematch is cancelled", async (host, arrive) => {
  const friend = await arrive();
  await invite(host, friend, "Cross Purposes", SIXTEEN);
  await crossInTurn(host, friend, [11, 33, 3, 51]);
  await button(host, "Rematch").click();
  await button(friend, "Join the rematch").waitFor();
  await button(host, "Cancel the match").click();
  await heading(host, "This match was cancelled").waitFor();
  await sees(main(friend), "The last rematch was not played.");
  await button(friend, "Rematch").click();
  await host.goBack();
  await button(host, "Join the rematch").click();
  await heading(friend, "Your turn").waitFor();
  await host.waitForURL(friend.url());
});

browserTest(
  "an opponent is blocked, reported and unblocked",
  async (host, arrive) => {
    const friend = await arrive();
    await invite(host, friend, "Cross Purposes", { name: "Bea" });
    await host.getByText("Block or report this player").click();
    assert.equal(await host.getByLabel("What is wrong").inputValue(), "");
    await host.getByLabel("What is wrong").selectOption("Cheating");
    const filed = host.waitForResponse("**/reports");
    await button(host, "Report").click();
    assert.equal((await filed).status(), 201);
    await sees(main(host), "Reported.");
    await button(host, "Block").click();
    await sees(main(host), "Blocked.");
    await host.reload();
    await host.getByText("Block or report this player").click();
    for (const text of ["Blocked.", "Reported."]) await sees(main(host), text);

    await host.goto(await inviteLinkFor(friend, "Triple Nine"));
    await button(host, "Join").click();
    await sees(problem(host), "You have blocked this player.");
    await host.goto("/#/account");
    await sees(main(host), /“Bea” \(guest-\w+\)/);
    await button(host, "Unblock").click();
    await heading(host, "Blocked players").waitFor({ state: "detached" });
    assert.deepEqual((await call(await tokenOf(host), "GET", "/me/blocks")).items, []);
  },
  { expected: /status of 403/ },
);

browserTest(
  "a new guest is asked for a name, and their friend comes in by the code",
  async (host, arrive) => {
    await inviteLinkFor(host, "Triple Nine");
    const friend = await arrive();
    await friend.goto("/");
    await friend
      .getByLabel("Have a code")
      .fill((await host.locator(".code").textContent()).toLowerCase());
    await button(friend, "Go").click();
    await heading(friend, /^“Hal” \(guest-\w+\) wants to play/).waitFor();
  },
);
