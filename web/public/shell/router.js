// Shows the screen that the URL's fragment names, so that links, reload and Back all work.

import { ApiError } from "../api/http.js";
import { focusOn, h, redraw } from "../ui/dom.js";
import { clearProblem, explain, oneAtATime } from "../ui/feedback.js";
import { currentAddress } from "../ui/navigation.js";
import { actions, button } from "../ui/parts.js";
import { t } from "../words.js";
import { drawMasthead } from "./frame.js";
import { noteMissedFile, reloadIfStale } from "./release.js";
import { routeTo } from "./routes.js";

/** @import { Screen } from "../ui/navigation.js" */

const RETRY_MS = 5000;

let visit = new AbortController();
let root = h("div", {});

async function showScreen() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { path, query } = currentAddress();
  const scrolledTo = history.state?.scrollY;
  const isNewScreen = root.dataset.path !== path;
  if (isNewScreen) startScreen(path);
  clearProblem();
  const masthead = drawMasthead(path);

  const edited = new Set();
  root.addEventListener("input", ({ target }) => edited.add(Object(target).form), { signal });
  let mustReset = !isNewScreen;

  /** @type {Screen["show"]} */
  function show(title, ...content) {
    if (signal.aborted) return;
    document.title = title ? `${title} · crossnine` : "crossnine";
    redraw(root, ...content);
    // A form follows the address, unless the visitor has typed in it since that changed.
    for (const form of mustReset ? root.querySelectorAll("form") : []) {
      if (form.hasAttribute("data-shows-address") && !edited.has(form)) form.reset();
    }
    mustReset = false;
  }

  root.classList.add("loading-screen");
  try {
    const route = routeTo(path);
    if (!route) throw new Error(t.problems.noSuchAddress);
    const { default: screen } = await route.load().catch(missedFile);
    const { ids } = route;
    await screen({ root, id: ids[0], ids, query, signal, show, attempt: oneAtATime(root, signal) });
  } catch (error) {
    show("", deadEnd(error));
  }
  await masthead;
  if (signal.aborted) return;
  root.classList.remove("loading-screen");
  if (isNewScreen && !root.contains(document.activeElement)) focusOn(root);
  if (scrolledTo !== undefined) scrollTo(0, scrolledTo);
}

/**
 * @param {unknown} error a TypeError if a file did not arrive
 * @returns {never}
 */
function missedFile(error) {
  if (!(error instanceof TypeError)) throw error;
  noteMissedFile();
  throw new ApiError(0, {});
}

/** @param {string} path */
function startScreen(path) {
  if (root.isConnected) reloadIfStale();
  root = h("div", { "data-path": path });
  document.querySelector("main")?.replaceChildren(root);
  scrollTo(0, 0);
}

/** @param {unknown} error */
function deadEnd(error) {
  return h(
    "section",
    { class: "card narrow", id: "dead-end" },
    h("h1", {}, t.problems.didNotWork),
    explain(error),
    actions(button(t.nav.home, "#/", "primary"), button(t.common.tryAgain, tryAgain)),
  );
}

async function tryAgain() {
  await reloadIfStale();
  await showScreen();
}

/** A screen that an outage has left incomplete is tried again, unless the visitor is typing. */
function retryAfterOutage() {
  const isTyping = document.activeElement?.matches("input, textarea");
  const isLoading = root.matches(".loading-screen");
  if (root.querySelector("[data-outage]") && !isTyping && !isLoading) tryAgain();
}

export function startRouter() {
  // The browser would scroll back before a screen has its content.
  history.scrollRestoration = "manual";
  const rememberScroll = () => history.replaceState({ scrollY }, "");
  addEventListener("click", rememberScroll, true);
  addEventListener("pagehide", rememberScroll);
  addEventListener("online", retryAfterOutage);
  setInterval(retryAfterOutage, RETRY_MS);
  addEventListener("hashchange", showScreen);
  return showScreen();
}
