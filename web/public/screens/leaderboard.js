// The best rated players of each game, and the way to join them.

import { getLeaderboard } from "../api/history.js";
import { quickMatch } from "../api/matches.js";
import { h } from "../ui/dom.js";
import { choices, field, select } from "../ui/forms.js";
import { gameTabs, go, link, matchLink } from "../ui/navigation.js";
import { button, card, note, table } from "../ui/parts.js";
import { figure, personName } from "../ui/words.js";

/** @import { RankedPlayer } from "../api/types.js" */
/** @import { Screen } from "../ui/navigation.js" */

const SHOWN = 50;

/** @param {Screen} screen */
export async function leaderboardScreen({ query, show, attempt }) {
  const game = query.game === "triple_nine" ? query.game : "cross_purposes";
  const { established } = query;
  const { items, you } = await getLeaderboard(game, { limit: SHOWN, established });
  const ranked = you && !items.some(({ id }) => id === you.id) ? [...items, you] : items;

  /** @param {RankedPlayer} player */
  const row = (player) => [
    player.rank,
    [
      player.id === you?.id ? h("mark", {}, "You") : personName(player),
      player.display_name && h("small", {}, player.username),
    ],
    `${player.rating}${player.provisional ? "?" : ""}`,
    figure(player.matches),
  ];
  /** @param {RankedPlayer[]} players */
  const ranking = (players) =>
    players.length > 0 && table(["Rank", "Player", "Rating", "Matches"], players.map(row));
  const unsettled = ranked.filter(({ provisional }) => provisional);
  const play = () => attempt(async () => matchLink(await quickMatch(game, { rated: true })));
  /** @type {[string, string][]} */
  const who = [
    ["", "Everyone"],
    ["true", "Only settled ratings"],
  ];

  show(
    "Leaders",
    gameTabs("Leaders", game, (game) => link("/leaderboard", { game, established })),
    h(
      "div",
      { class: "columns" },
      h(
        "section",
        { class: "card leaderboard", "aria-label": "Leaderboard" },
        choices(
          "Filter",
          (values) => go(link("/leaderboard", { game, ...values })),
          field("Show", select("established", who, established)),
        ),
        ranked.length === 0 && note("Nobody is ranked here yet."),
        ranking(ranked.filter(({ provisional }) => !provisional)),
        unsettled.length > 0 && [
          h("h2", {}, "Not settled yet"),
          note(
            "These players are new, or have been away, so they rank after every settled rating.",
          ),
          ranking(unsettled),
        ],
      ),
      card(
        "Join them",
        h("p", {}, "A rated match is two games, with no hints, against whoever else asks for one."),
        button("Play a rated match", play, "primary"),
      ),
    ),
  );
}
