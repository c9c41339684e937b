/** Whether a long form that is no term is still a loose wording of one: "capillary leakage syndrome". */
import { fold, STOP_WORDS } from "@cuikit/text";
import type { Term } from "@cuikit/umls-core";

/** Words that agree this far count as the same. */
const OPENING = 4;
/** The share of each side's words that the other must have. It allows one odd word in four. */
const SHARED = 0.75;

function openingsOf(text: string): Set<string> {
  const words = fold(text).split(/[^\p{L}\p{N}]+/u);
  return new Set(words.flatMap((word) => (word === "" || STOP_WORDS.has(word) ? [] : word.slice(0, OPENING))));
}

export function resemblesAny(longForm: string, terms: readonly Term[]): boolean {
  const own = openingsOf(longForm);
  return (
    own.size > 1 &&
    terms.some(({ text }) => {
      const other = openingsOf(text);
      return [...other].filter((opening) => own.has(opening)).length >= SHARED * Math.max(own.size, other.size);
    })
  );
}
