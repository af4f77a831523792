// Each game in a picture and a sentence, with the buttons that start it.

import { createMatch, pathOf } from "../api/matches.js";
import { LEGAL, numberGrid } from "../cross-purposes/grid.js";
import { botChoice, gameChoice, optionsOf, prefersPrivate } from "../match/options.js";
import { gameName } from "../match/words.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { link, matchLink } from "../ui/navigation.js";
import { actions } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { Runner } from "../ui/feedback.js" */

const crossPicture = () =>
  numberGrid([2, 3, 4, 6, 9, 12], {
    chain: [
      { number: 4, side: "near" },
      { number: 12, side: "far" },
    ],
    mark: (number) => (12 % number === 0 ? LEGAL : undefined),
  });

const ninePicture = () =>
  h(
    "div",
    { class: "lcd" },
    h("span", { class: "lcd-note" }, `+ 555\n${t.nine.clue(1, 5)}`),
    h("span", { class: "lcd-digits" }, "9-5"),
  );

/**
 * @param {Runner} attempt
 * @param {string} [level] of the bot that is offered first
 */
export function offers(attempt, level) {
  /** @type {(kind: string, rules: string, picture: Element) => HTMLElement} */
  function offer(kind, rules, picture) {
    /** @param {Record<string, string>} values */
    const start = ({ choice, bot, opponent }) =>
      attempt(async () => {
        if (opponent === "friend") return link(`/new${pathOf(kind)}`, { choice });
        return matchLink(
          await createMatch(kind, { ...optionsOf({ choice }), bot, private: prefersPrivate() }),
        );
      });
    return form(
      { class: "card offer", "aria-label": gameName(kind) },
      start,
      h("div", { class: "picture", "aria-hidden": true }, picture),
      h("h2", {}, gameName(kind)),
      h("p", {}, rules),
      h("div", { class: "fields" }, gameChoice(kind), botChoice(level)),
      actions(
        h("button", { class: "button primary", name: "opponent", value: "bot" }, t.home.playBot),
        h("button", { class: "button", name: "opponent", value: "friend" }, t.home.inviteFriend),
      ),
    );
  }
  return h(
    "div",
    { class: "offers" },
    offer("cross_purposes", t.cross.rules, crossPicture()),
    offer("triple_nine", t.nine.inShort, ninePicture()),
  );
}
