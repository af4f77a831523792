import "./words.js";

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, heading, link, settled } from "../browser.js";
import { call, newClass, register } from "./api.js";
import { startMatchesAnHourAgo } from "./database.js";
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

const { readNames } = await import("../public/teaching/names.js");

test("a class's list is read as teachers paste it", () => {
  for (const text of [
    "Ann Lee\nBo\n",
    "First name\tSurname\r\nAnn\tLee\r\nBo\t",
    "1. Ann Lee\n\n2) Bo",
    "- Ann, Lee\n- Bo",
    '"Ann";"Lee"\n"Bo";',
    "Ann Lee, Bo",
    "Ann Lee,\nBo",
    "Ann,Lee,\nBo,,\n",
    "Name\tBorn\tSex\nAnn Lee\t2017\tgirl\nBo\t2016\tboy",
    "1\tAnn\tLee\t12/03/2017\tF\n2\tBo\t\t2017-01-30\tM\tbo@example.org",
  ]) {
    assert.deepEqual(readNames(text), ["Ann Lee", "Bo"], text);
  }
});

browserTest(
  "a refused list and lost answers still make one class, one set of pupils and one homework",
  async (page) => {
    const token = await register();
    await useToken(page, token);
    await page.goto("/#/classes");
    await page.getByLabel("Name of the class").fill("Year 5");
    await page.getByLabel("The pupils’ names").fill("Ann\nBo\nann");
    await pressAfterLoss(button(page, "Create the class"), "**/v1/classes");
    await sees(problem(page), "Name 3 of the list: Another pupil of the class has this name.");
    await page.getByLabel("The pupils’ names").fill("Ann\nBo\nAnn K");
    await pressAfterLoss(button(page, "Create the class"), "**/pupils");
    await heading(page, "Ann K").waitFor();
    await call(undefined, "POST", "/tokens/pupil", {
      sign_in_code: await page.locator(".code").first().textContent(),
    });
    const { items } = await call(token, "GET", "/classes");
    assert.deepEqual(
      items.map(({ pupil_count }) => pupil_count),
      [3],
    );

    await page.goto(`/#/classes/${items[0].id}/homework`);
    await button(page.getByRole("form", { name: "Triple Nine" }), "Add").click();
    await page.getByLabel("Title").fill("Nines");
    await pressAfterLoss(button(page, "Give it to the class"), "**/assignments", () =>
      page.reload(),
    );
    await heading(page, "Results").waitFor();
    assert.equal((await call(token, "GET", `/classes/${items[0].id}/assignments`)).items.length, 1);
  },
  { expected: /ERR_FAILED|status of 400/ },
);

browserTest(
  "a pupil is renamed, given a new card and erased, and a colleague is added",
  async (page) => {
    const { teacher, id, pupils } = await newClass(["Ann", "Bo"]);
    await useToken(page, teacher);
    await page.goto(`/#/classes/${id}`);
    await press(link(page, "Ann"));
    await type(page.getByLabel("Name", { exact: true }), "bo\n");
    await sees(problem(page), "Another pupil of the class has this name.");
    await type(page.getByLabel("Name", { exact: true }), "Anna\n");
    await heading(page, "Anna").waitFor();
    await press(button(page, "Make a new card"));
    await heading(page, "Sign-in cards").waitFor();
    await assert.rejects(call(pupils[0], "GET", "/me"), /unauthenticated/);
    await page.goBack();
    await pressAfterLoss(button(page, "Erase this pupil"), "**/pupils/*");
    await heading(page, "1 pupil").waitFor();

    await press(link(page, "Settings"));
    const { username } = await call(await register("Mr Bell"), "GET", "/me");
    await type(page.getByLabel("A colleague’s username"), `${username}\n`);
    await sees(main(page), `“Mr Bell” (${username})`);
    await press(button(page, "Erase the class now"));
    await heading(page, "A lesson in three steps").waitFor();
  },
  { expected: /ERR_FAILED|status of 40[04]/ },
);

