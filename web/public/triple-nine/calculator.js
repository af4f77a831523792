// The pocket calculator. Its display is a text field, so it takes typing as well as taps.

import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { t } from "../words.js";

/** @import { Child } from "../ui/dom.js" */

const DIGIT_KEYS = [7, 8, 9, 4, 5, 6, 1, 2, 3, 0];

/**
 * @param {string} note
 * @param {Child} digits
 * @param {Child[]} keys
 */
function face(note, digits, keys) {
  return [
    h("div", { class: "maker", "aria-hidden": true }, "TN-999"),
    h("div", { class: "lcd" }, h("span", { class: "lcd-note" }, note), digits),
    h("div", { class: "keys" }, keys),
  ];
}

/**
 * A calculator on which a number is entered.
 * @param {object} options
 * @param {string} options.id changes with each entry, which clears the display
 * @param {string} options.note
 * @param {string} options.label
 * @param {string} options.verb
 * @param {(number: number) => unknown} options.enter
 */
export function entryCalculator({ id, note, label, verb, enter }) {
  /** @type {(name: string | number, change: (text: string) => string, label?: string) => Child} */
  const key = (name, change, label) =>
    h(
      "button",
      {
        type: "button",
        class: label && "function",
        "aria-label": label,
        // A keyboard has these keys already.
        tabindex: -1,
        "data-repeats": true,
        // The focus stays on the display, so that Enter sends the number and presses no key again.
        onmousedown: (event) => event.preventDefault(),
        onclick({ currentTarget }) {
          const display = currentTarget.form.elements.number;
          display.value = change(display.value);
          display.focus({ preventScroll: true });
          display.dispatchEvent(new Event("input", { bubbles: true }));
        },
      },
      name,
    );

  const display = h("input", {
    id,
    name: "number",
    class: "lcd-digits",
    "aria-label": label,
    "data-focus": true,
    // The keys below stand in for a phone's keyboard.
    inputmode: "none",
    autocomplete: "off",
    // One too many, so that 1000 is refused and not cut down to 100.
    maxlength: 4,
    required: true,
    pattern: "[0-9]{1,3}",
    title: t.nine.threeDigits,
    placeholder: "888",
  });
  const keys = [
    ...DIGIT_KEYS.map((digit) => key(digit, (text) => (text + digit).slice(0, 4))),
    key("C", () => "", t.nine.clear),
    key("⌫", (text) => text.slice(0, -1), t.nine.deleteDigit),
    h("button", { class: "enter" }, verb),
  ];
  return form(
    { class: "calculator", onkeydown: typeIntoDisplay },
    ({ number }) => enter(Number(number)),
    ...face(note, display, keys),
  );
}

/** @param {KeyboardEvent & { currentTarget: HTMLFormElement }} event */
function typeIntoDisplay({ key, currentTarget }) {
  if (/^\d$|^Backspace$/.test(key)) currentTarget.querySelector("input")?.focus();
}

/**
 * A calculator that shows a total. Only the digits in `choices` can be pressed, or typed.
 * @param {object} options
 * @param {string} options.note
 * @param {number} [options.total] absent while it is hidden
 * @param {number[]} [options.choices]
 * @param {(digit: number) => unknown} [options.choose]
 */
export function totalCalculator({ note, total, choices = [], choose }) {
  /** @param {number} digit */
  const key = (digit) =>
    choices.includes(digit)
      ? h(
          "button",
          {
            id: `name-${digit}`,
            class: "choice",
            "aria-label": t.nine.name(digit),
            "data-focus": true,
            onclick: () => choose?.(digit),
          },
          digit,
        )
      : h("span", { "aria-hidden": true }, digit);
  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    if (/^\d$/.test(key) && choices.includes(Number(key))) choose?.(Number(key));
  }
  const blank = ["C", "⌫", t.nine.add].map((name) =>
    h("span", { class: name === t.nine.add ? "enter" : "function", "aria-hidden": true }, name),
  );
  return h(
    "div",
    { class: "calculator", onkeydown },
    face(note, h("span", { class: "lcd-digits" }, total ?? "---"), [
      ...DIGIT_KEYS.map(key),
      ...blank,
    ]),
  );
}
