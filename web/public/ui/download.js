// Saving a file on the visitor's device.

import { asVisitor } from "../api/session.js";
import { h } from "./dom.js";
import { figure } from "./formats.js";

/** @type {(name: string, text: string) => void} */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A plain link could not send the visitor's token.
 * @type {(path: string, title: string) => Promise<void>}
 */
export const saveAnswer = async (path, title) =>
  save(`${title}.json`, JSON.stringify(await asVisitor("GET", path), undefined, 2));

/**
 * As CSV that a spreadsheet opens in the visitor's language, which the API's is not.
 * @param {string} title
 * @param {string[][]} rows
 */
export function saveTable(title, rows) {
  const separator = figure(0.5).includes(",") ? ";" : ",";
  // The apostrophe keeps a player's text from being run as a formula.
  const cell = (/** @type {string} */ text) =>
    `"${text.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(cell).join(separator)}\r\n`);
  // Excel needs the mark to read UTF-8.
  save(`${title}.csv`, `\ufeff${lines.join("")}`);
}
