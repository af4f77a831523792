// The standings, large enough for the back row.

import { h } from "../ui/dom.js";
import { figure } from "../ui/formats.js";
import { backLink, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { followTournament, nextRound } from "./live.js";
import { entrantName, progressOf, titleOf } from "./words.js";

/** Three columns of twelve. */
const MOST_SHOWN = 36;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function projectorScreen(screen) {
  await followTournament(screen, ({ tournament, standings }) => {
    const lines = standings
      .slice(0, MOST_SHOWN)
      .map((player) =>
        h(
          "li",
          { class: player.rank === 1 && player.points > 0 && "first" },
          h("span", {}, figure(player.rank)),
          h("bdi", {}, entrantName(player, tournament)),
          h("strong", {}, figure(player.points)),
        ),
      );
    const size = lines.length > 20 ? "many" : lines.length > 6 ? "several" : "few";
    screen.show(
      titleOf(tournament),
      backLink(t.match.toTournament, `#/tournaments/${tournament.id}`),
      h(
        "div",
        { class: "projected" },
        screenHeader(
          titleOf(tournament),
          h("p", { role: "status" }, progressOf(tournament)),
          nextRound(tournament),
        ),
        lines.length > 0
          ? h("ol", { class: `standings ${size}`, "aria-label": t.tournaments.standings }, lines)
          : note(t.tournaments.nobodyYet),
      ),
    );
  });
}
