// The best rated players of each game, and the way to join them.

import { getLeaderboard } from "../api/history.js";
import { quickMatch } from "../api/matches.js";
import { h } from "../ui/dom.js";
import { figure, personName, usernameBeside } from "../ui/formats.js";
import { choice, choices } from "../ui/forms.js";
import { gameTabs, go, link, matchLink } from "../ui/navigation.js";
import { button, card, columns, note, table } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { RankedPlayer } from "../api/types.js" */

const SHOWN = 50;

const words = t.leaders;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function leaderboardScreen({ query, show, attempt }) {
  const game = query.game === "triple_nine" ? query.game : "cross_purposes";
  const established = query.established ? "true" : "";
  const { items, you } = await getLeaderboard(game, { limit: SHOWN, established });
  const ranked = you && !items.some(({ id }) => id === you.id) ? [...items, you] : items;

  /** @param {RankedPlayer} player */
  const row = (player) => [
    figure(player.rank),
    [
      player.id === you?.id ? h("mark", {}, t.match.you) : personName(player),
      h("small", {}, usernameBeside(player)),
    ],
    `${player.rating}${player.provisional ? "?" : ""}`,
    figure(player.matches),
  ];
  /** @param {RankedPlayer[]} players */
  const ranking = (players) =>
    players.length > 0 &&
    table([t.common.rank, t.common.player, t.history.rating, t.nav.matches], players.map(row));
  const unsettled = ranked.filter(({ provisional }) => provisional);
  const play = () => attempt(async () => matchLink(await quickMatch(game, { rated: true })));

  const board = h(
    "section",
    { class: "card leaderboard", "aria-label": t.nav.leaders },
    choices(
      t.history.filters,
      (values) => go(link("/leaderboard", { game, ...values })),
      choice(
        t.history.show,
        "established",
        { "": words.everyone, true: words.onlySettled },
        established,
      ),
    ),
    ranked.length === 0 && note(words.nobody),
    ranking(ranked.filter(({ provisional }) => !provisional)),
    unsettled.length > 0 && [
      h("h2", {}, words.unsettled),
      note(words.aboutUnsettled),
      ranking(unsettled),
    ],
  );
  show(
    t.nav.leaders,
    gameTabs(t.nav.leaders, game, (game) => link("/leaderboard", { game, established })),
    columns(
      "",
      [board],
      [card(words.join, h("p", {}, words.aboutRated), button(words.play, play, "primary"))],
    ),
  );
}
