// Leaving nothing of a pupil on a shared device.

import { leaveDevice } from "../api/accounts.js";
import { session } from "../api/session.js";
import { device, tab } from "../api/storage.js";

let isPupil = Boolean(device.get("pupil"));

/** Once their token has lapsed, the server no longer says whose it was. */
export function notePupil() {
  isPupil = true;
  device.set("pupil", true);
}

export async function signPupilOut() {
  document.querySelector("main")?.replaceChildren();
  await leaveDevice();
  startAnew();
}

/** The page is loaded anew, so that the next child finds nothing in its memory either. */
function startAnew() {
  tab.clear();
  history.replaceState(null, "", "/#/code");
  location.reload();
}

export function leaveWithPupil() {
  session.addEventListener("refused", () => device.get("pupil") && signPupilOut());
  // Another tab has cleared the storage, as signing out does.
  addEventListener("storage", ({ key }) => key === null && isPupil && startAnew());
}
