import assert from "node:assert/strict";
import { button, heading, link, start } from "../browser.js";
import { call, moderate, newGuest, newUsername, PASSWORD, register } from "./api.js";
import { browserTest, main, problem, sees, tokenOf, useToken } from "./visitors.js";

async function shownCode(page) {
  await heading(page, "Write this code down").waitFor();
  return page.locator(".to-keep dd").last().textContent();
}

async function send(page, name, values) {
  const form = page.getByRole("form", { name });
  for (const [label, value] of Object.entries(values)) await form.getByLabel(label).fill(value);
  await form.getByRole("button").click();
}

browserTest(
  "a guest keeps their account, signs in elsewhere, and gets back in with the code",
  async (page, arrive) => {
    const Username = newUsername();
    await start(page, "Cross Purposes");
    await link(page, "Me").click();
    await link(page, "Account").click();
    await send(page, "Create an account", { Username, Password: "short" });
    await sees(problem(page), "The password can have 8 to 128 characters.");
    await send(page, "Create an account", { Username, Password: "password123" });
    await sees(problem(page), "That password is too easy to guess.");
    await send(page, "Create an account", { Username: "Moderator", Password: PASSWORD });
    await sees(problem(page), "That name is reserved.");
    await send(page, "Create an account", { Username, Password: PASSWORD });
    const code = await shownCode(page);
    await button(page, "I have written it down").click();
    await sees(main(page), `You sign in as ${Username}.`);

    const phone = await arrive();
    await phone.goto("/#/account");
    await send(phone, "Sign in", { Username, Password: "wrong horse" });
    await sees(problem(phone), "That does not match an account.");
    await send(phone, "Sign in", { Username, Password: PASSWORD });
    await sees(main(phone), "against Medium bot");

    await phone.goto("/#/account");
    await button(phone, "Sign out").click();
    await phone.getByText("Forgot your password?").click();
    await send(phone, "Recover", {
      Username,
      "Recovery code": code,
      "New password": "battery staple",
    });
    assert.notEqual(await shownCode(phone), code);
    await page.reload();
    await heading(page, "This browser has been signed out").waitFor();

    await button(phone, "I have written it down").click();
    await heading(phone, "My matches").waitFor();
    await phone.goto("/#/account");
    await button(phone, "Delete my account").click();
    await heading(phone, "Create an account").waitFor();
    assert.equal(await tokenOf(phone), null);
  },
  { expected: /status of (40[01]|422)/ },
);

browserTest(
  "the account says whether it has a code, and a recovery shows the next",
  async (page) => {
    const token = await register();
    const { username } = await call(token, "GET", "/me");
    await useToken(page, token);
    await page.goto("/#/security");
    await sees(main(page), "You have no code.");
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await button(page, "Get a new code").click();
    const first = await shownCode(page);
    await button(page, "I have written it down").click();
    await sees(main(page), "You have a code");

    await link(page, "Account").click();
    await button(page, "Sign out").click();
    await page.getByText("Forgot your password?").click();
    const recovered = page.waitForResponse("**/recoveries");
    const typed = { Username: username, "Recovery code": first, "New password": "battery staple" };
    await send(page, "Recover", typed);
    const recovery_code = await shownCode(page);
    assert.equal(recovery_code, (await (await recovered).json()).recovery_code);
    await button(page, "I have written it down").click();
    await link(page, "Security").click();
    await sees(main(page), "You have a code");
    await page.goto("about:blank");
    await call(undefined, "POST", "/recoveries", { username, recovery_code, password: PASSWORD });
  },
);

browserTest(
  "a guest is told who sees their name, and cannot set one again that was removed",
  async (page) => {
    await page.goto("/#/account");
    await sees(main(page), "Only those whom you play or invite see your name.");
    await page.getByLabel("Display name").fill("Ada Byron");
    await button(page, "Save name").click();
    await sees(main(page), "Everyone will see your username, and the name “Ada Byron”.");

    const { username } = await call(await tokenOf(page), "GET", "/me");
    await moderate(username, { display_name: "" });
    await button(page, "Save name").click();
    await sees(problem(page), "A moderator removed that name");
  },
  { expected: /status of 422/ },
);

browserTest(
  "a banned guest is told so, and is back when the ban is lifted",
  async (page) => {
    const token = await newGuest();
    const { username } = await call(token, "PATCH", "/me", { display_name: "Ada" });
    await useToken(page, token);
    await moderate(username, { banned: true });
    await page.goto("/");
    await button(page, "Play the bot").first().click();
    await sees(problem(page), "This account has been banned.");
    await problem(page).getByRole("link").click();
    await sees(main(page), "If the ban is lifted, this browser is signed in again");

    await moderate(username, { banned: false });
    await page.reload();
    await sees(main(page), "Opponents see you as “Ada”.");
  },
  { expected: /status of 401/ },
);

browserTest(
  "a lapsed token is explained, and only the visitor swaps it for a new guest",
  async (page) => {
    await useToken(page, "lapsed");
    await page.goto("/");
    await sees(main(page), "This browser is not signed in.");
    await button(page, "Play the bot").first().click();
    await problem(page).getByRole("link").click();
    assert.equal(await tokenOf(page), "lapsed");

    const { invite_code } = await call(await register(), "POST", "/triple-nine/matches");
    await page.goto(`/#/invite/${invite_code}`);
    await main(page).getByRole("link", { name: "Sign in again" }).click();
    await button(page, "Start as a new guest").click();
    await button(page, "Join").click();
    await heading(page, /^Waiting for/).waitFor();
  },
  { expected: /status of 401/ },
);
