// A tournament with its standings and its round, as they change.

import { getRound, getTournament, standingsOf } from "../api/tournaments.js";
import { countdown, runClocks } from "../match/clocks.js";
import { h } from "../ui/dom.js";
import { moment } from "../ui/formats.js";
import { followWhileShown } from "../ui/live.js";
import { t } from "../words.js";
import { isOver } from "./words.js";

/** @import { Round, Standing, Tournament } from "../api/classroom-types.js" */
/** @typedef {{ tournament: Tournament, standings: Standing[], round?: Round }} State */

const SOON_MS = 3_600_000;

/**
 * Answers with a function that brings the state up to date at once.
 * @param {import("../ui/navigation.js").Screen} screen
 * @param {(state: State) => void} draw
 * @param {Tournament} [first] if the screen has just read it
 */
export async function followTournament({ root, id, signal }, draw, first) {
  /** @type {Tournament | undefined} */
  let shown;

  /** @param {Tournament} tournament */
  async function onView(tournament) {
    const [standings, round] = await Promise.all([
      standingsOf(id),
      tournament.round > 0 ? getRound(id, tournament.round) : undefined,
    ]);
    if (shown && tournament.version < shown.version) return;
    shown = tournament;
    draw({ tournament, standings, round });
  }

  const refresh = async () => onView(await getTournament(id));
  await (first ? onView(first) : refresh());
  runClocks(root, signal);
  const target = () =>
    shown !== undefined && !isOver(shown) && { path: `/tournaments/${id}`, version: shown.version };
  followWhileShown({ signal, onView, target });
  return refresh;
}

/** @param {Tournament} tournament */
export function nextRound({ next_round_at: time }) {
  if (!time) return undefined;
  const isSoon = Date.parse(time) - Date.now() < SOON_MS;
  return isSoon
    ? h("p", {}, t.tournaments.nextRoundIn, " ", countdown(time))
    : h("p", {}, t.tournaments.nextRoundAt(moment(time)));
}
