// Installing the page, and leaving a release that the server no longer has.

let hasMissedFile = false;

/** A browser does not try again for a script that failed to load, so that takes a reload. */
export function noteMissedFile() {
  hasMissedFile = true;
}

/** The server has this file only for as long as it has this release. */
export async function reloadIfStale() {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => undefined,
  );
  if (answer?.status === 404 || (answer?.ok && hasMissedFile)) location.reload();
}

export async function install() {
  document.addEventListener("visibilitychange", () => document.hidden || reloadIfStale());
  // There is none over plain HTTP.
  if (!("serviceWorker" in navigator)) return;
  const address = "/service-worker.js";
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
    createScriptURL: () => address,
  });
  const registering = navigator.serviceWorker.register(policy?.createScriptURL("") ?? address);
  if (!(await registering.catch(() => undefined))) return;
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  active?.postMessage(loaded.filter((url) => url.startsWith(`${location.origin}/assets/`)));
}
