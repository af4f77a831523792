// A class's list, as a teacher pastes it from a document, an email or a spreadsheet.

import { h, redraw } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { t } from "../words.js";

/** A list's bullet or number. */
const LABEL = /^\s*(?:[-–•*]|\d+\s*[-.)\t;,]|\d+\s)\s*/;

/**
 * Each line is a pupil, and its cells are parts of their name. A single line is a list in itself.
 * @param {string} text
 */
export function readNames(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const rows = lines.length === 1 ? lines[0].split(/[,;]/) : lines;
  const names = rows
    .map((row) =>
      row
        .replace(LABEL, "")
        .replace(/[\s,;"]+/g, " ")
        .trim(),
    )
    .filter(Boolean);
  const isHeading = names[0]
    ?.toLowerCase()
    .split(" ")
    .every((word) => t.classes.headingWords.includes(word));
  return isHeading ? names.slice(1) : names;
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
