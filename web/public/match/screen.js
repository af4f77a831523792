// One match of either game: its state, its live updates, and what the player can do.

import {
  actOn,
  askForHint,
  getMatch,
  getReview,
  getSummary,
  matchPath,
  sendMove,
} from "../api/matches.js";
import { focusOn, h } from "../ui/dom.js";
import { announce, clearProblem, explain } from "../ui/feedback.js";
import { followWhileShown } from "../ui/live.js";
import { matchLink } from "../ui/navigation.js";
import { button, card, columns, prompt, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { runClocks, timeLeft } from "./clocks.js";
import { controls, mayHaveRematch } from "./controls.js";
import { players, terms } from "./facts.js";
import { safetyControls } from "./safety.js";
import { waitingRoom } from "./waiting-room.js";
import { gameName, headline, isMyTurn, standing } from "./words.js";

/** @import { Hint, Summary } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Screen } from "../ui/navigation.js" */

/**
 * A match as it is now, and the player's means to change it.
 * @template {Summary} Match
 * @typedef {object} Table
 * @property {Match} match
 * @property {Hint} [hint]
 * @property {Summary} [rematch]
 * @property {Screen["attempt"]} attempt
 * @property {(route: Parameters<typeof sendMove>[1], move: object) => Promise<void>} move
 * @property {(action: Parameters<typeof actOn>[1]) => Promise<void>} act
 * @property {(level: Parameters<typeof askForHint>[1]) => Promise<void>} askHint
 */

/**
 * What each game adds to this screen.
 * @template {Summary} Match, Review
 * @typedef {object} GameView
 * @property {(match: Match) => string} prompt what to do now, or how it ended
 * @property {(match: Match) => string[]} story a sentence for each event so far
 * @property {(hint: Hint) => string} advice
 * @property {(table: Table<Match>) => Child} board
 * @property {(match: Match) => Child} glance the position, for someone who watches many
 * @property {(match: Match) => Child[]} record
 * @property {(match: Match, review: Review) => Child[]} review
 */

/**
 * @template {Summary} Match, Review
 * @typedef {{ kind: string, open: (match: Match) => Promise<GameView<Match, Review>> }} Game
 */

/**
 * @template {Summary} Match, Review
 * @param {Screen} screen
 * @param {Game<Match, Review>} game
 */
export async function matchScreen({ root, id, signal, show, attempt }, { kind, open }) {
  /** @type {Match} */
  const first = await getMatch({ kind, id });
  const [view, safety] = await Promise.all([open(first), safetyControls(first, attempt, draw)]);
  /** @type {(() => Child[]) | undefined} */
  let review;
  /** @type {(() => Child) | undefined} */
  let purpose;
  /** @type {((before: Match) => unknown) | undefined} */
  let afterUpdate;

  /** @type {Table<Match>} */
  const table = {
    match: first,
    attempt,
    move: (route, move) =>
      attemptUntilShown(
        (before) => table.match.version > before.version,
        async () => update(await sendMove(table.match, route, move)),
      ),
    act: (action) =>
      attemptUntilShown(hasJustEnded, async () => {
        const answer = await actOn(table.match, action);
        if (action === "rematch") return matchLink(answer);
        await update(await getMatch(answer));
      }),
    askHint: (level) =>
      attempt(async () => {
        const { version } = table.match;
        const hint = await askForHint(table.match, level);
        if (table.match.version !== version) return;
        // Before the hint shows, since the player's move would be ignored until this has its answer.
        await update(await getMatch(table.match));
        if (table.match.version !== version) return;
        table.hint = hint;
        announce(view.advice(hint));
        draw();
        root.querySelector(".hint")?.scrollIntoView({ block: "nearest" });
        // So that the advice can be typed in at once.
        if (root.querySelector("[data-focus]")) focusOn(root);
      }),
  };

  /** @param {Match} before */
  function hasJustEnded(before) {
    return Boolean(table.match.result && !before.result);
  }

  /**
   * The long poll may show a change before its own answer comes, and the next press must then count.
   * @param {(before: Match) => boolean} isShown
   * @param {Parameters<Screen["attempt"]>[0]} change
   */
  function attemptUntilShown(isShown, change) {
    /** @type {() => Promise<void>} */
    const shown = () =>
      new Promise((done) => (afterUpdate = (before) => isShown(before) && done()));
    return attempt(() => Promise.race([shown(), change()]));
  }

  /**
   * A move's answer and the long poll bring the same views, in either order. A count of hints or a
   * deadline can change within one version.
   * @param {Match} match
   */
  async function update(match) {
    const before = table.match;
    if (match.version < before.version || signal.aborted) return;
    table.match = match;
    const isNew = match.version > before.version;
    if (isNew) {
      table.hint = undefined;
      clearProblem();
      announceChange(before);
    }
    draw();
    afterUpdate?.(before);
    // Whoever was only waiting can go straight on typing.
    if (isNew && isMyTurn(match) && document.activeElement?.matches("h1, h2")) focusOn(root);
    if (hasJustEnded(before)) loadPurpose().then(draw).then(loadReview);
    await loadRematch();
  }

  /** @param {Match} before */
  function announceChange(before) {
    const { match } = table;
    const news = view.story(match).slice(view.story(before).length);
    // A bot answers before a screen reader could say that it is the bot's turn.
    const isBotsTurn = match.players.some(({ seat, bot }) => bot && seat === match.turn);
    if (!isBotsTurn) news.push(`${headline(match)}.`, view.prompt(match));
    announce(news.join(" "));
  }

  async function loadRematch() {
    const { rematch_id } = table.match;
    if (!rematch_id || table.rematch?.id === rematch_id) return;
    table.rematch = await getSummary(rematch_id);
    draw();
  }

  /** What a daily game or a try at homework comes to. The match can be played without it. */
  async function loadPurpose() {
    const { match } = table;
    try {
      if (match.daily && match.result)
        purpose = await (await import("../practice/daily-result.js")).dailyResult(match);
      if (match.task_id && match.your_seat !== undefined)
        purpose = await (await import("../pupil/task.js")).taskNotice(match.task_id);
    } catch (error) {
      purpose = () => explain(error);
    }
  }

  async function loadReview() {
    try {
      /** @type {Review} */
      const judged = await getReview(table.match);
      review = () => view.review(table.match, judged);
    } catch (error) {
      review = () => [explain(error), button(t.common.tryAgain, loadReview)];
    }
    draw();
  }

  function draw() {
    const { match, hint } = table;
    const hasBegun = match.status === "active" || match.status === "finished";
    const play = () =>
      h(
        "section",
        { class: match.result ? "card over" : "card" },
        prompt(
          isMyTurn(match) ? h("mark", {}, headline(match)) : headline(match),
          view.prompt(match),
          timeLeft(match),
        ),
        view.board(table),
        controls(table, hint && view.advice(hint)),
      );
    const aside = () => [
      h("section", { class: "card" }, view.record(match)),
      card(t.match.howToWin, terms(match), safety(match)),
    ];
    show(
      `${standing(match)} · ${gameName(kind)}`,
      screenHeader(gameName(kind), players(match)),
      purpose?.(),
      hasBegun ? columns("", [play()], aside()) : waitingRoom(table),
      !hasBegun && safety(match),
      match.status === "finished" &&
        h(
          "section",
          { class: "card review" },
          h("h2", {}, t.review.title),
          review?.() ?? h("p", { class: "loading" }, t.review.judging),
        ),
    );
  }

  /** An offer of a rematch changes this match, but its being cancelled or taken up does not. */
  function target() {
    const { match, rematch } = table;
    const awaited = rematch?.status === "waiting" ? rematch : match;
    const isOpen =
      match.status === "finished"
        ? mayHaveRematch(match) && match.players.every(({ bot }) => !bot)
        : match.status !== "cancelled";
    return isOpen && { path: matchPath(awaited), version: awaited.version };
  }

  /** @param {Match} latest */
  function onView(latest) {
    if (latest.id === table.match.id) return update(latest);
    table.rematch = latest;
    draw();
  }

  await Promise.all([loadRematch(), loadPurpose()]);
  draw();
  const reviewed = first.result && loadReview();
  runClocks(root, signal);
  followWhileShown({ signal, target, onView });
  // Back returns to a place that may be in the review.
  if (history.state) await reviewed;
}
