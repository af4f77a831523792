// The first addends that were chosen, against their true worth, and the secrets that were kept.

import { bar } from "../ui/charts.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/formats.js";
import { note, table } from "../ui/parts.js";
import { t } from "../words.js";

const MOST_SHOWN = 6;

const words = t.explorer;

/** @param {import("../api/types.js").TripleNineExplorer} explorer */
export function playedOpenings({ openings, secrets }) {
  if (openings.length + secrets.length === 0) return [note(words.noGames)];
  /** @type {(played: { games: number, mean_moves?: number }, all: { games: number }[]) => (string | Element[])[]} */
  const cells = ({ games, mean_moves }, all) => [
    [
      bar([[games, "games"]], Math.max(...all.map(({ games }) => games))),
      h("small", {}, t.terms.games(games)),
    ],
    mean_moves === undefined ? "–" : figure(mean_moves),
  ];
  const addends = openings
    .slice(0, MOST_SHOWN)
    .map((it) => [it.addend, ...cells(it, openings), figure(it.expected_moves, 2)]);
  const kept = secrets.slice(0, MOST_SHOWN).map((it) => [it.secret, ...cells(it, secrets)]);
  return [
    addends.length > 0 &&
      table([words.firstAdded, words.howOften, words.movesTaken, words.withBestPlay], addends),
    kept.length > 0 && table([words.secretKept, words.howOften, words.movesTaken], kept),
  ];
}
