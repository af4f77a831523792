// The first screen: what waits for the visitor, what is left to do today, and a new game in one click.

import { me } from "../api/accounts.js";
import { myMatches } from "../api/history.js";
import { currentToken } from "../api/session.js";
import { matchList } from "../match/list.js";
import { todaysTiles } from "../practice/today.js";
import { codeForm } from "../pupil/code-form.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/feedback.js";
import { keepFresh } from "../ui/live.js";
import { button, card } from "../ui/parts.js";
import { t } from "../words.js";
import { offers } from "./offers.js";

const MOST_IN_INBOX = 5;
const FRESH_FOR_S = 30;

const words = t.home;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function homeScreen(screen) {
  const { signal, show, attempt } = screen;
  const profile = await me().catch(() => undefined);
  if (profile?.class_id) return (await import("../pupil/home.js")).pupilsHome(screen, profile);

  // All is awaited, since arriving late a part would move the buttons under the visitor's finger.
  await keepFresh(FRESH_FOR_S, signal, async () => {
    const [waiting, today] = await Promise.all([
      inbox().catch(trouble),
      todaysTiles().catch(trouble),
    ]);
    show(
      "",
      h(
        "div",
        { class: "columns" },
        h(
          "header",
          { class: "hero" },
          h("h1", {}, h("mark", {}, words.title)),
          h("p", {}, words.about),
        ),
        h("div", { class: "card" }, codeForm(attempt, words.codeLabel)),
      ),
      waiting,
      today,
      offers(attempt),
      card(words.forTeachers, h("p", {}, words.aboutTeaching), button(words.teach, "#/classes")),
    );
  });
}

/** @param {unknown} error */
const trouble = (error) => h("div", { class: "callout" }, explain(error));

async function inbox() {
  if (!currentToken()) return undefined;
  const { items, next_cursor } = await myMatches({ needs_me: true, limit: MOST_IN_INBOX });
  const more = next_cursor && h("a", { href: "#/matches?show=needs_me" }, words.allWaiting);
  return items.length > 0 && card(words.waiting, matchList(items), more);
}
