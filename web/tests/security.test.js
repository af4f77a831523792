import assert from "node:assert/strict";
import { button, heading, start } from "../browser.js";
import { call, PASSWORD, register } from "./api.js";
import { linkIdentity } from "./database.js";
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

async function openSecurity(page) {
  const token = await register();
  const { username } = await call(token, "GET", "/me");
  const other = (await call(undefined, "POST", "/tokens", { username, password: PASSWORD })).token;
  await linkIdentity(token);
  await useToken(page, token);
  await page.goto("/#/security");
  return { token, username, other };
}

browserTest(
  "the password is changed though the answer is lost, and the new code is shown whole on a small screen",
  async (page) => {
    const { token, username, other } = await openSecurity(page);
    await call(token, "POST", "/me/recovery-code", { current_password: PASSWORD });
    await page.getByLabel("Current password").fill("wrong horse");
    await type(page.getByLabel("New password"), "battery staple\n");
    await sees(problem(page), "That is not your password.");
    await page.getByLabel("Current password").fill(PASSWORD);
    await pressAfterLoss(button(page, "Change the password"), "**/me/credentials");
    await sees(page.locator(".to-keep"), username);
    assert.ok(
      await page
        .locator(".to-keep dd")
        .last()
        .evaluate((code) => code.scrollWidth <= code.clientWidth),
    );
    const recovery_code = await page.locator(".to-keep dd").last().textContent();
    await press(button(page, "I have written it down"));
    await sees(main(page), "Your password is changed.");
    await assert.rejects(call(other, "GET", "/me"), /unauthenticated/);
    await page.goto("about:blank");
    await call(undefined, "POST", "/recoveries", { username, recovery_code, password: PASSWORD });
  },
  { viewport: { width: 320, height: 568 }, expected: /ERR_FAILED|status of 401/ },
);

browserTest(
  "a device is named, another is signed out, and an identity is unlinked",
  async (page) => {
    const { token, other } = await openSecurity(page);
    await type(page.getByLabel("A name for this device"), "Staff room\n");
    await sees(main(page), "“Staff room”");
    await press(button(page, "Sign it out"));
    await button(page, "Sign it out").waitFor({ state: "detached" });
    await assert.rejects(call(other, "GET", "/me"), /unauthenticated/);
    await sees(main(page), "id.example.org");
    await press(button(page, "Unlink"));
    await button(page, "Unlink").waitFor({ state: "detached" });
    assert.deepEqual((await call(token, "GET", "/me/identities")).items, []);
  },
);

browserTest(
  "a wrong recovery code is refused, though the password typed with it is the current one",
  async (page) => {
    const { username } = await call(await register(), "GET", "/me");
    await page.goto("/#/account");
    await page.getByText("Forgot your password?").click();
    const form = page.getByRole("form", { name: "Recover" });
    await form.getByLabel("Username").fill(username);
    await form.getByLabel("Recovery code").fill("7KQM-2X9D-W4HT-B0ZC-5NRA");
    await type(form.getByLabel("New password"), `${PASSWORD}\n`);
    await sees(problem(page), "That does not match an account.");
    assert.equal(await tokenOf(page), null);
  },
  { expected: /status of 401/ },
);

browserTest(
  "a player limits who may challenge them, and keeps their matches private",
  async (page) => {
    const token = await register();
    await useToken(page, token);
    await page.goto("/#/account");
    await page.getByLabel("Who may challenge you").selectOption("Nobody");
    await page.getByLabel("Keep the matches that I start").check();
    await Promise.all([
      page.waitForResponse((answer) => answer.request().method() === "PATCH"),
      press(button(page, "Save")),
    ]);
    await page.getByRole("status").getByText("Saved.").waitFor();
    await page.reload();
    await heading(page, "Privacy").waitFor();
    assert.equal(await page.getByLabel("Who may challenge you").inputValue(), "nobody");
    await start(page, "Cross Purposes");
    await page.locator(".terms").getByText("Private").waitFor();
  },
);
