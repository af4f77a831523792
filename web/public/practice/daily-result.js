// How a daily Triple Nine went, beside everyone else's.

import { getDailyGame } from "../api/practice.js";
import { bar } from "../ui/charts.js";
import { h } from "../ui/dom.js";
import { dateInWords, figure } from "../ui/formats.js";
import { fullLink } from "../ui/navigation.js";
import { card, copyField, note, table } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { Summary, TripleNineMatch } from "../api/types.js" */

const words = t.daily;

/** @param {Summary} finished */
export async function dailyResult(finished) {
  const { daily: date = "", games } = /** @type {TripleNineMatch} */ (finished);
  const { distribution, games: played, par = 0 } = await getDailyGame(date);
  const moves = games[0]?.moves ?? [];
  const mine = moves.at(-1)?.nines === 3 ? moves.length : undefined;
  const title = words.of(dateInWords(date));
  // Only the count of moves, since any addend or clue would help whoever reads it.
  const shared = [
    title,
    mine ? `${"🟦".repeat(mine - 1)}🟩 ${words.foundIn(mine)}` : words.notFound,
    fullLink("#/daily"),
  ];
  const most = Math.max(...distribution.map(({ games }) => games));
  const rows = () =>
    distribution.map(({ moves, games }) => [
      moves === mine ? h("mark", {}, figure(moves)) : figure(moves),
      [
        bar([[games, moves === mine ? "wins" : "games"]], most),
        h("small", {}, words.players(games)),
      ],
    ]);
  return () =>
    card(
      title,
      h(
        "div",
        { class: "columns even" },
        h(
          "div",
          { class: "stack" },
          h(
            "p",
            {},
            h("strong", {}, mine ? words.foundIn(mine) : words.notFound),
            " ",
            words.par(par),
          ),
          copyField(words.share, shared.join("\n")),
        ),
        h(
          "div",
          { class: "stack" },
          distribution.length > 0 && table([words.moves, words.howMany], rows()),
          note(words.finishedBy(played)),
        ),
      ),
    );
}
