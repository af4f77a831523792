// The pupils' sign-in cards, to print and cut out. The server shows a code only once, so this tab
// keeps them until the teacher is done.

import { getClass, newCard, pupilsOf } from "../api/classes.js";
import { listInTab } from "../api/storage.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { actions, backLink, button, card, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { Card } from "../api/classroom-types.js" */

const words = t.cards;

/** @type {(id: string) => ReturnType<typeof listInTab<Card>>} */
const unprinted = (id) => listInTab(`cards of ${id}`);

/** @type {(id: string) => ReturnType<typeof listInTab<{ id: string }>>} */
const awaited = (id) => listInTab(`cards to make for ${id}`);

/**
 * Adds cards to those that are to be printed, and answers with where they are.
 * @param {string} id the class's
 * @param {Card[]} cards
 */
export function cardsLink(id, cards) {
  const others = unprinted(id)
    .read()
    .filter((kept) => !cards.some((card) => card.id === kept.id));
  unprinted(id).write([...others, ...cards]);
  return `#/classes/${id}/cards`;
}

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function cardsScreen({ id, show, attempt }) {
  const [{ name }, pupils] = await Promise.all([getClass(id), pupilsOf(id)]);
  const names = new Map(pupils.map((pupil) => [pupil.id, pupil.name]));
  const cards = unprinted(id)
    .read()
    .filter((card) => names.has(card.id));

  /** @param {{ id: string }[]} chosen */
  const renew = (chosen) =>
    attempt(async () => {
      for (const [place, pupil] of chosen.entries()) {
        awaited(id).write(chosen.slice(place).map(({ id }) => ({ id })));
        try {
          cardsLink(id, [await newCard(id, pupil.id)]);
          awaited(id).write([]);
        } catch (error) {
          if (place === 0) throw error;
          // The earlier pupils' old cards are void, so their new ones must be shown.
          break;
        }
      }
      return `#/classes/${id}/cards`;
    });
  const unseen = pupils.filter(({ last_active_on }) => !last_active_on);
  const renewing = () =>
    card(
      words.noneToPrint,
      h("p", {}, words.shownOnce),
      actions(
        unseen.length > 0 &&
          unseen.length < pupils.length &&
          button(words.forUnseen(unseen.length), () => confirm(words.sureToRenew) && renew(unseen)),
        button(
          words.forAll,
          pupils.length > 0 && (() => confirm(words.sureToRenew) && renew(pupils)),
        ),
      ),
    );
  const done = () =>
    confirm(words.sureToForget) && (unprinted(id).write([]), go(`#/classes/${id}`));
  /** @param {Card} each */
  const printed = (each) =>
    h(
      "li",
      {},
      h("small", { dir: "auto" }, name),
      h("h2", { dir: "auto" }, names.get(each.id)),
      h("p", {}, words.instruction(location.host)),
      h("p", { class: "code" }, each.sign_in_code),
    );
  const printing = () => [
    h(
      "div",
      { class: "callout" },
      h("p", {}, words.printNow),
      actions(
        button(words.print, () => print(), "primary"),
        button(words.done, done),
      ),
    ),
    h("ul", { class: "sign-in-cards" }, cards.map(printed)),
  ];
  const rest = awaited(id)
    .read()
    .filter((pupil) => names.has(pupil.id));
  show(
    words.title,
    backLink(name, `#/classes/${id}`),
    screenHeader(words.title),
    rest.length > 0 &&
      h(
        "div",
        { class: "callout", role: "alert" },
        h("p", {}, words.stillToMake(rest.length)),
        button(words.makeRest, () => renew(rest)),
      ),
    ...(cards.length > 0 ? printing() : [renewing()]),
  );
}
