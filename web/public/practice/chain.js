// The game played alone: as long a chain as one can make, with take-back.

import { extendChain, judgeChain, myBestChain } from "../api/practice.js";
import { numbersOf } from "../api/solvers.js";
import { movesOfTask } from "../api/storage.js";
import { alone, BEST, chainList, given, LEGAL, numberGrid } from "../cross-purposes/grid.js";
import { readPosition } from "../cross-purposes/notation.js";
import { boardWords } from "../cross-purposes/writing.js";
import { CHAIN_SIZES } from "../match/options.js";
import { notice } from "../pupil/task.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/feedback.js";
import { figure } from "../ui/formats.js";
import { choices, field, select } from "../ui/forms.js";
import { go, link } from "../ui/navigation.js";
import { actions, button, card, columns, note, prompt, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { ChainProgress } from "../api/types.js" */

const words = t.chain;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function chainScreen({ query: asked, signal, show, attempt }) {
  /** @type {typeof asked} */
  const query = { board: "1-20", ...asked };
  const { task, goal } = query;
  const board = readPosition(query);
  let chain = task ? movesOfTask(task).read() : (query.chain?.match(/\d+/g)?.map(Number) ?? []);
  // Only a click counts, and never a link that has someone else's chain.
  const [numbers, judged, best] = await Promise.all([
    numbersOf(board),
    judgeChain({ ...board, chain }),
    myBestChain(board),
  ]);
  /** @type {ChainProgress} */
  let progress = { ...judged, my_best: best };

  /** @type {(wanted: number[], hint?: boolean) => Promise<void>} */
  const change = (wanted, hint = false) =>
    attempt(async () => {
      const isTry = wanted.length > 0 || hint;
      const next = await extendChain({
        ...board,
        chain: wanted,
        task_id: isTry ? task : undefined,
        hint,
      });
      if (signal.aborted) return;
      const lost = wanted.length > chain.length ? progress.best_from_here - next.best_from_here : 0;
      [chain, progress] = [wanted, next];
      if (task) movesOfTask(task).write(chain);
      else
        history.replaceState(history.state, "", link("/chain", { ...query, chain: chain.join() }));
      announce(
        `${words.length(chain.length)}. ${draw(next.proven ? lost : 0, hint ? next.best_move : undefined)}`,
      );
    });

  /**
   * Answers with the advice that it shows.
   * @param {number} lost how much shorter the last link has made the best chain
   * @param {number} [hinted]
   */
  function draw(lost, hinted) {
    const { legal_moves, longest, best_from_here, proven, my_best = 0 } = progress;
    const last = chain.at(-1) ?? board.crossed.at(-1);
    const links = [...given(board.crossed), ...alone(chain)];
    const isOver = legal_moves.length === 0;
    const advice = hinted
      ? words.tryThis(hinted)
      : isOver
        ? proven && chain.length === longest
          ? words.longestThereIs
          : words.stuck
        : [lost > 0 && words.costs(last ?? 0, lost), last ? t.cross.crossAfter(last) : words.start]
            .filter(Boolean)
            .join(" ");
    /** @type {[string, number][]} */
    const scores = [
      [proven ? words.reachable : words.reachableAtLeast, best_from_here],
      [words.myBest, my_best],
      [proven ? words.longest : words.longestFound, longest],
    ];
    const play = h(
      "section",
      { class: "card" },
      prompt(words.length(chain.length), advice),
      h(
        "dl",
        { class: "scores" },
        scores.map(([label, score]) =>
          h("div", {}, h("dt", {}, label), h("dd", {}, figure(score))),
        ),
      ),
      numberGrid(numbers, {
        chain: links,
        mark: (number) =>
          number === hinted ? BEST : legal_moves.includes(number) ? LEGAL : undefined,
        pick: (number) => change([...chain, number]),
      }),
      actions(
        takeBack(chain.length > 0 && (() => change(chain.slice(0, -1)))),
        button(words.hint, !isOver && (() => change(chain, true))),
        button(words.restart, chain.length > 0 && (() => change([])), "quiet"),
      ),
      task && note(t.homework.hintIsSeen),
    );
    show(
      words.title,
      screenHeader(
        words.title,
        task ? undefined : sizeChoice(query.board ?? "", boardWords(board)),
      ),
      task &&
        notice(t.homework.makeChain(Number(goal), boardWords(board)), chain.length >= Number(goal)),
      columns(
        "",
        [play],
        [
          card(
            t.cross.chain,
            links.length > 0 && chainList(links, t.cross.chain),
            note(words.rules),
          ),
        ],
      ),
    );
    return advice;
  }
  draw(0);
}

/** @param {false | (() => unknown)} action */
function takeBack(action) {
  const control = button(t.common.takeBack, action);
  control.toggleAttribute("data-repeats");
  return control;
}

/** @type {(written: string, name: string) => HTMLElement} */
function sizeChoice(written, name) {
  const boards = new Map([
    ...CHAIN_SIZES.map((size) => /** @type {const} */ ([`1-${size}`, t.boards.upTo(size)])),
    [written, name],
  ]);
  return choices(
    t.setup.board,
    (values) => go(link("/chain", values)),
    field(t.setup.board, select("board", [...boards], written)),
  );
}
