// The API's problems in a player's words. `detail` is for programmers, and is never shown.

import { ApiError } from "../api/http.js";
import { entry, t } from "../words.js";
import { duration } from "./formats.js";

/**
 * What a catalogue makes a problem's sentence from.
 * @typedef {Required<Pick<import("../api/types.js").Problem, "minimum" | "maximum" | "number" | "last_crossed" | "rivals">> & { subject: string, wait: string }} Facts
 */

const { problems } = t;

/** @param {unknown} error */
export function sentenceFor(error) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { status, problem, retryAfter } = error;
  const { code, reason, field = "" } = problem;
  const name = /(\w+)(\[\d+])?$/.exec(field)?.[1] ?? "";
  if (field === "id" || field === "code") return problems.cutLink;
  if (reason === "out_of_range" && problem.maximum === undefined) return problems.farOutOfRange;
  const wording =
    entry(problems.ofField, `${name}.${reason ?? code}`) ??
    entry(problems.reasons, reason) ??
    entry(problems.codes, code) ??
    (status === 0
      ? problems.unreachable
      : status === 429
        ? problems.codes.rate_limited
        : undefined) ??
    (status >= 500 ? problems.serverFault : problems.refused);
  const facts = {
    ...{ minimum: 0, maximum: 0, number: 0, last_crossed: 0, rivals: [] },
    ...problem,
    subject: entry(problems.subjects, name) ?? problems.subjects.other,
    wait: duration(60 * Math.max(Math.ceil(retryAfter / 60), 1)),
  };
  return located(typeof wording === "function" ? wording(facts) : wording, field);
}

/**
 * @param {string} sentence
 * @param {string} field such as `games[0].moves[2].addend`
 */
function located(sentence, field) {
  const [, list, place] = /(moves(?=\[\d+]\.)|tasks|names)\[(\d+)]/.exec(field) ?? [];
  return entry(problems.places, list)?.(Number(place) + 1, sentence) ?? sentence;
}
