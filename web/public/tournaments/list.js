// The tournaments that the visitor runs or plays in, and those that are open to all.

import { listTournaments } from "../api/tournaments.js";
import { button, card, columns, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { tournamentList } from "./words.js";

const words = t.tournaments;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function listScreen({ show }) {
  const all = await listTournaments();
  const mine = all.filter(({ you_run, entered, class_id }) => you_run || entered || class_id);
  const others = all.filter((tournament) => !mine.includes(tournament));
  show(
    t.nav.tournaments,
    screenHeader(t.nav.tournaments, button(words.create, "#/tournaments/new", "primary")),
    columns(
      "even",
      [card(words.mine, mine.length > 0 ? tournamentList(mine) : note(words.noneOfMine))],
      [card(words.listed, others.length > 0 ? tournamentList(others) : note(words.noneListed))],
    ),
  );
}
