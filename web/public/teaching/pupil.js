// One pupil: their matches, and looking after their account.

import { changePupil, erasePupil, myClasses, newCard, pupilsOf } from "../api/classes.js";
import { findMatches } from "../api/history.js";
import { hasReason } from "../api/http.js";
import { matchList } from "../match/list.js";
import { saveAnswer } from "../ui/download.js";
import { saveAndGo } from "../ui/feedback.js";
import { quoted } from "../ui/formats.js";
import { form, input, openChoice, submit } from "../ui/forms.js";
import { actions, backLink, button, card, columns, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { cardsLink } from "./cards.js";

const words = t.classes;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function pupilScreen({ ids: [id, pupilId], show, attempt }) {
  const [classes, pupils] = await Promise.all([myClasses(), pupilsOf(id)]);
  const pupil = pupils.find((each) => each.id === pupilId);
  if (!pupil) throw new Error(t.problems.reasons.no_such_player);
  const { items } = await findMatches({ class_id: id, player: pupilId, limit: 30 });
  const [toClass, name] = [`#/classes/${id}`, quoted(pupil.name)];

  /** @type {(change: () => Promise<unknown>, next: string) => unknown} */
  const act = (change, next) => saveAndGo(attempt, () => change().catch(inTeachersWords), next);
  const renew = () =>
    confirm(t.cards.sureToRenew) &&
    attempt(async () => cardsLink(id, [await newCard(id, pupilId)]));
  const save = () =>
    attempt(() => saveAnswer(`/classes/${id}/pupils/${pupilId}/export`, pupil.name));
  const erase = () =>
    confirm(words.sureToErase(name)) && act(() => erasePupil(id, pupilId), toClass);
  const others = classes.filter((other) => other.id !== id).map(({ id, name }) => [id, name]);

  const account = card(
    t.nav.account,
    form(
      { class: "copy" },
      (body) => act(() => changePupil(id, pupilId, body), location.hash),
      input(words.pupilsName, "name", { value: pupil.name, required: true, maxlength: 60 }),
      submit(t.common.save, ""),
    ),
    others.length > 0 &&
      form(
        { class: "copy" },
        (body) =>
          confirm(words.sureToMove(name)) && act(() => changePupil(id, pupilId, body), toClass),
        openChoice(words.moveTo, "class_id", Object.fromEntries(others)),
        submit(words.move, ""),
      ),
    actions(
      button(t.cards.forOne, renew),
      button(words.export, save),
      button(words.erasePupil, erase, "quiet"),
    ),
  );
  show(
    words.pupil,
    backLink(words.toClass, toClass),
    screenHeader(pupil.name),
    columns(
      "even",
      [card(t.nav.matches, items.length > 0 ? matchList(items) : note(words.noMatches))],
      [account],
    ),
  );
}

/**
 * The API's field has the sentence for a child who is joining.
 * @param {unknown} error
 */
function inTeachersWords(error) {
  throw hasReason(error, "repeated") ? new Error(t.problems.ofField["names.repeated"]) : error;
}
