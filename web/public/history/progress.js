// What a list of matches adds up to, and which way it is going.

import { gameName } from "../match/words.js";
import { lineChart } from "../ui/charts.js";
import { dayOf, figure, percent } from "../ui/formats.js";
import { card, note } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { Period, Summary } from "../api/types.js" */

/** A trend averages this many matches, since any one of them is mostly luck. */
const WINDOW = 10;

const words = t.history;

/**
 * @param {string} kind
 * @param {Summary[]} finished
 * @param {boolean} isPart whether there are older ones
 * @param {Period[]} days
 */
export function progressCard(kind, finished, isPart, days) {
  const matches = finished.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b)));
  const contests = matches.filter(({ result }) => result?.outcome !== "practice");
  const solved = matches.filter(
    ({ result, your_seat }) =>
      result?.outcome === "practice" && result.reason === "played_out" && your_seat === 1,
  );
  const [wins, draws, losses] = [1, 0.5, 0].map(
    (points) => contests.filter((match) => pointsOf(match) === points).length,
  );
  const ratings = matches.flatMap((match) => {
    const { rating, rating_change } = match.players[match.your_seat ?? 0];
    return rating && rating_change !== undefined
      ? [{ label: dayOf(timeOf(match)), value: rating + rating_change }]
      : [];
  });
  const practice = matches.length - contests.length;
  /** @type {(title: string, points: { label: string, value: number }[], write: (value: number) => string) => HTMLElement | false} */
  const chart = (title, points, write) => points.length > 0 && lineChart(title, points, write);
  const accuracy = accuracyTrend(days);
  return card(
    gameName(kind),
    note(
      isPart && `${words.onlyLatest} `,
      contests.length > 0 && `${words.totals(wins, losses, draws)} `,
      practice > 0 && words.practiceGames(practice),
    ),
    chart(words.rating, ratings, String),
    chart(words.score(Math.min(contests.length, WINDOW)), averaged(contests, pointsOf), percent),
    chart(
      words.movesNeeded(Math.min(solved.length, WINDOW)),
      averaged(solved, ({ move_counts }) => move_counts[0]),
      figure,
    ),
    chart(words.accuracy, accuracy, percent),
    accuracy.length > 0 && note(words.aboutAccuracy(WINDOW)),
  );
}

/** @param {Summary} match */
const timeOf = ({ played_at, finished_at = "" }) => played_at ?? finished_at;

/** @param {Summary} match */
const pointsOf = ({ result, your_seat }) =>
  result?.winner === undefined ? 0.5 : Number(result.winner === your_seat);

/**
 * @param {Summary[]} matches
 * @param {(match: Summary) => number} valueOf
 */
function averaged(matches, valueOf) {
  const size = Math.min(matches.length, WINDOW);
  return matches.slice(size - 1).map((last, start) => {
    const values = matches.slice(start, start + size).map(valueOf);
    return { label: dayOf(timeOf(last)), value: values.reduce((sum, value) => sum + value) / size };
  });
}

/**
 * The API's days are those of UTC, so its points are labelled by matches and not by dates.
 * @param {Period[]} days
 */
function accuracyTrend(days) {
  const judged = days.filter(({ accuracy, matches }) => accuracy !== undefined && matches > 0);
  let played = 0;
  return judged.flatMap(({ matches }, place) => {
    played += matches;
    let [count, sum] = [0, 0];
    for (let back = place; back >= 0 && count < WINDOW; back--) {
      count += judged[back].matches;
      sum += judged[back].matches * (judged[back].accuracy ?? 0);
    }
    return count >= WINDOW || place === judged.length - 1
      ? [{ label: words.matchNumber(played), value: sum / count }]
      : [];
  });
}
