// The visitor's language, and its catalogue. Every word on the page comes from `t`.

import { device } from "./api/storage.js";

/** The server lists the files of `languages/`. */
export const LANGUAGES = document.documentElement.dataset.languages?.split(" ") ?? [];

const wanted = [device.get("language") ?? [], navigator.languages].flat();

export const language =
  wanted.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code)) ?? "en";

/** @type {(code: string) => Promise<import("./languages/en.js").Catalogue>} */
export const catalogueOf = async (code) => (await import(`./languages/${code}.js`)).default;

export const t = await catalogueOf(language);

/**
 * The entry for a name that the server or an address gave, if there is one.
 * @template Entry
 * @param {Record<string, Entry>} entries
 * @param {string} [name]
 */
export const entry = (entries, name = "") =>
  Object.hasOwn(entries, name) ? entries[name] : undefined;
