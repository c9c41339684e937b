/** Whether a long form that is no term is still a loose wording of one: "capillary leakage syndrome". */
import { fold, STOP_WORDS } from "@cuikit/text";
import type { Term } from "@cuikit/umls-core";

/** Words that agree this far count as the same. */
const OPENING = 4;
/** So do a word this long and a compound that ends with it. */
const SHORTEST_PART = 6;
/** The share of each side's words that the other must have. It allows one odd word in four. */
const SHARED = 0.75;
/** The share of a term's words that a long form with no odd word must have: "intra-arterial" for its injections. */
const COVERED = 0.5;

function wordsOf(text: string): string[] {
  return fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "" && !STOP_WORDS.has(word));
}

const isPartOf = (word: string, other: string): boolean => word.length >= SHORTEST_PART && other.endsWith(word);

/** Where one word is all the evidence, more of it must agree: "ultrasound" and "ultrasonic", not "ultraviolet". */
function areAlike(a: string, b: string, isAlone: boolean): boolean {
  const length = isAlone ? SHORTEST_PART + 1 : OPENING;
  return a.slice(0, length) === b.slice(0, length) || isPartOf(a, b) || isPartOf(b, a);
}

function resembles(own: readonly string[], other: readonly string[]): boolean {
  const isAlone = own.length === 1;
  const found = own.filter((word) => other.some((it) => areAlike(word, it, isAlone))).length;
  if (found === own.length) return found > 0 && found >= COVERED * other.length;
  return found >= SHARED * Math.max(own.length, other.length);
}

/** @param terms - Those of a concept that lists the short form too. */
export function resemblesAny(longForm: string, terms: readonly Term[]): boolean {
  const own = wordsOf(longForm).filter((word, i) => i > 0 || !/^\d+$/.test(word));
  return terms.some(({ text }) => resembles(own, wordsOf(text)));
}
