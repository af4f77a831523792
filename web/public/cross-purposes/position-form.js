// Entering a position, and mending one that cannot be read or played.

import { ApiError } from "../api/http.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/feedback.js";
import { choice, field, form, input, submit } from "../ui/forms.js";
import { actions, button } from "../ui/parts.js";
import { t } from "../words.js";
import { Ambiguous, readBoard } from "./notation.js";
import { writeBoard } from "./writing.js";

/** @import { Query } from "../ui/navigation.js" */

const words = t.analysis;

/**
 * @param {Query} entered
 * @param {(values: Query) => void} analyse
 */
export function positionForm({ board, crossed = "", opening }, analyse) {
  /** @param {Query} values */
  function send(values) {
    // What was crossed out belongs to the board that it was crossed out on.
    const isLeftOver = values.board !== board && values.crossed === crossed;
    analyse(isLeftOver ? { ...values, crossed: "", first: "" } : values);
  }
  return form(
    { class: "card position", id: "position", "data-shows-address": true },
    send,
    field(
      words.board,
      h("textarea", { name: "board", rows: 2, spellcheck: "false", required: true }, board),
    ),
    input(words.crossed, "crossed", { value: crossed }),
    choice(words.opening, "opening", words.openings, opening),
    submit(words.analyse),
  );
}

/**
 * @param {unknown} error
 * @param {Query} entered
 * @param {(changes: Query) => string} linkTo
 */
export function question(error, { board = "" }, linkTo) {
  const ways =
    error instanceof Ambiguous
      ? error.choices.map(({ meaning, text }) => button(meaning, linkTo({ [error.field]: text })))
      : [];
  const { reason, number = 0 } = error instanceof ApiError ? error.problem : {};
  if (reason === "not_on_board") {
    ways.push(
      button(
        words.addToBoard(number),
        linkTo({ board: `${writeBoard(readBoard(board))}; ${number}` }),
      ),
    );
  }
  return h("div", { class: "callout", role: "alert" }, explain(error), actions(ways));
}
