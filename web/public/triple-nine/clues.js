// Additions and their clues: in words, as a list, and in an address.

import { h } from "../ui/dom.js";
import { t } from "../words.js";

/** @import { Addition } from "../api/types.js" */

const WRITTEN_MOVE = /^(\d+)-(over$|3$|[012](?=-))(?:-([0-8]))?$/;

/** @param {Addition} move */
export function clueText({ overflow, nines, digit }) {
  if (overflow) return t.nine.overflow;
  if (nines === undefined) return t.nine.noClueYet;
  if (nines === 3) return t.nine.threeNines;
  return t.nine.clue(nines, digit ?? 0);
}

/**
 * @param {Addition[]} moves
 * @param {string} label
 */
export function clueList(moves, label) {
  return h(
    "ol",
    { class: "clues", "aria-label": label },
    moves.map((move) =>
      h(
        "li",
        { class: move.overflow ? "overflow" : move.nines === 3 && "solved" },
        h("strong", {}, `+ ${move.addend}`),
        " ",
        h("span", {}, clueText(move)),
      ),
    ),
  );
}

/**
 * "123-0-4,44-over" is adding 123 for no nines and a 4, and then 44 for an overflow.
 * @param {Addition[]} moves
 */
export function writeMoves(moves) {
  return moves
    .filter(({ overflow, nines }) => overflow || nines !== undefined)
    .map(({ addend, overflow, nines, digit }) =>
      (overflow ? [addend, "over"] : [addend, nines, digit])
        .filter((part) => part !== undefined)
        .join("-"),
    )
    .join(",");
}

/**
 * @param {string} text
 * @returns {Addition[]}
 */
export function readMoves(text) {
  return text
    .split(",")
    .filter(Boolean)
    .map((move, place) => {
      const [, addend, nines, digit] = WRITTEN_MOVE.exec(move) ?? [];
      if (!addend) throw new Error(t.clues.badLink(place + 1));
      return toAddition({ addend, nines, digit });
    });
}

/**
 * @param {Record<string, string>} parts `addend`, `nines` (which may be "over") and `digit`
 * @returns {Addition}
 */
export function toAddition({ addend, nines, digit }) {
  const added = Number(addend.replace("+", ""));
  if (nines === "over") return { addend: added, overflow: true };
  return {
    addend: added,
    nines: Number(nines),
    digit: nines === "3" ? undefined : Number(digit),
  };
}
