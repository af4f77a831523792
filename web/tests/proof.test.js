import assert from "node:assert/strict";
import { button, heading, settled } from "../browser.js";
import { call, PASSWORD, register } from "./api.js";
import { accessibilityFaults } from "./axe.js";
import { letAnHourPass } from "./database.js";
import { browserTest, problem, sees, tokenOf, useToken } from "./visitors.js";

const dialog = (page) => page.getByRole("dialog", { name: "Is it you?" });
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Answers with the token of a player who signed in an hour ago, and has the account screen open. */
async function comeBackLater(page) {
  const token = await register("Ada");
  await letAnHourPass(token);
  await useToken(page, token);
  await page.goto("/#/account");
  return token;
}

async function givePassword(page, password) {
  await dialog(page).getByLabel("Password").fill(password);
  await button(dialog(page), "Go on").click();
}

browserTest(
  "deleting an account asks for the password, refuses a wrong one, and goes on with the right one",
  async (page) => {
    const token = await comeBackLater(page);
    await button(page, "Delete my account").click();
    await givePassword(page, "wrong horse");
    await sees(dialog(page).getByRole("alert"), "That is not your password.");
    assert.ok(await hasFocus(dialog(page).getByLabel("Password")));
    assert.equal(await tokenOf(page), token);
    assert.equal((await call(token, "GET", "/me")).display_name, "Ada");
    assert.deepEqual(await accessibilityFaults(page), []);

    await givePassword(page, PASSWORD);
    await heading(page, "Create an account").waitFor();
    assert.equal(await dialog(page).count(), 0);
    assert.equal(await tokenOf(page), null);
    await assert.rejects(call(token, "GET", "/me"), /unauthenticated/);
  },
  { viewport: { width: 320, height: 568 }, expected: /status of 40[13]/ },
);

browserTest(
  "Cancel, Escape and Back each leave the account as it was",
  async (page) => {
    const token = await comeBackLater(page);
    const erase = button(page, "Delete my account");
    for (const leave of [
      () => button(page, "Cancel").click(),
      () => page.keyboard.press("Escape"),
    ]) {
      await erase.click();
      assert.ok(await hasFocus(dialog(page).getByLabel("Password")));
      await leave();
      await settled(page);
      assert.equal(await problem(page).textContent(), "");
      assert.ok(await hasFocus(erase));
    }
    await erase.click();
    await dialog(page).waitFor();
    await page.goBack();
    await dialog(page).waitFor({ state: "detached" });
    assert.equal(await tokenOf(page), token);
    assert.equal((await call(token, "GET", "/me")).display_name, "Ada");
  },
  { expected: /status of 403/ },
);

browserTest(
  "a player with no password is told where to make the change",
  async (page) => {
    // The tests' server has no sign-in provider.
    const json = { items: [], has_password: false };
    await page.route("**/me/identities", (route) => route.fulfill({ json }));
    await comeBackLater(page);
    await button(page, "Delete my account").click();
    await sees(problem(page), "Make the change in the app where you sign in");
    assert.equal(await dialog(page).count(), 0);
  },
  { expected: /status of 403/ },
);
