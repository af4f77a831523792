// The class's code for the blackboard, and the pupils as they join.

import { getClass, pupilsOf, setJoining } from "../api/classes.js";
import { countdown, runClocks } from "../match/clocks.js";
import { h } from "../ui/dom.js";
import { keepFresh } from "../ui/live.js";
import { backLink, button, card, screenHeader, tags } from "../ui/parts.js";
import { t } from "../words.js";

const FRESH_FOR_S = 3;

const words = t.joining;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function joinCodeScreen({ root, id, signal, show, attempt }) {
  /** @param {boolean} isOpen */
  const setOpen = (isOpen) =>
    attempt(() => setJoining(id, isOpen).then(() => `#/classes/${id}/join`));

  runClocks(root, signal);
  await keepFresh(FRESH_FOR_S, signal, async () => {
    const [{ name, join_code: code, join_code_expires_at: until }, pupils] = await Promise.all([
      getClass(id),
      pupilsOf(id),
    ]);
    const open = () =>
      h(
        "div",
        { class: "projected join", id: "open" },
        h("h1", {}, words.instruction(location.host)),
        h("p", { class: "code" }, code),
        h("p", {}, words.timeLeft, " ", countdown(until)),
        h("h2", { class: "unseen" }, t.classes.pupilCount(pupils.length)),
        tags(pupils.map(({ name }) => name)),
        button(words.close, () => setOpen(false)),
      );
    const closed = () => [
      screenHeader(words.title),
      card(
        words.isClosed,
        h("p", {}, words.about),
        button(words.open, () => setOpen(true), "primary"),
      ),
    ];
    show(words.title, backLink(name, `#/classes/${id}`), ...(code ? [open()] : closed()));
  });
}
