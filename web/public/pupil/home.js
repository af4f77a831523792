// A pupil's first screen, with only what is theirs: the match that waits, the homework, practice.

import { assignmentsOf } from "../api/classes.js";
import { myMatches } from "../api/history.js";
import { tab } from "../api/storage.js";
import { listTournaments } from "../api/tournaments.js";
import { offers } from "../home/offers.js";
import { matchTitle } from "../match/list.js";
import { isMyTurn, standing } from "../match/words.js";
import { exerciseTiles, todaysTiles } from "../practice/today.js";
import { progressOf } from "../tournaments/words.js";
import { h } from "../ui/dom.js";
import { dayOf } from "../ui/formats.js";
import { keepFresh } from "../ui/live.js";
import { go, matchLink } from "../ui/navigation.js";
import { button, card, foldOut, note, screenHeader, tile, tiles } from "../ui/parts.js";
import { t } from "../words.js";
import { taskTile } from "./task.js";

/** @import { Assignment, Tournament } from "../api/classroom-types.js" */
/** @import { Profile, Summary } from "../api/types.js" */
/** @import { Screen } from "../ui/navigation.js" */

/** Homework that the teacher sets in the lesson appears within this long. Any sooner, and a school
 * behind one address would near its rate limit. */
const FRESH_FOR_S = 15;
const RECENT_MS = 14 * 86_400_000;

const words = t.pupil;

/**
 * @param {Screen} screen
 * @param {Profile} pupil
 */
export async function pupilsHome({ signal, show, attempt }, { display_name = "", class_id = "" }) {
  const header = () => screenHeader(words.hello(display_name));
  const code = tab.get("new code");
  if (code) return show("", header(), newCode(code));

  await keepFresh(FRESH_FOR_S, signal, async () => {
    const [active, waiting, tournaments, assignments, today] = await Promise.all([
      myMatches({ status: "active" }),
      myMatches({ status: "waiting" }),
      listTournaments(),
      assignmentsOf(class_id),
      // They are refused on a device whose date is far off.
      todaysTiles(exerciseTiles).catch(() => tiles(t.nav.practise, exerciseTiles())),
    ]);
    const matches = [...waiting.items, ...active.items].filter(
      ({ task_id, daily }) => !task_id && !daily,
    );
    const now = [
      ...matches
        .toSorted((a, b) => Number(isBots(a)) - Number(isBots(b)))
        .slice(0, 4)
        .map(matchTile),
      ...tournaments.filter(isOn).map(tournamentTile),
    ];

    /** @param {Assignment} assignment */
    const homework = ({ title, due_at, tasks }) =>
      tiles(
        title,
        tasks.map((task) => taskTile(task, active.items, attempt)),
        due_at && note(t.homework.due(dayOf(due_at, "full"))),
      );
    const current = assignments.filter((assignment, place) => place === 0 || isOpen(assignment));
    const earlier = assignments.filter((assignment) => !current.includes(assignment));
    show(
      "",
      header(),
      now.length > 0 && tiles(words.now, now),
      h(
        "div",
        { class: "column" },
        current.map(homework),
        earlier.length > 0 && foldOut(words.earlier, ...earlier.map(homework)),
      ),
      today,
      offers(attempt, "easy"),
    );
  });
}

/** @param {string} code */
function newCode(code) {
  const done = () => (tab.set("new code", undefined), go("#/"));
  return card(
    words.yourCode,
    h("p", { class: "code large" }, code),
    h("p", {}, words.writeCodeDown),
    button(words.written, done, "primary"),
  );
}

/** @param {Summary} match */
const isBots = ({ players }) => players.some(({ bot }) => bot);

/** @param {Tournament} tournament */
const isOn = ({ class_id, status }) => class_id && (status === "open" || status === "running");

/** @param {Assignment} assignment */
const isOpen = ({ due_at, tasks }) =>
  tasks.some(({ mark }) => mark?.status !== "done") &&
  (!due_at || Date.now() - Date.parse(due_at) < RECENT_MS);

/** @param {Summary} match */
function matchTile(match) {
  const needsMe = isMyTurn(match) || match.your_seat === undefined;
  return tile({
    picture: "play",
    title: standing(match),
    text: matchTitle(match),
    action: matchLink(match),
    state: needsMe && !isBots(match) ? "urgent" : "",
  });
}

/** @param {Tournament} tournament */
const tournamentTile = (tournament) =>
  tile({
    picture: "compete",
    title: tournament.name ?? t.tournaments.unnamed,
    text: progressOf(tournament),
    action: `#/tournaments/${tournament.id}`,
  });
