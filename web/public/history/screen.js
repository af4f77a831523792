// The visitor's matches, newest first, and how they are getting on.

import { myMatches, myProgress } from "../api/history.js";
import { currentToken } from "../api/session.js";
import { matchList } from "../match/list.js";
import { h } from "../ui/dom.js";
import { choice, choices } from "../ui/forms.js";
import { currentAddress, go, link } from "../ui/navigation.js";
import { actions, button, card, columns, note, screenHeader } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { progressCard } from "./progress.js";

/** @import { Summary } from "../api/types.js" */
/** @import { Query, Screen } from "../ui/navigation.js" */

const PAGE = 20;
const LONGEST_PAGE = 200;

const words = t.history;

/** @type {Record<keyof typeof words.shows, object>} */
const SHOWS = {
  "": {},
  needs_me: { needs_me: true },
  active: { status: "active" },
  wins: { result: "win" },
  losses: { result: "loss" },
  draws: { result: "draw" },
  rated: { rated: true },
};

/** @param {Screen} screen */
export default async function historyScreen({ query, show }) {
  const header = screenHeader(words.title);
  if (!currentToken()) {
    return show(
      words.title,
      header,
      card(
        words.nothingYet,
        actions(button(t.nav.play, "#/", "primary"), button(t.account.signIn, "#/account")),
      ),
    );
  }
  const count = Number(query.count) || PAGE;
  const filters = {
    kind: entry(t.games, query.game) && query.game,
    against: entry(words.opponents, query.against) && query.against,
    ...entry(SHOWS, query.show),
  };
  // The API knows accuracy only for all of a game's matches together.
  const isNarrowed = Boolean(filters.against || (query.show && entry(SHOWS, query.show)));
  const { matches, hasMore } = await newest(filters, Math.max(count + 1, LONGEST_PAGE));
  const progress = Object.keys(t.games).map(async (kind) => {
    const ofKind = matches.filter((match) => match.kind === kind && match.result);
    if (ofKind.length === 0) return undefined;
    return progressCard(
      kind,
      ofKind,
      hasMore,
      isNarrowed ? [] : (await myProgress(kind, "day")).items,
    );
  });

  // The address may already have a filter that the list does not show yet.
  const showOlder = () =>
    location.replace(link("/matches", { ...currentAddress().query, count: `${count + PAGE}` }));
  const list = h(
    "section",
    { class: "card", "aria-label": t.nav.matches },
    choices(
      words.filters,
      (values) => go(link("/matches", values)),
      choice(t.common.game, "game", { "": words.bothGames, ...t.games }, query.game),
      choice(words.show, "show", words.shows, query.show),
      choice(words.against, "against", words.opponents, query.against),
    ),
    matches.length > 0 ? matchList(matches.slice(0, count)) : note(words.noneFits),
    matches.length > count && button(words.older, showOlder),
  );
  show(words.title, header, columns("", [list], await Promise.all(progress)));
}

/**
 * @param {Query} filters
 * @param {number} count
 */
async function newest(filters, count) {
  /** @type {Summary[]} */
  const matches = [];
  let cursor;
  do {
    const limit = Math.min(count - matches.length, LONGEST_PAGE);
    const page = await myMatches({ ...filters, limit, cursor });
    matches.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor && matches.length < count);
  return { matches, hasMore: Boolean(cursor) };
}
