// What a player and an organiser can do in a tournament.

import { changeProfile, isNameless } from "../api/accounts.js";
import { endRound, finishTournament, setEntered, startRound } from "../api/tournaments.js";
import { h } from "../ui/dom.js";
import { choice, form, input, submit } from "../ui/forms.js";
import { matchLink } from "../ui/navigation.js";
import { actions, button, foldOut, note } from "../ui/parts.js";
import { t } from "../words.js";
import { entrantName, isOver } from "./words.js";

/** @import { Profile } from "../api/types.js" */
/** @import { State } from "./live.js" */
/** @typedef {(change: () => Promise<unknown>) => unknown} Act makes a change, and shows what came of it */

const words = t.tournaments;

/** @type {(state: State, profile: Profile | undefined, act: Act) => HTMLElement | undefined} */
export function entering({ tournament, round }, profile, act) {
  const { id, kind, entered, class_id, you_run } = tournament;
  if (isOver(tournament) || (class_id && you_run)) return undefined;
  const mine = round?.pairings.find(
    ({ players, points }) => !points && players.includes(profile?.id ?? ""),
  );
  if (entered || mine) {
    const withdraw = () => confirm(words.sureToWithdraw) && act(() => setEntered(id, "me", false));
    const hasBye = tournament.unfinished_matches > 0 && round?.byes.includes(profile?.id ?? "");
    return h(
      "div",
      { class: "stack", id: "entered" },
      mine
        ? button(words.toMyMatch, matchLink({ kind, id: mine.match_id }), "primary")
        : h("p", {}, hasBye ? words.yourBye : words.youAreIn),
      entered && !profile?.class_id && actions(button(words.withdraw, withdraw, "quiet")),
    );
  }
  const needsName = isNameless(profile);
  /** @param {Record<string, string>} values */
  const enter = ({ name }) =>
    act(async () => {
      if (name) await changeProfile({ display_name: name });
      await setEntered(id, "me", true);
    });
  return form(
    { class: "stack", id: "enter" },
    enter,
    needsName &&
      input(t.setup.yourName, "name", { required: true, maxlength: 60, autocomplete: "nickname" }),
    needsName && note(words.whoSeesGuest),
    submit(words.enter, you_run ? "" : "primary"),
  );
}

/**
 * @param {State} state
 * @param {Act} act
 * @param {{ id: string, name: string }[]} pupils of its class, since one who was away from the start is in no standings
 */
export function running({ tournament, standings }, act, pupils) {
  if (isOver(tournament)) return undefined;
  const { id, round, unfinished_matches: left } = tournament;
  const end = () => confirm(words.sureToEndRound(left)) && act(() => endRound(tournament));
  const finish = () => confirm(words.sureToFinish) && act(() => finishTournament(tournament));
  const present = standings.filter(({ withdrawn, username }) => username && !withdrawn);
  const away = pupils.filter((pupil) => !present.some(({ id }) => id === pupil.id));
  /** @type {(isIn: boolean, label: string, verb: string) => HTMLElement | false} */
  function move(isIn, label, verb) {
    const names = isIn
      ? away.map(({ id, name }) => [id, name])
      : present.map((player) => [player.id, entrantName(player, tournament)]);
    const send = (/** @type {Record<string, string>} */ { player }) =>
      act(() => setEntered(id, player, isIn));
    return (
      names.length > 0 &&
      form(
        { class: "copy" },
        send,
        choice(label, "player", Object.fromEntries(names)),
        submit(verb, ""),
      )
    );
  }
  return h(
    "div",
    { class: "stack" },
    left > 0 && note(words.stillPlaying(left)),
    actions(
      left > 0
        ? button(words.endRound(round), end)
        : button(words.startRound(round + 1), () => act(() => startRound(tournament)), "primary"),
      button(words.finish, finish, "quiet"),
    ),
    present.length + away.length > 0 &&
      foldOut(
        words.absences,
        move(false, words.whoIsAway, words.takeOut),
        move(true, words.whoIsBack, words.putBack),
      ),
  );
}
