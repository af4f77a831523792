// A headless Chromium, and what a visitor does in it. scripts/check-page sets both variables.

import { chromium } from "playwright-core";

const { CHROMIUM, CROSSNINE_URL } = process.env;

export function launch() {
  if (!CHROMIUM || !CROSSNINE_URL) throw new Error("Run this through scripts/check-page.");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/** A test clicks faster than any person, so the page is told that a second passes between clicks. */
function spaceOutClicks() {
  let clicks = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: 1000 * clicks++ });
  for (const type of ["click", "keydown"]) addEventListener(type, stamp, true);
}

/** The page ignores a press while it awaits an answer, so a test's click waits for that too. */
function waitWhileBusy() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".busy, .loading-screen { pointer-events: none }");
  document.adoptedStyleSheets.push(sheet);
}

/**
 * A new visitor, with storage of their own. One who `isHasty` clicks at once, whatever the page is
 * doing. `faults` collects what should never happen.
 */
export async function newVisitor(browser, { isHasty, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: CROSSNINE_URL,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  for (const habit of isHasty ? [] : [spaceOutClicks, waitWhileBusy])
    await context.addInitScript(habit);
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`CSP: ${event.violatedDirective}`),
    ),
  );
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => {
    const isOurs = [options.baseURL ?? CROSSNINE_URL, "data:", "blob:"].some((start) =>
      request.url().startsWith(start),
    );
    if (!isOurs) faults.push(`Asked another host: ${request.url()}`);
  });
  page.on("dialog", (dialog) => dialog.accept());
  return { page, faults };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name });
export const cell = (page, number) =>
  page.getByRole("button", { name: new RegExp(`^${number}(,|$)`) });

/** Waits until the last click has had its answer. */
export const settled = (page) => page.locator("main > div:not(.busy, .loading-screen)").waitFor();

export async function start(page, game, { choice, bot, friend } = {}) {
  await page.goto("/");
  const offer = page.getByRole("form", { name: game });
  if (choice) await offer.locator("[name=choice]").selectOption(choice);
  if (bot) await offer.locator("[name=bot]").selectOption(bot);
  await button(offer, friend ? "Invite a friend" : "Play the bot").click();
  await page.getByRole("heading", { level: 1, name: game }).waitFor();
  await settled(page);
}

/** Waits for the visitor's turn, and answers false if the match ends instead. */
export async function hasTurn(page) {
  await settled(page);
  const state = heading(page, /^Your turn$|^Review$/);
  return (await state.textContent()) === "Your turn";
}

export async function crossOutBestMove(page) {
  await button(page, "Best move").click();
  await page.getByRole("button", { name: /, best move$/ }).click();
  await settled(page);
}

export async function tapIn(page, number, verb) {
  for (const digit of String(number)) await button(page, digit).click();
  await button(page, verb).click();
  await settled(page);
}

export async function addBestAddend(page) {
  await button(page, "Best move").click();
  const [, addend] = /Add (\d+)/.exec(await page.locator(".hint").textContent());
  await tapIn(page, addend, "Add");
}
