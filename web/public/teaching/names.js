// A class's list, as a teacher pastes it from a document, an email or a spreadsheet.

import { h, redraw } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { t } from "../words.js";

/** A list's bullet or number. */
const LABEL = /^\s*(?:[-–•*]|\d+\s*[-.)\t;,]|\d+\s)\s*/;

/** A date of birth or an email address, which classmates must not see. */
const PRIVATE = /\d+[/.-]\d+[/.-]\d+|\S+@\S+/g;

/** @param {string} cell */
const isHeading = (cell) =>
  cell
    .toLowerCase()
    .split(" ")
    .every((word) => t.classes.headingWords.includes(word));

/** @param {string} line */
const cellsOf = (line) => line.split(/[\t,;]/).map((cell) => cell.replace(/[\s"]+/g, " ").trim());

/**
 * Each line is a pupil, and its cells are parts of their name. Under a heading, only the columns of
 * names are read. A single line is a list in itself, and so is one that runs on after a comma.
 * @param {string} text
 */
export function readNames(text) {
  // A spreadsheet whose last column is empty ends every line with a comma.
  const joined = /,\s*$/.test(text) ? text : text.replace(/, *\r?\n/g, ",");
  const lines = joined.split(/[\r\n]+/).filter((line) => line.trim());
  const isList = lines.length === 1 && (/[,;]/.test(lines[0]) || cellsOf(lines[0]).length > 2);
  const rows = (isList ? cellsOf(lines[0]) : lines).map(cellsOf);
  const isNames = rows[0]?.map(isHeading) ?? [];
  const kept = isNames.includes(true)
    ? rows.slice(1).map((row) => row.filter((_, column) => isNames[column] || isNames.length === 1))
    : rows;
  return kept.map((row) => nameIn(row.join(" "))).filter(Boolean);
}

/** @param {string} row */
function nameIn(row) {
  const rest = row.replace(PRIVATE, "");
  // Beside a date of birth, a lone F or M is no initial.
  const name = rest === row ? row : rest.replace(/(?<!\S)[FGM](?!\S)/g, "");
  return name.replace(LABEL, "").replace(/ +/g, " ").trim();
}

/** A box for the list, with what is read from it below. */
export function namesField() {
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  function oninput({ currentTarget: box }) {
    const [names, place] = [readNames(box.value), box.form?.querySelector(".names-read")];
    const list = h(
      "ol",
      {},
      names.map((name) => h("li", { dir: "auto" }, name)),
    );
    if (place)
      redraw(
        place,
        ...(names.length > 0
          ? [h("p", { role: "status" }, t.classes.pupilCount(names.length)), list]
          : []),
      );
  }
  return [
    field(t.classes.names, h("textarea", { name: "names", rows: 6, spellcheck: "false", oninput })),
    h("div", { class: "names-read" }),
  ];
}
