// What a catalogue builds its sentences with.

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Forms */

/** @param {string} locale */
export function grammarOf(locale) {
  const rules = new Intl.PluralRules(locale);
  /** @type {(number: number, decimals?: number) => string} */
  const n = (number, decimals = 1) =>
    number.toLocaleString(locale, { maximumFractionDigits: decimals });
  /** @type {(type: "conjunction" | "disjunction") => (items: (string | number)[]) => string} */
  const list = (type) => (items) =>
    new Intl.ListFormat(locale, { type }).format(
      items.map((it) => (typeof it === "number" ? n(it) : it)),
    );
  return {
    locale,
    n,
    /**
     * The form that fits the number, with the number in place of its first `#`.
     * @type {(count: number, forms: Forms) => string}
     */
    plural: (count, forms) => (forms[rules.select(count)] ?? forms.other).replace("#", n(count)),
    and: list("conjunction"),
    or: list("disjunction"),
  };
}
