// A new match against a person: whom, under what name, and on what terms.

import { changeProfile, isNameless, myProfile } from "../api/accounts.js";
import { pupilsOf } from "../api/classes.js";
import { createMatch } from "../api/matches.js";
import { h } from "../ui/dom.js";
import { checkbox, form, input, openChoice, submit } from "../ui/forms.js";
import { matchLink, redirect } from "../ui/navigation.js";
import { note, screenHeader } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { clockChoice, gameChoice, optionsOf, prefersPrivate } from "./options.js";

const words = t.setup;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function setupScreen(screen) {
  const { id, query, show, attempt } = screen;
  const kind = id.replaceAll("-", "_");
  const game = entry(t.games, kind);
  if (!game) throw new Error(t.problems.noSuchAddress);
  const profile = await myProfile();
  const classmates =
    profile?.class_id && (await pupilsOf(profile.class_id)).filter(({ id }) => id !== profile.id);
  const needsName = isNameless(profile);

  /** @param {Record<string, string>} values */
  const create = (values) =>
    attempt(async () => {
      if (needsName) await changeProfile({ display_name: values.name });
      const opponent = values.opponent.trim().replace(/^@/, "") || undefined;
      const options = {
        ...optionsOf(values),
        opponent,
        hints: "hints" in values,
        private: "private" in values,
      };
      redirect(screen, matchLink(await createMatch(kind, options)));
    });
  const chosen = gameChoice(kind);
  for (const option of chosen.querySelectorAll("option"))
    if (query.choice) option.defaultSelected = option.value === query.choice;

  show(
    words.title,
    screenHeader(game),
    form(
      { class: "card narrow", "aria-label": words.title },
      create,
      h("h2", {}, words.title),
      needsName &&
        input(words.yourName, "name", { required: true, maxlength: 60, autocomplete: "nickname" }),
      needsName && note(t.account.whoSeesGuest),
      classmates
        ? openChoice(
            words.classmate,
            "opponent",
            Object.fromEntries(classmates.map(({ id, name }) => [id, name])),
          )
        : input(words.opponent, "opponent", { autocapitalize: "none" }),
      !classmates && note(words.aboutOpponent),
      chosen,
      clockChoice(),
      checkbox(words.hints, "hints", true),
      !classmates && checkbox(words.private, "private", prefersPrivate()),
      submit(words.invite),
    ),
  );
}
