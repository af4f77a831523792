// Gives each test its visitors, and fails it if any of them met a fault.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { button, heading, launch, newVisitor, settled, start } from "../browser.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

export const HASTY = { isHasty: true };

/** `expected` matches the console errors that the test brings about on purpose. */
export function browserTest(name, body, { expected, timeout = 120_000, ...options } = {}) {
  test(name, { timeout }, async (t) => {
    const visitors = [];
    t.after(() => Promise.all(visitors.map(({ page }) => page.context().close())));
    async function arrive() {
      const visitor = await newVisitor(browser, options);
      visitors.push(visitor);
      return visitor.page;
    }
    try {
      await body(await arrive(), arrive);
    } catch (error) {
      for (const { page } of visitors) t.diagnostic(await page.locator("body").innerText());
      throw error;
    }
    const faults = visitors.flatMap(({ faults }) => faults);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
}

/** Fails unless the text comes to be shown within `scope`. */
export const sees = (scope, text) => scope.getByText(text).first().waitFor();

/** Fails unless the text comes to be announced to screen readers. */
export const hears = (page, hasText) => page.getByRole("status").filter({ hasText }).waitFor();

export const main = (page) => page.getByRole("main");
export const chain = (page) => page.locator(".chain li").allTextContents();

export const tokenOf = (page) => page.evaluate(() => localStorage.getItem("crossnine.token"));

export async function useToken(page, token) {
  await page.goto("/#/nowhere");
  await page.evaluate((token) => localStorage.setItem("crossnine.token", token), token);
}

export async function inviteLinkFor(host, game, choice) {
  await start(host, game, { choice, friend: true });
  if (await host.getByLabel("Your name").isVisible())
    await host.getByLabel("Your name").fill("Hal");
  await button(host, "Invite").click();
  return host.getByLabel("Invite link").inputValue();
}

/** Starts a match between two visitors, and answers with its invitation's link. */
export async function invite(host, friend, game, { choice, name = "" } = {}) {
  const link = await inviteLinkFor(host, game, choice);
  await friend.goto(link);
  await friend.getByLabel("Your name").fill(name);
  await button(friend, "Join").click();
  for (const page of [host, friend]) await heading(page, /^Your turn|^Waiting for “/).waitFor();
  return link;
}

/** Reloads until the text is shown, since a job counts a match a moment after its end. */
export async function seesOnceCounted(page, text) {
  for (let tries = 0; tries < 60; tries++) {
    await page.reload();
    await settled(page);
    if (await main(page).getByText(text).first().isVisible()) return;
    await page.waitForTimeout(500);
  }
  assert.fail(`${text} was never shown`);
}

export const problem = (page) => page.locator("#problem");

/** Fails unless Tab reaches the control. */
async function tabTo(control) {
  await control.waitFor();
  await settled(control.page());
  for (let presses = 0; presses < 150; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${control}`);
}

/** With the keyboard alone. */
export async function press(control) {
  await tabTo(control);
  await control.page().keyboard.press("Enter");
}

/** Replaces a field's text, with the keyboard alone. */
export async function type(field, text) {
  await tabTo(field);
  await field.page().keyboard.press("ControlOrMeta+A");
  await field.page().keyboard.type(text);
}

/** Presses while the server takes each change to `url` but its answers are lost, and then again. */
export async function pressAfterLoss(control, url, between = () => {}) {
  const page = control.page();
  const lose = (route) =>
    route.request().method() === "GET" ? route.continue() : route.fetch().then(() => route.abort());
  await settled(page);
  await page.route(url, lose);
  await press(control);
  await sees(problem(page), "The server cannot be reached.");
  await page.unroute(url, lose);
  await between();
  await press(control);
}
