// Triple Nine on the match screen, for the guesser and for the keeper.

import { isMyTurn, who } from "../match/words.js";
import { h } from "../ui/dom.js";
import { note } from "../ui/parts.js";
import { t } from "../words.js";
import { adviceOn } from "./advice.js";
import { entryCalculator, totalCalculator } from "./calculator.js";
import { clueList, clueText } from "./clues.js";
import { review } from "./review.js";

/** @import { TripleNineGame, TripleNineMatch, TripleNineReview } from "../api/types.js" */
/** @import { Game, Table } from "../match/screen.js" */

const MOST_MOVES = 50;
const CLUES_AT_A_GLANCE = 4;

const words = t.nine;

/** @type {Game<TripleNineMatch, TripleNineReview>} */
export const tripleNine = {
  kind: "triple_nine",
  open: async () => ({
    prompt,
    story,
    advice: adviceOn,
    board,
    glance,
    record,
    review: (match, judged) => review(judged, match),
  }),
};

/** @type {(match: TripleNineMatch, game: TripleNineGame) => string} */
function score(match, { guesser, moves }) {
  return moves.at(-1)?.nines === 3
    ? words.made999(who(match, guesser), moves.length)
    : words.missed999(who(match, guesser));
}

/** @param {TripleNineMatch} match */
function prompt(match) {
  const { awaiting, moves = [] } = match.games.at(-1) ?? {};
  if (match.status !== "active" || !awaiting)
    return match.games.map((game) => score(match, game)).join(" ");
  const now = (isMyTurn(match) ? words.youMust : words.theyMust)[awaiting];
  if (awaiting === "addition") return `${now} ${words.moveOf(moves.length + 1, MOST_MOVES)}`;
  return awaiting === "secret" && match.games.length > 1
    ? `${score(match, match.games[0])} ${now}`
    : now;
}

/** @param {TripleNineMatch} match */
function story(match) {
  return match.games.flatMap((game, index) => [
    t.match.gameBegins(index + 1),
    ...game.moves.flatMap((move) => {
      const added = words.added(who(match, game.guesser), move.addend);
      return move.overflow || move.nines !== undefined ? [added, `${clueText(move)}.`] : [added];
    }),
  ]);
}

/** @param {Table<TripleNineMatch>} table */
function board({ match, move }) {
  const { awaiting, moves, total } = match.games[match.games.length - 1];
  const last = moves.at(-1);
  const id = `entry-${match.version}`;

  if (!isMyTurn(match))
    return totalCalculator({ note: total ? words.total : words.hiddenTotal, total });
  if (awaiting === "secret") {
    const label = words.yourSecret;
    return entryCalculator({
      id,
      note: label,
      label,
      verb: words.keep,
      enter: (secret) => move("secret", { secret }),
    });
  }
  if (awaiting === "clue") {
    return totalCalculator({
      note: words.makes(last?.addend ?? 0),
      total,
      choices: [...String(total)].map(Number).filter((digit) => digit !== 9),
      choose: (digit) => move("clues", { digit }),
    });
  }
  return entryCalculator({
    id,
    note: last ? `+ ${last.addend}\n${clueText(last)}` : words.hiddenPlus,
    label: words.numberToAdd,
    verb: words.add,
    enter: (addend) => move("additions", { addend }),
  });
}

/** @param {TripleNineMatch} match */
function glance(match) {
  const { guesser = 1, moves = [] } = match.games.at(-1) ?? {};
  const title = words.cluesOf(who(match, guesser));
  return h(
    "div",
    { class: "stack" },
    note(title, " · ", t.match.moveCounts([moves.length])),
    moves.length > 0 && clueList(moves.slice(-CLUES_AT_A_GLANCE), title),
  );
}

/** @param {TripleNineMatch} match */
function record(match) {
  const games = match.games.map((game, index) => {
    const title = words.cluesOf(who(match, game.guesser));
    return h(
      "div",
      { class: "stack" },
      match.options.game_count > 1 && h("p", { class: "eyebrow" }, t.match.game(index + 1)),
      h("h2", {}, title),
      game.moves.length > 0 ? clueList(game.moves, title) : note(words.noCluesYet),
      game.secret && note(words.secretIs(game.secret)),
    );
  });
  return games.reverse();
}
