// Saving a file that takes the visitor's token, which a plain link cannot send.

import { asVisitor } from "../api/session.js";
import { h } from "./dom.js";

/**
 * @param {string} path
 * @param {string} name with the format as its ending
 */
export async function download(path, name) {
  const query = { format: name.endsWith(".csv") ? "csv" : undefined };
  const href = URL.createObjectURL(await asVisitor("GET", path, { query, isFile: true }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
