// A match of one game or two that was played elsewhere and typed in: its review, and keeping it.

import { importGame, reviewGame } from "../api/history.js";
import { getSummary } from "../api/matches.js";
import { device } from "../api/storage.js";
import { gameName } from "../match/words.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/feedback.js";
import { today } from "../ui/formats.js";
import { choice, form, input, openChoice, submit } from "../ui/forms.js";
import { analysisLink, matchLink } from "../ui/navigation.js";
import { actions, button, card, columns, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Query, Screen } from "../ui/navigation.js" */

/**
 * @template Review
 * @typedef {object} Typed
 * @property {string} kind
 * @property {object} body for the API
 * @property {Child[]} read what the page took the games to be
 * @property {Record<string, string>} seats how the visitor says which one was theirs
 * @property {number} [likelySeat]
 * @property {Query} second the analysis in which a second game is entered, with this one as `first`
 * @property {(judged: Review) => boolean} isFinished
 * @property {(judged: Review) => Child[]} review
 */

const words = t.typed;

/**
 * @template Review
 * @param {Screen} screen
 * @param {Typed<Review>} typed
 */
export async function typedMatchScreen(screen, typed) {
  const { query, show } = screen;
  const { kind, body, read, second } = typed;
  /** @type {Child[]} */
  let review;
  let isFinished = false;
  try {
    const judged = await reviewGame(kind, body);
    [review, isFinished] = [typed.review(judged), typed.isFinished(judged)];
  } catch (error) {
    review = [h("div", { class: "callout", role: "alert" }, explain(error))];
  }
  const ways = actions(
    button(words.change, analysisLink(kind, query)),
    isFinished && !query.first && button(words.addSecond, analysisLink(kind, second)),
  );
  show(
    `${t.review.title} · ${gameName(kind)}`,
    screenHeader(gameName(kind)),
    columns(
      "",
      [h("section", { class: "card review" }, h("h2", {}, t.review.title), review)],
      [
        card(words.played, read, ways),
        card(words.keep, isFinished ? await keeping(screen, typed) : note(words.finishFirst)),
      ],
    ),
  );
}

/**
 * @template Review
 * @param {Screen} screen
 * @param {Typed<Review>} typed
 */
async function keeping({ attempt }, { kind, body, seats, likelySeat }) {
  const keptAs = `kept ${JSON.stringify(body)}`;
  const id = device.get(keptAs);
  // It may have been removed since.
  const kept = id && (await getSummary(id).catch(() => undefined));
  if (kept) return [h("p", {}, words.isKept), button(words.open, matchLink(kept), "primary")];

  /** @param {Record<string, string>} values */
  const keep = ({ seat, opponent_name, date }) =>
    attempt(async () => {
      const imported = await importGame(kind, {
        ...body,
        seat: Number(seat),
        opponent_name,
        played_at: date ? `${date}T00:00:00Z` : undefined,
      });
      device.set(keptAs, imported.id);
      return matchLink(imported);
    });
  return form(
    { class: "stack" },
    keep,
    note(words.aboutKeeping),
    likelySeat === undefined
      ? openChoice(words.side, "seat", seats)
      : choice(words.side, "seat", seats, String(likelySeat)),
    input(words.opponent, "opponent_name", { maxlength: 60 }),
    input(words.date, "date", { type: "date", max: today() }),
    submit(words.keepMatch),
  );
}
