// Starts the page.

import { onProofNeeded } from "./api/session.js";
import { watchConnection } from "./shell/connection.js";
import { drawFrame } from "./shell/frame.js";
import { leaveWithPupil } from "./shell/leaving.js";
import { install } from "./shell/release.js";
import { followRounds } from "./shell/rounds.js";
import { startRouter } from "./shell/router.js";
import { clearProblemsWhenOver } from "./ui/feedback.js";
import { ignoreRepeats } from "./ui/repeats.js";

onProofNeeded(async (prove) => (await import("./account/proof.js")).askForPassword(prove));
ignoreRepeats();
clearProblemsWhenOver();
drawFrame();
watchConnection();
leaveWithPupil();
await startRouter();
followRounds();
install();
