import "./words.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, heading, link } from "../browser.js";
import { call, newClass, register } from "./api.js";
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
  { expected: /ERR_FAILED|status of 404/ },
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
