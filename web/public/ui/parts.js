// The pieces that screens are made of.

import { t } from "../words.js";
import { h } from "./dom.js";
import { announce } from "./feedback.js";
import { field } from "./forms.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/** @type {(...content: Child[]) => HTMLElement} */
export const note = (...content) => h("p", { class: "note" }, content);

/** @type {(...texts: (string | false)[]) => HTMLElement} */
export const sentences = (...texts) => h("p", {}, texts.filter(Boolean).join(" "));

/** @type {(...buttons: (Child | Child[])[]) => HTMLElement} */
export const actions = (...buttons) => h("div", { class: "actions" }, ...buttons);

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
export const card = (title, ...content) =>
  h("section", { class: "card" }, h("h2", {}, title), ...content);

/** @type {(style: "" | "even" | "side-first", ...sides: Child[][]) => HTMLElement} */
export const columns = (style, ...sides) =>
  h(
    "div",
    { class: `columns ${style}` },
    sides.map((side) => h("div", { class: "column" }, side)),
  );

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const foldOut = (title, ...content) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, content));

/** @type {(title: string, ...beside: Child[]) => HTMLElement} */
export const screenHeader = (title, ...beside) =>
  h("header", { class: "screen-header" }, h("h1", { dir: "auto" }, title), beside);

/** @type {(label: string, href: string) => HTMLElement} */
export const backLink = (label, href) => h("a", { class: "back", href }, h("bdi", {}, label));

/** @type {(heading: Child, ...lines: Child[]) => HTMLElement} */
export const prompt = (heading, ...lines) =>
  h("header", { class: "prompt" }, h("h2", {}, heading), h("p", {}, lines));

/**
 * @param {string} label
 * @param {string | false | (() => unknown)} action an address, a function, or false for not now
 * @param {"" | "primary" | "quiet"} [style]
 * @param {string} [fullLabel] for a screen reader, where several buttons have one label
 */
export function button(label, action, style = "", fullLabel = undefined) {
  const props = { class: `button ${style}`, "aria-label": fullLabel };
  if (typeof action === "string") return h("a", { ...props, href: action }, label);
  // Not `disabled`, which would throw the focus away.
  return h(
    "button",
    { ...props, type: "button", "aria-disabled": !action, onclick: action },
    label,
  );
}

/**
 * @param {Child[]} columns
 * @param {(Child | Child[])[][]} rows each led by its heading
 */
export function table(columns, rows) {
  const headings = columns.map((name) => h("th", { scope: "col" }, name));
  const body = rows.map(([first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body));
}

/**
 * For a table that may be wider than the screen.
 * @type {(label: string, content: Child) => HTMLElement}
 */
export const scrolling = (label, content) =>
  h("div", { class: "scrolling", role: "group", "aria-label": label, tabindex: 0 }, content);

/** @type {(text: string, style?: string) => HTMLElement} */
export const tag = (text, style = "") => h("span", { class: `tag ${style}` }, text);

/** @type {(texts: string[]) => HTMLElement} */
export const tags = (texts) =>
  h(
    "ul",
    { class: "terms" },
    texts.map((text) => h("li", { class: "tag" }, text)),
  );

/** @type {(isGood: boolean, text: string) => HTMLElement} */
export const verdictTag = (isGood, text) =>
  tag(`${isGood ? "✓" : "✗"}\u00a0${text}`, isGood ? "good" : "bad");

/** @type {(items: Child[]) => HTMLElement} */
export const rows = (items) => h("ul", { class: "rows" }, items);

/**
 * @param {string | undefined} href where the whole row leads, if anywhere
 * @param {Child | Child[]} title
 * @param {Child[]} facts
 * @param {Child} [end]
 */
export function row(href, title, facts, end) {
  const about = h("span", {}, title, h("small", {}, facts.filter(Boolean).join(" · ")));
  return h("li", {}, href ? h("a", { href }, about, end) : h("div", {}, about, end));
}

/**
 * Something to do, as a large link or button.
 * @param {object} thing
 * @param {import("./icons.js").IconName} thing.picture
 * @param {string} thing.title
 * @param {string} thing.text
 * @param {string | (() => unknown)} thing.action
 * @param {"" | "urgent" | "done"} [thing.state]
 */
export function tile({ picture, title, text, action, state = "" }) {
  const content = [
    icon(state === "done" ? "done" : picture),
    h("strong", {}, title),
    " ",
    h("span", {}, text),
  ];
  return typeof action === "string"
    ? h("a", { class: `tile ${state}`, href: action }, content)
    : h("button", { class: `tile ${state}`, type: "button", onclick: action }, content);
}

/** @type {(title: string, items: Child[], ...beside: Child[]) => HTMLElement} */
export const tiles = (title, items, ...beside) =>
  h(
    "section",
    { class: "stack" },
    h("header", { class: "screen-header" }, h("h2", { dir: "auto" }, title), beside),
    h("div", { class: "tiles" }, items),
  );

/**
 * Text to pass on, with a button that copies it.
 * @param {string} label
 * @param {string} value
 */
export function copyField(label, value) {
  const onfocus = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  const props = { readonly: true, onfocus };
  const lines = value.split("\n").length;
  return h(
    "div",
    { class: "copy" },
    field(
      label,
      lines > 1
        ? h("textarea", { ...props, rows: lines + 1 }, value)
        : h("input", { ...props, value }),
    ),
    h("button", { class: "button primary", type: "button", onclick: copy }, t.common.copy),
  );
}

/** @param {{ currentTarget: HTMLElement }} event */
function copy({ currentTarget: pressed }) {
  /** @type {HTMLInputElement | null | undefined} */
  const text = pressed.parentElement?.querySelector("[readonly]");
  text?.select();
  // Not `navigator.clipboard`, which a page served over plain HTTP does not have.
  if (!document.execCommand("copy")) return;
  pressed.textContent = t.common.copied;
  announce(t.common.copied);
}
