// The additions and clues of a game, as rows that can each be changed in place.

import { h } from "../ui/dom.js";
import { field, form, input, select, sendForm, submit } from "../ui/forms.js";
import { t } from "../words.js";
import { toAddition } from "./clues.js";

/** @import { Addition } from "../api/types.js" */
/** @import { Submit } from "../ui/forms.js" */

const words = t.clues;

/** @type {[string, string][]} */
const NINES = [
  ["", "…"],
  ["0", words.nines[0]],
  ["1", words.nines[1]],
  ["2", words.nines[2]],
  ["3", words.nines[3]],
  ["over", words.over],
];
/** @type {[string, string][]} */
const DIGITS = [["", "…"], ...[..."012345678"].map(digitOption)];

/**
 * @param {object} editor
 * @param {Addition[]} editor.moves
 * @param {number[]} editor.suspects the places of the moves to mark
 * @param {number} [editor.suggested] the addend to offer next
 * @param {boolean} editor.isSolved
 * @param {(place: number, ...moves: Addition[]) => void} editor.onEdit replaces the move at a place
 */
export function clueEditor({ moves, suspects, suggested, isSolved, onEdit }) {
  /**
   * Whether a digit is needed is settled on sending, since a redraw would undo it before then.
   * @type {(place: number) => Submit}
   */
  const editAt = (place) => (values, sent) => {
    sent.digit.required = !["3", "over"].includes(values.nines);
    if (sent.reportValidity()) onEdit(place, toAddition(values));
  };

  /** @type {(move: Addition, place: number) => HTMLElement} */
  function row(move, place) {
    const isSuspect = suspects.includes(place);
    const label = (isSuspect ? words.suspectMove : words.move)(place + 1);
    const remove = {
      type: "button",
      class: "remove",
      "aria-label": words.remove(place + 1),
      onclick: () => onEdit(place),
    };
    return form(
      {
        class: `clue-row ${isSuspect ? "suspect" : ""}`,
        "aria-label": label,
        "data-shows-address": true,
        novalidate: true,
        onchange: sendForm,
      },
      editAt(place),
      h("span", { class: "place", "aria-hidden": true }, place + 1, isSuspect && "?"),
      ...clueFields(move),
      h("button", remove, "×"),
    );
  }

  // Its clue starts empty, so that sending it twice cannot add a second move.
  const next = form(
    {
      class: "clue-row next",
      id: `move-${moves.length}`,
      "aria-label": words.next,
      novalidate: true,
    },
    editAt(moves.length),
    h("span", { class: "place", "aria-hidden": true }, moves.length + 1),
    ...clueFields({ addend: suggested }),
    submit(words.add),
  );
  if (moves.length > 0) next.nines.dataset.focus = "";
  return h("div", {}, h("div", {}, moves.map(row)), !isSolved && next);
}

/** @param {Partial<Addition>} move */
function clueFields({ addend, nines, digit, overflow }) {
  const count = select("nines", NINES, overflow ? "over" : String(nines));
  const named = select("digit", DIGITS, String(digit));
  count.required = true;
  named.required = !overflow && nines !== 3;
  const typed = {
    inputmode: "numeric",
    pattern: "\\s*\\+?\\s*\\d{1,3}\\s*",
    title: t.nine.threeDigits,
  };
  return [
    input(words.added, "addend", { ...typed, required: true, value: addend }),
    field(words.nineCount, count),
    field(words.digit, named),
  ];
}

/**
 * @param {string} digit
 * @returns {[string, string]}
 */
function digitOption(digit) {
  return [digit, digit];
}
