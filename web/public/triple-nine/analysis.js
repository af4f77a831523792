// Any game of Triple Nine, such as one on a real calculator: enter the clues, see what is left.

import { exploreTripleNine } from "../api/history.js";
import { hasCode } from "../api/http.js";
import { solveTripleNine } from "../api/solvers.js";
import { h } from "../ui/dom.js";
import { announce, explain } from "../ui/feedback.js";
import { form, input, submit } from "../ui/forms.js";
import { analysisLink, currentAddress, gameTabs, go, reviewLink } from "../ui/navigation.js";
import { button, card, columns, foldOut, note, prompt } from "../ui/parts.js";
import { t } from "../words.js";
import { adviceOn } from "./advice.js";
import { clueEditor } from "./clue-editor.js";
import { readMoves, writeMoves } from "./clues.js";
import { playedOpenings } from "./played.js";
import { totalsGrid } from "./totals.js";

/** @import { Addition, Advice } from "../api/types.js" */
/** @import { Query, Screen } from "../ui/navigation.js" */
/** @typedef {{ advice?: Advice, error?: unknown }} Answer */

const KIND = "triple_nine";

const words = t.clues;

/**
 * What a screen last showed, which stays while it waits for the next.
 * @type {WeakMap<Element, Answer>}
 */
const shown = new WeakMap();

/** @param {Screen} screen */
export default async function analysisScreen({ root, query, signal, show }) {
  const moves = readMoves(query.moves ?? "");
  const isSolved = moves.at(-1)?.nines === 3;

  /** @type {(place: number, ...edited: Addition[]) => void} */
  const onEdit = (place, ...edited) => {
    // The address may already have an edit that the screen does not show yet.
    const latest = readMoves(currentAddress().query.moves ?? "");
    go(
      analysisLink(KIND, {
        first: query.first,
        moves: writeMoves(latest.toSpliced(place, 1, ...edited)),
      }),
    );
  };

  /** @type {(answer: Answer | undefined, played?: HTMLElement) => void} */
  function draw(answer, played) {
    const editor = clueEditor({
      moves,
      suspects: suspectsIn(answer?.error),
      suggested: answer?.advice?.best_addend,
      isSolved,
      onEdit,
    });
    const onShow = answer ?? shown.get(root);
    show(
      `${t.nav.analyse} · ${t.games[KIND]}`,
      gameTabs(t.nav.analyse, KIND, analysisLink),
      query.first && h("p", { class: "callout" }, t.typed.enteringSecond),
      columns(
        "side-first",
        [
          card(
            words.title,
            note(words.howTo),
            editor,
            moves.length > 0 && !answer?.error && wayToReview(query, isSolved),
          ),
          played,
        ],
        [
          onShow &&
            h("section", { class: "card", "aria-busy": !answer }, findings(onShow, isSolved)),
        ],
      ),
    );
  }

  // The rows change at once, so that on a slow connection the next tap lands on the row that is meant.
  draw(undefined);
  /** @type {Answer} */
  const answer = await solveTripleNine(moves).then(
    (advice) => ({ advice }),
    (error) => ({ error }),
  );
  const played = moves.length === 0 && (await exploreTripleNine().then(playedOpenings, explain));
  if (signal.aborted) return;
  shown.set(root, answer);
  draw(answer, played ? card(t.analysis.played, played) : undefined);
  if (answer.advice) announce(adviceOn(answer.advice));
}

/** @param {unknown} error */
const suspectsIn = (error) =>
  (hasCode(error, "inconsistent_clues") && error.problem.suspect_moves) || [];

/** @type {(answer: Answer, isSolved: boolean) => HTMLElement[]} */
function findings({ advice, error }, isSolved) {
  if (advice) {
    const totals = advice.possible_totals;
    return [
      prompt(words.possibleTotals(totals.length), isSolved ? t.nine.threeNines : adviceOn(advice)),
      totalsGrid(totals),
    ];
  }
  if (!hasCode(error, "inconsistent_clues"))
    return [h("h2", {}, words.noAnalysis), h("div", { role: "alert" }, explain(error))];
  const places = suspectsIn(error).map((place) => place + 1);
  const doubt =
    places.length === 0
      ? words.noSuspect
      : places.length === 1
        ? words.oneSuspect(places[0])
        : words.suspects(places);
  return [h("h2", {}, words.contradiction), h("div", { role: "alert" }, doubt)];
}

/**
 * @param {Query} query
 * @param {boolean} isSolved if so, the additions give the secret
 */
function wayToReview({ first, moves, secret }, isSolved) {
  if (isSolved) return button(t.typed.review, reviewLink(KIND, { first, moves }));
  return foldOut(
    t.typed.review,
    form(
      { class: "stack" },
      ({ secret }) => go(reviewLink(KIND, { first, moves, secret })),
      input(words.secret, "secret", {
        type: "number",
        min: 100,
        max: 999,
        required: true,
        value: secret,
      }),
      submit(t.review.title, ""),
    ),
  );
}
