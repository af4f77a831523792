// Forms and their labelled controls.

import { h } from "./dom.js";

/** @import { Child, Props } from "./dom.js" */
/** @typedef {(values: Record<string, string>, sent: HTMLFormElement) => unknown} Submit */

/**
 * @param {Props} props
 * @param {Submit} send gets the controls' values by name, the pressed button's too
 * @param {Child[]} children
 */
export function form(props, send, ...children) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget, event.submitter)];
    const values = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
    send(values, event.currentTarget);
  }
  return h("form", { ...props, onsubmit }, children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} name
 * @param {[value: string, label: string][]} options
 * @param {string} [chosen]
 * @param {Props} [props]
 */
export function select(name, options, chosen, props) {
  return h(
    "select",
    { name, ...props },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Props} [props]
 */
export function input(label, name, props) {
  return field(label, h("input", { name, autocomplete: "off", ...props }));
}

/**
 * A labelled choice among `options`, which are labels by their values.
 * @type {(label: string, name: string, options: Record<string, string>, chosen?: string) => HTMLElement}
 */
export const choice = (label, name, options, chosen) =>
  field(label, select(name, Object.entries(options), chosen));

/**
 * A choice that the visitor must make for themselves.
 * @type {(label: string, name: string, options: Record<string, string>) => HTMLElement}
 */
export const openChoice = (label, name, options) =>
  field(label, select(name, [["", "…"], ...Object.entries(options)], "", { required: true }));

/** @type {(label: string, name: string, checked?: boolean) => HTMLElement} */
export const checkbox = (label, name, checked) =>
  h("label", { class: "checkbox" }, h("input", { type: "checkbox", name, checked }), label);

/** @type {(label: string, style?: "" | "primary") => HTMLElement} */
export const submit = (label, style = "primary") =>
  h("button", { class: `button ${style}` }, label);

/** @param {{ currentTarget: HTMLFormElement }} event */
export const sendForm = ({ currentTarget }) => currentTarget.requestSubmit();

/**
 * A form that is sent whenever one of its choices changes.
 * @param {string} label
 * @param {Submit} send
 * @param {Child[]} fields
 */
export function choices(label, send, ...fields) {
  return form(
    { class: "choices", "aria-label": label, "data-shows-address": true, onchange: sendForm },
    send,
    ...fields,
  );
}
