// What the match screen says of any match: who plays, and on what terms.

import { h } from "../ui/dom.js";
import { signed, usernameBeside } from "../ui/formats.js";
import { sentences, tags } from "../ui/parts.js";
import { t } from "../words.js";
import { clock } from "./clocks.js";
import { howToWin, nameOf, nearSeat, termsOf } from "./words.js";

/** @import { Summary } from "../api/types.js" */

/** @param {Summary} match */
export function players(match) {
  if (match.players.length < 2) return undefined;
  /** @type {(seat: number, side: string) => HTMLElement} */
  const player = (seat, side) => {
    const { hints_used, rating, rating_change } = match.players[seat];
    const facts = [
      seat !== match.your_seat && usernameBeside(match.players[seat]),
      rating && (rating_change === undefined ? rating : `${rating} ${signed(rating_change)}`),
      hints_used && t.match.hintsUsed(hints_used),
    ];
    const name = h("strong", {}, nameOf(match, seat));
    return h(
      "li",
      { class: side },
      h("span", {}, name, " ", h("small", {}, facts.filter(Boolean).join(" · "))),
      clock(match, seat),
    );
  };
  const near = nearSeat(match);
  return h("ul", { class: "players" }, player(near, "near"), player(1 - near, "far"));
}

/** @param {Summary} match */
export function terms(match) {
  const words = t.terms;
  const audience = match.class_id
    ? words.inClass
    : match.options.private || match.daily
      ? words.private
      : words.public;
  return [
    sentences(...howToWin(match)),
    tags(match.imported ? [words.imported, words.private] : [...termsOf(match), audience]),
  ];
}
