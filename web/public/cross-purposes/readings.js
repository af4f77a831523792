// The ways in which a written list of numbers can be read.

import { catalogueOf, LANGUAGES, t } from "../words.js";

/** A link is read alike in every language, so the words of all are known. */
const VOCABULARIES = (await Promise.all(LANGUAGES.map(catalogueOf))).map(
  ({ notation }) => notation.words,
);

/**
 * Finds the words that have this meaning, where they stand alone.
 * @param {keyof typeof t.notation.words} meaning
 */
export function wordsFor(meaning) {
  const words = VOCABULARIES.flatMap((vocabulary) => vocabulary[meaning]).sort(
    (a, b) => b.length - a.length,
  );
  return new RegExp(`(?<!\\p{L})(?:${words.join("|")})(?!\\p{L})`, "gu");
}

/** A number in groups of three digits, or else a list that happens to look like one. */
const GROUPED = /(?<!\d[,.]?)[1-9]\d{0,2}([,.'’ \u2009\u202f])\d{3}(?:\1\d{3})*(?![,.]?\d)/g;

/** @param {string} written */
export function tidied(written) {
  const plain = written.replace(/[！-～\u00a0]/g, (symbol) => symbol.normalize("NFKC"));
  return plain
    .replace(/[‐-―−]/g, "-")
    .replaceAll("、", ";")
    .toLowerCase()
    .trim();
}

/**
 * The text with "1,200" as two numbers and as one, and with "1. 22 2. 11" as labelled and not.
 * @param {string} text
 */
export function readingsOf(text) {
  const label = /\d+[.)]\s+(?=\d)/g;
  const isNumbered = text.match(label)?.every((each, place) => parseInt(each) === place + 1);
  const texts = isNumbered && /^1[.)]/.test(text) ? [text.replace(label, ";"), text] : [text];
  return texts.flatMap((each) => [withThousands(each, false), withThousands(each, true)]);
}

/**
 * @param {string} text
 * @param {boolean} prefersOne how to read what may be one number or several
 */
function withThousands(text, prefersOne) {
  return text.replace(GROUPED, (run, mark, place) => {
    const mustBeOne = !", ".includes(mark) || run.includes(`${mark}0`);
    const mayBeOne = mark === "," || text[place - 1] === "-";
    return mustBeOne || (prefersOne && mayBeOne) ? run.replaceAll(mark, "") : run;
  });
}

/**
 * The different things that `read` makes of the texts. It fails only if it accepts none of them.
 * @template Result
 * @param {string[]} texts
 * @param {(words: string[]) => Result} read
 */
export function meanings(texts, read) {
  /** @type {Map<string, Result>} */
  const results = new Map();
  let fault;
  for (const text of new Set(texts)) {
    try {
      const result = read(
        text
          .replace(wordsFor("and"), ";")
          .split(/(?:\.(?!\d)|[\s,;&|()[\]{}])+/)
          .filter(Boolean),
      );
      results.set(JSON.stringify(result), result);
    } catch (error) {
      fault ??= error;
    }
  }
  if (results.size === 0) throw fault;
  return [...results.values()];
}

/** @param {string} word */
export function wholeNumber(word) {
  if (!/^[1-9]\d{0,9}$/.test(word)) throw new Error(t.notation.notANumber(word));
  return Number(word);
}