browserTest(
  "a pupil challenges a classmate by name, and signing out needs no network",
  async (ann, arrive) => {
    const [{ pupils }, bo] = [await newClass(["Ann", "Bo"]), await arrive()];
    for (const [place, page] of [ann, bo].entries()) {
      await useToken(page, pupils[place]);
      await page.goto("/");
    }
    await button(ann, "Invite a friend").first().click();
    await ann.getByLabel("Who do you want to play?").selectOption("Bo");
    await button(ann, "Invite").click();
    await bo.getByRole("link", { name: /You are invited.*“Ann”$/ }).click();
    await button(bo, "Join").click();
    await heading(ann, "Your turn").waitFor();

    await ann.route("**/tokens/current", (route) => route.abort());
    await button(ann, "Sign out").click();
    await heading(ann, "Type your code").waitFor();
    assert.equal(await tokenOf(ann), null);
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "the next child at a tablet finds nothing of the last: not by Back, in another tab, or once the token is refused",
  async (page) => {
    const { teacher, id, cards, pupils } = await newClass(["Ann", "Bo"]);
    await call(teacher, "POST", `/classes/${id}/assignments`, {
      title: "Chains",
      tasks: [{ type: "chain", up_to: 20, length: 2 }],
    });
    await useToken(page, pupils[0]);
    await page.goto("/");
    const other = await page.context().newPage();
    await other.goto("/");
    await heading(other, "Hello, Ann").waitFor();
    await page.getByRole("link", { name: /^Make a chain/ }).click();
    for (const number of [14, 7]) await press(button(page, `${number}, legal move`));
    await heading(page, "A chain of 2 numbers").waitFor();
    await page.reload();
    await heading(page, "A chain of 2 numbers").waitFor();
    const address = page.url();
    await button(page, "Sign out").click();
    for (const tab of [page, other]) await heading(tab, "Type your code").waitFor();
    await other.close();

    await type(page.getByLabel("Your code"), `${cards[1].sign_in_code}\n`);
    await heading(page, "Hello, Bo").waitFor();
    await page.goto(address);
    await heading(page, "The longest chain").waitFor();
    assert.equal(await page.locator(".chain li").count(), 0);
    await call(teacher, "POST", `/classes/${id}/pupils/${cards[1].id}/sign-in-code`);
    await link(page, "Home").click();
    await heading(page, "Type your code").waitFor();
    assert.equal(await tokenOf(page), null);
  },
  { expected: /status of 401/ },
);

browserTest(
  "a child whose joining gets no answer is not told to join twice, and a wrong date hides no homework",
  async (page) => {
    const { teacher, id, cards } = await newClass(["Ann"]);
    await call(teacher, "POST", `/classes/${id}/assignments`, {
      title: "Nines",
      tasks: [{ type: "guess_within", moves: 9 }],
    });
    const { join_code } = await call(teacher, "POST", `/classes/${id}/join-code`);
    await page.clock.setFixedTime(Date.now() + 5 * 86_400_000);
    await page.goto(`/#/code?join=${join_code}`);
    await page.getByLabel("Your first name").fill("Bo");
    await pressAfterLoss(button(page, "Join the class"), "**/classes/join");
    await sees(problem(page), "You are probably in the class already.");
    await page.goto("/#/code");
    await type(page.getByLabel("Your code"), `${cards[0].sign_in_code}\n`);
    await heading(page, "Nines").waitFor();
  },
  { expected: /ERR_FAILED|status of 4(00|04|22)/ },
);

browserTest(
  "new cards that stop half-way are shown and finished, and trying one asks first",
  async (page) => {
    const { teacher, id, cards } = await newClass(["Ann", "Bo"]);
    await useToken(page, teacher);
    await page.goto(`/#/classes/${id}/cards`);
    await page.route(`**/${cards[1].id}/sign-in-code`, (route) => route.abort());
    await press(page.getByRole("button", { name: /^New cards for/ }));
    await sees(main(page), "1 card is not made yet.");
    await heading(page, "Ann").waitFor();
    await page.unrouteAll();
    await press(button(page, "Make the rest"));
    await heading(page, "Bo").waitFor();
    assert.equal(await button(page, "Make the rest").count(), 0);

    const code = await page.locator(".code").first().textContent();
    await page.goto("/#/code");
    const [question] = await Promise.all([
      page.waitForEvent("dialog"),
      type(page.getByLabel("Your code"), `${code}\n`),
    ]);
    assert.match(question.message(), /cards that you have not printed are lost/);
    await heading(page, "Hello, Ann").waitFor();
  },
  { expected: /ERR_FAILED/ },
);

browserTest(
  "a pupil who was away from the start is put back, and a name is no formula in a spreadsheet",
  async (page) => {
    const { teacher, id } = await newClass(["Ann", "Bo", "Cy", '=1+"2"']);
    const cup = await call(teacher, "POST", "/triple-nine/tournaments", {
      name: "Cup",
      system: "swiss",
      rounds: 3,
      class_id: id,
    });
    await useToken(page, teacher);
    await page.goto(`/#/tournaments/${cup.id}`);
    await page.getByText("Someone is away").click();
    const change = async (label) => {
      await page.getByLabel(label).selectOption("Ann");
      await press(page.locator("form", { has: page.getByLabel(label) }).getByRole("button"));
      await settled(page);
    };
    await change("Who is away");
    await page.getByRole("row", { name: /Ann/ }).waitFor({ state: "detached" });
    await press(button(page, "Start round 1"));
    await heading(page, "Matches of round 1").waitFor();
    await change("Who is back");
    await page.getByRole("row", { name: /Ann/ }).waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(button(page, "Save for a spreadsheet")),
    ]);
    assert.equal(file.suggestedFilename(), "Cup.csv");
    assert.match(await readFile(await file.path(), "utf8"), /"\d","'=1\+""2""","\d"/);
  },
);

browserTest("a pupil who comes late to a round is taken to their match", async (page) => {
  const { teacher, id, pupils } = await newClass(["Ann", "Bo"]);
  const terms = { name: "Cup", system: "round_robin", class_id: id, match: { up_to: 20 } };
  const cup = await call(teacher, "POST", "/cross-purposes/tournaments", terms);
  await call(teacher, "POST", `/tournaments/${cup.id}/rounds`);
  await startMatchesAnHourAgo(pupils[0]);
  await useToken(page, pupils[0]);
  await page.goto("/");
  await heading(page, /^Your turn|^Waiting for “Bo”/).waitFor();
  assert.match(page.url(), /#\/cross-purposes\//);
});
