import { LANGUAGES } from "./words.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, heading } from "../browser.js";
import { browserTest, main, sees } from "./visitors.js";

const { catalogueOf } = await import("../public/words.js");

const entriesOf = (group, path = "") =>
  Object.entries(group).flatMap(([name, entry]) =>
    entry.constructor === Object ? entriesOf(entry, `${path}${name}.`) : [path + name],
  );

test("every language has English's entries, also one that forgot to declare its type", async () => {
  const wanted = entriesOf(await catalogueOf("en")).sort();
  assert.ok(LANGUAGES.includes("fr"));
  for (const code of LANGUAGES)
    assert.deepEqual(entriesOf(await catalogueOf(code)).sort(), wanted, code);
});

browserTest(
  "the page follows the browser, writes numbers as French does, and remembers the switch",
  async (page) => {
    await page.goto("/#/analyse");
    await page.getByRole("textbox", { name: /^Grille/ }).fill("1 à 1 200");
    await page.getByLabel("Barrés, dans l’ordre").fill("20 puis 10");
    await button(page, "Analyser").click();
    await sees(main(page), /^1\s200 nombres, de 1 à 1\s200\. Barrés\s: 20 → 10\.$/);
    assert.equal(await page.locator("html").getAttribute("lang"), "fr");

    await page.getByLabel("Langue").selectOption("English");
    await sees(main(page), "1,200 numbers, from 1 to 1,200. Crossed out: 20 → 10.");
    await page.goto("/?later#/analyse/triple-nine?moves=123-0-4");
    await heading(page, "181 possible totals").waitFor();
    await page.getByLabel("Language").selectOption("Français");
    await sees(main(page), /^Ajoute \d+\. .* et en \d,\d+ en moyenne\.$/);
  },
  { locale: "fr-CA" },
);

browserTest(
  "a browser in a language that the page lacks gets English",
  async (page) => {
    await page.goto("/");
    await heading(page, "Simple rules").waitFor();
  },
  { locale: "ja-JP" },
);
