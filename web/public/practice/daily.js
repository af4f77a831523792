// The way into today's Triple Nine, which is then an ordinary match.

import { beginDailyGame, getDailyGame } from "../api/practice.js";
import { h } from "../ui/dom.js";
import { dateInWords, today } from "../ui/formats.js";
import { matchLink, redirect } from "../ui/navigation.js";
import { button, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function dailyScreen(screen) {
  const { match_id: id } = await getDailyGame(today());
  if (id) return redirect(screen, matchLink({ kind: "triple_nine", id }));
  const begin = () =>
    screen.attempt(async () => redirect(screen, matchLink(await beginDailyGame(today()))));
  screen.show(
    t.daily.title,
    screenHeader(t.daily.title),
    h(
      "section",
      { class: "card narrow" },
      h("h2", {}, dateInWords(today(), "full")),
      h("p", {}, t.nine.inShort),
      h("p", {}, t.daily.about),
      button(t.daily.begin, begin, "primary"),
    ),
  );
}
