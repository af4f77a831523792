// Any position of Cross Purposes: stepping through it with the solver.

import { exploreCrossPurposes } from "../api/history.js";
import { createMatch } from "../api/matches.js";
import { publishPuzzle } from "../api/practice.js";
import { findLongestChain, findStrategy, numbersOf, solveCrossPurposes } from "../api/solvers.js";
import { prefersPrivate } from "../match/options.js";
import { h } from "../ui/dom.js";
import { announce, explain } from "../ui/feedback.js";
import { figure } from "../ui/formats.js";
import { form, input, submit } from "../ui/forms.js";
import { analysisLink, gameTabs, go, link, matchLink, reviewLink } from "../ui/navigation.js";
import { actions, button, card, columns, foldOut, note, prompt } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { adviceOn, winnersMoves } from "./advice.js";
import { LARGEST_GRID, lineView, movesView, verdict } from "./findings.js";
import { readPosition } from "./notation.js";
import { pairsView } from "./pairs.js";
import { playedMoves } from "./played.js";
import { positionForm, question } from "./position-form.js";
import { describeBoard } from "./writing.js";

/** @import { Findings } from "./findings.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Query, Screen } from "../ui/navigation.js" */

const KIND = "cross_purposes";
const LONGEST_EXPLORED = 99;
const EXAMPLE = "2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 20, 21, 35";

const words = t.analysis;

/**
 * The pictures of a position, by their name in the address.
 * @type {Record<string, [title: string, draw: (findings: Findings) => Promise<Child[]>]>}
 */
const VIEWS = {
  "": [words.bestLine, async (findings) => lineView(findings)],
  pairs: [words.pairs, async (found) => pairsView(found, await findStrategy(found.position))],
  chain: [
    words.longestChain,
    async (found) => lineView(found, await findLongestChain(found.position)),
  ],
};

/** @param {Screen} screen */
export default async function analysisScreen({ query: asked, show, attempt }) {
  /** @type {Query} */
  const query = { board: EXAMPLE, ...asked };
  /** @param {Query} changes */
  const linkTo = (changes) => analysisLink(KIND, { ...query, ...changes });
  /** @param {Child[]} content */
  const showWithForm = (...content) =>
    show(
      `${t.nav.analyse} · ${t.games[KIND]}`,
      gameTabs(t.nav.analyse, KIND, analysisLink),
      query.first && h("p", { class: "callout" }, t.typed.enteringSecond),
      positionForm(query, (values) => go(linkTo(values))),
      ...content,
    );

  try {
    const position = readPosition(query);
    const solution = await solveCrossPurposes(position, LARGEST_GRID);
    const findings = { position, solution, numbers: await numbersOf(position) };
    /** @param {number} number */
    const after = (number) => linkTo({ crossed: [...position.crossed, number].join(", ") });
    /** @param {number} number */
    const pick = (number) =>
      attempt(async () => {
        const isListed = solution.moves.some((move) => move.number === number);
        // The solver's refusal says why any other cannot be played.
        if (!isListed)
          await solveCrossPurposes({ ...position, crossed: [...position.crossed, number] }, 1);
        return after(number);
      });
    const isSmall = findings.numbers.length <= LARGEST_GRID;
    const [picture, played] = await Promise.all([
      pictureCard(findings, isSmall ? query.show : "", isSmall ? linkTo : undefined),
      isSmall &&
        position.crossed.length <= LONGEST_EXPLORED &&
        exploreCrossPurposes(position).then(
          (explorer) => playedMoves(explorer.moves, after),
          explain,
        ),
    ]);
    const moves = h(
      "section",
      { class: "card" },
      prompt(verdict(solution), adviceOn(solution)),
      movesView(findings, pick),
      waysOn(findings, query, attempt),
      isSmall && publishing(findings, attempt),
    );
    const read = words.read(
      describeBoard(position),
      position.crossed.map((number) => figure(number)).join(" → "),
    );
    showWithForm(
      h("p", { class: "read" }, read),
      columns(
        "even",
        [moves],
        [
          picture,
          played && card(words.played, played, h("a", { href: "#/openings" }, t.openings.title)),
        ],
      ),
    );
    announce(`${read} ${verdict(solution)}. ${adviceOn(solution)}`);
  } catch (error) {
    showWithForm(question(error, query, linkTo));
  }
}

/**
 * @param {Findings} findings
 * @param {string | undefined} shown
 * @param {(changes: Query) => string} [linkTo] absent if there is no other picture
 */
async function pictureCard(findings, shown = "", linkTo = undefined) {
  const [title, draw] = entry(VIEWS, shown) ?? VIEWS[""];
  const others = Object.entries(VIEWS).filter(([, [other]]) => other !== title);
  return card(
    title,
    h("div", { class: "stack", id: `view-${shown}` }, await draw(findings).catch(explain)),
    linkTo && actions(...others.map(([show, [other]]) => button(other, linkTo({ show })))),
  );
}

/**
 * @param {Findings} findings
 * @param {Query} query
 * @param {Screen["attempt"]} attempt
 */
function waysOn({ position, numbers, solution }, query, attempt) {
  const { crossed } = position;
  const isSmall = numbers.length <= LARGEST_GRID;
  const takeBack = () =>
    go(analysisLink(KIND, { ...query, crossed: crossed.slice(0, -1).join(", ") }));
  const playOn = () =>
    attempt(async () =>
      matchLink(
        await createMatch(KIND, { ...position, bot: "perfect", private: prefersPrivate() }),
      ),
    );
  return actions(
    button(t.common.takeBack, crossed.length > 0 && takeBack),
    isSmall && solution.legal_move_count > 0 && button(words.playOn, playOn),
    isSmall && crossed.length > 0 && button(t.typed.review, reviewLink(KIND, query)),
  );
}

/**
 * @param {Findings} findings
 * @param {Screen["attempt"]} attempt
 */
function publishing({ position, solution: { outcome, plies } }, attempt) {
  if (outcome !== "win" || !plies) return undefined;
  /** @param {Query} values */
  const publish = ({ title = "" }) =>
    attempt(async () =>
      link(`/puzzles/${(await publishPuzzle({ ...position, plies, title })).id}`, {
        published: "1",
      }),
    );
  return foldOut(
    words.publishing,
    form(
      { class: "stack" },
      publish,
      note(words.aboutPublishing(winnersMoves(plies))),
      input(words.puzzleTitle, "title", { maxlength: 80 }),
      submit(words.publish),
    ),
  );
}
