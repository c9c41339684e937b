/** A text's features are the stems of its content words, and the concepts that it names beyond doubt. */
import type { Match } from "@cuikit/mapper";
import { fold, STOP_WORDS, stem } from "@cuikit/text";

const LETTER = /\p{L}/u;

/** The stem that stands for a token, or `undefined` for a function word, a number or punctuation. */
export function contentStem(form: string): string | undefined {
  const word = fold(form);
  return LETTER.test(word) && !STOP_WORDS.has(word) ? stem(word) : undefined;
}

/** The number of a match's concept, or -1 where it has several: a guess would feed on itself. */
export function soleConcept({ certain }: Match): number {
  return certain;
}

/** About the tokens of a long abstract. */
const PASSAGE_TOKENS = 700;

/** A longer text counts as several passages of this many tokens, since its subject drifts. */
export function passageLength(tokenCount: number): number {
  return Math.ceil(tokenCount / Math.ceil(tokenCount / PASSAGE_TOKENS)) || 1;
}
