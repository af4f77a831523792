// What surrounds every screen: five places to go, or for a pupil only the way home and out.

import { me } from "../api/accounts.js";
import { device } from "../api/storage.js";
import { h, redraw } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { currentAddress } from "../ui/navigation.js";
import { button } from "../ui/parts.js";
import { language, LANGUAGES, t } from "../words.js";
import { notePupil, signPupilOut } from "./leaving.js";

/**
 * Each has the first parts of its screens' paths. Those with a label are its pages, and the first
 * is where it opens.
 * @type {[name: "play" | "practise" | "compete" | "teach" | "me", parts: Record<string, string>][]}
 */
const SECTIONS = [
  ["play", { "": "", code: "", new: "", invite: "", "cross-purposes": "", "triple-nine": "" }],
  [
    "practise",
    {
      practice: t.nav.exercises,
      analyse: t.nav.analyse,
      puzzles: "",
      chain: "",
      daily: "",
      review: "",
    },
  ],
  ["compete", { tournaments: t.nav.tournaments, leaderboard: t.nav.leaders }],
  ["teach", { classes: "", homework: "" }],
  [
    "me",
    {
      matches: t.nav.matches,
      openings: t.nav.openings,
      account: t.nav.account,
      security: t.nav.security,
    },
  ],
];

export function drawFrame() {
  document.documentElement.lang = language;
  document.getElementById("waiting")?.append(t.problems.waiting);
  document.querySelector("footer")?.append(h("a", { href: "/docs/" }, t.nav.apiDocs));
}

/** @param {string} path */
export async function drawMasthead(path) {
  const isPupil = Boolean((await me().catch(() => undefined))?.class_id);
  const masthead = document.querySelector(".masthead");
  if (!masthead || currentAddress().path !== path) return;
  if (isPupil) notePupil();
  const part = path.split("/")[1] ?? "";
  const isForPupils = isPupil || part === "code";
  document.body.classList.toggle("for-pupils", isForPupils);
  const logo = h("img", { src: new URL("../icons/icon.svg", import.meta.url).href, alt: "" });
  redraw(
    masthead,
    isPupil
      ? h("a", { class: "button", href: "#/" }, icon("home"), t.nav.home)
      : h("a", { class: "brand", href: "#/" }, logo, "crossnine"),
    !isForPupils && sections(part),
    h(
      "div",
      { class: "tools" },
      languageSwitch(),
      isPupil && button(t.common.signOut, signPupilOut),
    ),
    !isForPupils && pages(part),
  );
}

/** @param {string} part */
function sections(part) {
  const links = SECTIONS.map(([name, parts]) => {
    const props = {
      href: `#/${Object.keys(parts)[0]}`,
      "aria-current": Object.hasOwn(parts, part) && "true",
    };
    return h("a", props, icon(name), t.nav[name]);
  });
  return h("nav", { class: "sections", "aria-label": t.nav.main }, links);
}

/** @param {string} part */
function pages(part) {
  const [name, parts] = SECTIONS.find(([, parts]) => Object.hasOwn(parts, part)) ?? SECTIONS[0];
  const links = Object.entries(parts).flatMap(([page, label]) =>
    label ? [h("a", { href: `#/${page}`, "aria-current": page === part && "page" }, label)] : [],
  );
  return links.length > 0 && h("nav", { class: "pages", "aria-label": t.nav[name] }, links);
}

function languageSwitch() {
  /** @type {(code: string) => [string, string]} */
  const named = (code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [code, name.charAt(0).toLocaleUpperCase(code) + name.slice(1)];
  };
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  function onchange({ currentTarget }) {
    device.set("language", currentTarget.value);
    location.reload();
  }
  return select("language", LANGUAGES.map(named), language, {
    "aria-label": t.nav.language,
    onchange,
  });
}
