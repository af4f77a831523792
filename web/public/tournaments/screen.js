// One tournament: entering it, running it, and how it stands.

import { me } from "../api/accounts.js";
import { pupilsOf } from "../api/classes.js";
import { getTournament } from "../api/tournaments.js";
import { termsOf, gameName } from "../match/words.js";
import { h } from "../ui/dom.js";
import { saveTable } from "../ui/download.js";
import { announce, clearProblem } from "../ui/feedback.js";
import { figure, listed, usernameBeside } from "../ui/formats.js";
import { fullLink, matchLink } from "../ui/navigation.js";
import {
  actions,
  backLink,
  button,
  card,
  columns,
  copyField,
  note,
  row,
  rows,
  screenHeader,
  table,
  tag,
  tags,
} from "../ui/parts.js";
import { entry, t } from "../words.js";
import { entering, running } from "./controls.js";
import { followTournament, nextRound } from "./live.js";
import { entrantName, isOver, progressOf, titleOf } from "./words.js";

/** @import { Standing, Tournament } from "../api/classroom-types.js" */
/** @import { Profile } from "../api/types.js" */
/** @import { State } from "./live.js" */

const words = t.tournaments;
const COLUMNS = [t.common.rank, t.common.player, words.points, words.tieBreak];

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function tournamentScreen(screen) {
  const { id, show, attempt } = screen;
  let profile = await me();
  const first = await getTournament(id);
  const pupils = first.class_id && first.you_run ? await pupilsOf(first.class_id) : [];
  let [progress, version] = ["", 0];

  /** @type {import("./controls.js").Act} */
  const act = (change) =>
    attempt(async () => {
      await change();
      profile = await me();
      await refresh();
    });

  /** @param {State} state */
  function draw(state) {
    const { tournament } = state;
    const { class_id, you_run, round, kind, system } = tournament;
    if (progress && progress !== progressOf(tournament)) announce(progressOf(tournament));
    if (tournament.version > version) clearProblem();
    [progress, version] = [progressOf(tournament), tournament.version];
    const now = card(
      progress,
      nextRound(tournament),
      entering(state, profile, act),
      you_run && running(state, act, pupils),
      !profile?.class_id &&
        actions(
          round > 0 && button(words.boards, `#/tournaments/${id}/boards`),
          button(words.projector, `#/tournaments/${id}/projector`),
          you_run && round > 0 && button(t.common.spreadsheet, () => saveStandings(state), "quiet"),
        ),
    );
    const about = card(
      words.about,
      tags([gameName(kind), entry(words.systemNames, system) ?? system, ...termsOf(tournament)]),
      !class_id && !isOver(tournament) && copyField(words.link, fullLink(`#/tournaments/${id}`)),
    );
    show(
      titleOf(tournament),
      class_id && you_run && backLink(t.classes.toClass, `#/classes/${class_id}`),
      screenHeader(titleOf(tournament)),
      columns("even", [now, pairings(state)], [standings(state, profile), about]),
    );
  }

  const refresh = await followTournament(screen, draw, first);
}

/** @type {(player: Standing, tournament: Tournament) => string} */
const tieBreak = (player, { system }) =>
  figure(system === "swiss" ? player.buchholz : player.sonneborn_berger, 2);

/** @param {State} state */
function saveStandings({ tournament, standings }) {
  const lines = standings.map((player) => [
    String(player.rank),
    entrantName(player, tournament),
    figure(player.points),
    tieBreak(player, tournament),
  ]);
  saveTable(titleOf(tournament), [COLUMNS, ...lines]);
}

/** @type {(state: State, profile?: Profile) => HTMLElement} */
function standings({ tournament, standings }, profile) {
  const isSwiss = tournament.system === "swiss";
  const lines = standings.map((player) => {
    const name = h("bdi", {}, entrantName(player, tournament));
    const facts = [usernameBeside(player), player.withdrawn && words.withdrawn]
      .filter(Boolean)
      .join(" · ");
    return [
      figure(player.rank),
      [player.id === profile?.id ? h("mark", {}, name) : name, h("small", {}, facts)],
      figure(player.points),
      tieBreak(player, tournament),
    ];
  });
  return card(
    words.standings,
    lines.length > 0 ? table(COLUMNS, lines) : note(words.nobodyYet),
    lines.length > 0 && note(isSwiss ? words.aboutBuchholz : words.aboutBerger),
  );
}

/** @param {State} state */
function pairings({ tournament, standings, round }) {
  if (!round) return undefined;
  const players = new Map(standings.map((player) => [player.id, player]));
  /** @param {string} id */
  const name = (id) => entrantName(players.get(id), tournament);
  const lines = round.pairings.map(({ match_id: id, players: [first, second], points }) =>
    row(
      matchLink({ kind: tournament.kind, id }),
      [h("bdi", {}, name(first)), " – ", h("bdi", {}, name(second))],
      [],
      points ? tag(points.map((each) => figure(each)).join(" – ")) : tag(words.playing, "urgent"),
    ),
  );
  return card(
    words.matchesOf(round.number),
    rows(lines),
    round.byes.length > 0 && note(words.byes(listed(round.byes.map(name)), round.byes.length)),
  );
}
