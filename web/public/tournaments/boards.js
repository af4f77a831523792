// All the boards of a round at once.

import { findMatches } from "../api/history.js";
import { getMatch } from "../api/matches.js";
import { crossPurposes } from "../cross-purposes/game.js";
import { players } from "../match/facts.js";
import { matchTitle } from "../match/list.js";
import { headline } from "../match/words.js";
import { tripleNine } from "../triple-nine/game.js";
import { h } from "../ui/dom.js";
import { keepFresh } from "../ui/live.js";
import { matchLink } from "../ui/navigation.js";
import { backLink, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { followTournament } from "./live.js";
import { progressOf, titleOf } from "./words.js";

/** @import { Summary } from "../api/types.js" */
/** @import { Game, GameView } from "../match/screen.js" */
/** @import { State } from "./live.js" */

/** A spectator has no stream, and a browser too few connections to poll each match. So one search finds what has changed. */
const LOOK_EVERY_S = 2;
/** These keep a watcher within a player's rate limit. */
const [MOST_BOARDS, MOST_READ_AT_ONCE] = [50, 15];

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function boardsScreen(screen) {
  /** @type {State} */
  let state;
  /** @type {GameView<any, any> | undefined} */
  let view;
  /** @type {Map<string, Summary>} the longest unread first */
  const matches = new Map();
  const ids = () =>
    state.round?.pairings.slice(0, MOST_BOARDS).map(({ match_id }) => match_id) ?? [];

  async function look() {
    const { kind, id: tournament_id } = state.tournament;
    const { items } = await findMatches({ tournament_id, limit: 200 });
    const versions = new Map(items.map(({ id, version }) => [id, version]));
    const isStale = (/** @type {Summary} */ { id, version, status }) =>
      status === "active" && versions.get(id) !== version;
    const stale = [...matches.values()]
      .filter(isStale)
      .slice(0, MOST_READ_AT_ONCE)
      .map(({ id }) => id);
    const wanted = [...ids().filter((id) => !matches.has(id)), ...stale];
    for (const match of await Promise.all(wanted.map((id) => getMatch({ kind, id })))) {
      /** @type {Game<any, any>} */
      const game = kind === "triple_nine" ? tripleNine : crossPurposes;
      view ??= await game.open(match);
      matches.delete(match.id);
      matches.set(match.id, match);
    }
    draw();
  }

  /** @param {Summary} match */
  const board = (match) =>
    h(
      "li",
      { class: "card" },
      players(match),
      view?.glance(match),
      h("a", { href: matchLink(match), title: matchTitle(match) }, headline(match)),
    );

  function draw() {
    const { tournament } = state;
    const shown = ids().flatMap((id) => matches.get(id) ?? []);
    screen.show(
      t.tournaments.boards,
      backLink(t.match.toTournament, `#/tournaments/${tournament.id}`),
      screenHeader(titleOf(tournament), h("p", { class: "read" }, progressOf(tournament))),
      tournament.round > 0
        ? h(
            "ul",
            {
              class: `boards ${shown.length > 6 ? "many" : ""}`,
              "aria-label": t.tournaments.boards,
            },
            shown.map(board),
          )
        : note(t.tournaments.noRoundYet),
    );
  }

  await followTournament(screen, (latest) => (state = latest));
  await keepFresh(LOOK_EVERY_S, screen.signal, look);
}
