// A new tournament, for anyone who has its link or for a class.

import { getClass } from "../api/classes.js";
import { createTournament } from "../api/tournaments.js";
import { boardChoice, clockChoice, optionsOf } from "../match/options.js";
import { h } from "../ui/dom.js";
import { duration, quoted } from "../ui/formats.js";
import { checkbox, choice, field, form, input, select, submit } from "../ui/forms.js";
import { redirect } from "../ui/navigation.js";
import { backLink, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

const BREAKS_S = [30, 60, 120, 300];

const words = t.tournaments;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function createScreen(screen) {
  const { query, show, attempt } = screen;
  const taught = query.class ? await getClass(query.class) : undefined;

  /** @param {Record<string, string>} values */
  const create = ({
    name,
    kind,
    choice,
    clock,
    game_count,
    system,
    rounds,
    pause,
    starts_at,
    listed,
  }) =>
    attempt(async () => {
      const isCross = kind === "cross_purposes";
      const { id } = await createTournament(kind, {
        name,
        system,
        class_id: taught?.id,
        listed: Boolean(listed),
        rounds: system === "swiss" && rounds ? Number(rounds) : undefined,
        break_seconds: pause ? Number(pause) : undefined,
        starts_at: starts_at ? new Date(starts_at).toISOString() : undefined,
        match: isCross
          ? { ...optionsOf({ choice, clock }), game_count: Number(game_count) }
          : optionsOf({ clock }),
      });
      redirect(screen, `#/tournaments/${id}`);
    });
  /** @type {[string, string][]} */
  const pauses = BREAKS_S.map((seconds) => [String(seconds), words.afterBreak(duration(seconds))]);

  show(
    words.create,
    taught && backLink(taught.name, `#/classes/${taught.id}`),
    screenHeader(words.create),
    form(
      { class: "card narrow", id: "new-tournament", "aria-label": words.create },
      create,
      taught && note(words.classIsEntered(quoted(taught.name), taught.pupil_count)),
      input(words.name, "name", { required: true, maxlength: 60 }),
      choice(t.common.game, "kind", t.games),
      h(
        "div",
        { class: "fields only-cross" },
        boardChoice(),
        choice(words.gameCount, "game_count", { 1: t.terms.games(1), 2: t.terms.games(2) }, "2"),
      ),
      clockChoice("5+3"),
      choice(words.system, "system", words.systems),
      h(
        "div",
        { class: "only-swiss" },
        input(words.rounds, "rounds", { type: "number", min: 1, max: 30 }),
      ),
      input(words.startsAt, "starts_at", { type: "datetime-local" }),
      field(words.laterRounds, select("pause", [["", words.whenISay], ...pauses])),
      !taught && checkbox(words.listIt, "listed"),
      submit(words.createIt),
    ),
  );
}
