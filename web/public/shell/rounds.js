// Taking a player to their match when a round starts, wherever on the page they are.

import { serverTime } from "../api/clock.js";
import { listen, myMatchChanges } from "../api/events.js";
import { currentToken, session } from "../api/session.js";
import { tab } from "../api/storage.js";
import { announce } from "../ui/feedback.js";
import { go, matchLink } from "../ui/navigation.js";
import { t } from "../words.js";

/** @import { Summary } from "../api/types.js" */

/** Outside a class, an older match is only listed, since the visitor may have come for something else. */
const JUST_STARTED_MS = 60_000;

let listening = new AbortController();

/** Only a tab that is on show holds a stream, since a browser opens just six connections to a host. */
function listenIfShown() {
  listening.abort();
  listening = new AbortController();
  const token = currentToken();
  if (token && !document.hidden) listen(token, listening.signal);
}

/** @param {Summary} match */
function takeTo(match) {
  const hasJustStarted = serverTime() - Date.parse(match.created_at) < JUST_STARTED_MS;
  const isNew =
    match.tournament_id && match.status === "active" && !tab.get(`taken to ${match.id}`);
  if (!isNew || !(hasJustStarted || match.class_id)) return;
  tab.set(`taken to ${match.id}`, true);
  // Leaving a match whose clock runs could lose it.
  if (document.querySelector("[data-my-clock]") || location.hash === matchLink(match)) return;
  announce(t.tournaments.roundStarts(match.round ?? 1));
  go(matchLink(match));
}

export function followRounds() {
  myMatchChanges.addEventListener("match", (event) =>
    takeTo(/** @type {CustomEvent} */ (event).detail),
  );
  session.addEventListener("change", listenIfShown);
  document.addEventListener("visibilitychange", listenIfShown);
  listenIfShown();
}
