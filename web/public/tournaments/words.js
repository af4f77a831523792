// A tournament in words.

import { gameName } from "../match/words.js";
import { h } from "../ui/dom.js";
import { personName } from "../ui/formats.js";
import { row, rows, tag } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { Standing, Tournament } from "../api/classroom-types.js" */

const words = t.tournaments;

/** @param {Tournament} tournament */
export const titleOf = ({ name }) => name ?? words.unnamed;

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** @param {Tournament} tournament */
export function progressOf({ status, round, rounds, unfinished_matches }) {
  if (status !== "running") return words.statuses[status];
  return (unfinished_matches > 0 ? words.roundOn : words.roundOver)(round, rounds);
}

/**
 * A teacher has seen each name of their class, so those need no quotes.
 * @type {(player: Standing | undefined, tournament: Tournament) => string}
 */
export function entrantName(player, { class_id }) {
  if (!player?.username) return t.match.formerPlayer;
  return class_id && player.display_name ? player.display_name : personName(player);
}

/** @param {Tournament[]} tournaments */
export const tournamentList = (tournaments) =>
  rows(
    tournaments.map((it) =>
      row(
        `#/tournaments/${it.id}`,
        h("strong", { dir: "auto" }, titleOf(it)),
        [gameName(it.kind), words.players(it.player_count)],
        tag(progressOf(it), it.status === "running" ? "urgent" : ""),
      ),
    ),
  );
