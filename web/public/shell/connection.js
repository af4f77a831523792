// Saying so when the device is offline, or the server has gone quiet.

import { server } from "../api/http.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../words.js";
import { reloadIfStale } from "./release.js";

let isLost = false;

function draw() {
  const place = document.getElementById("connection");
  const text = navigator.onLine ? isLost && t.problems.reconnecting : t.problems.offline;
  if (place) redraw(place, text && h("p", { class: "banner" }, text));
}

export function watchConnection() {
  server.addEventListener("lost", () => {
    isLost = true;
    draw();
  });
  server.addEventListener("answer", () => {
    // An upgrade stops the server, so it may have been one.
    if (isLost && !document.activeElement?.matches("input, textarea")) reloadIfStale();
    isLost = false;
    draw();
  });
  addEventListener("online", draw);
  addEventListener("offline", draw);
  draw();
}
