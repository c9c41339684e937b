/**
 * Finds the vocabulary's word for a misspelt one. Medical words that differ in meaning differ in their first
 * letters (microcytic, macrocytic), their last (sulfate, sulfite) or are short (ileum, ilium; insulin, inulin), so
 * only slips inside long words are corrected.
 */
import { type Arrays, hashOf, IntList, IntRows, nest, unnest, Vocabulary } from "@cuikit/vectors";

const SHORTEST = 8;
const SPELLABLE = /^[a-z]{8,40}$/;
const FIXED_START = 3;
const FIXED_END = 2;

/** `slips` are doubled, undoubled and swapped letters and wrong vowels. `edits` are any one wrong, lost or extra letter. */
export type Tolerance = "slips" | "edits";

const bucketOf = (word: string, count: number): number =>
  (hashOf(word.slice(0, FIXED_START) + word.slice(-FIXED_END)) >>> 0) % count;

const isVowel = (letter: string): boolean => "aeiouy".includes(letter);

/** Whether one slip or edit turns `word` into `typed`. */
function isOneAway(typed: string, word: string, tolerance: Tolerance): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  if (typed.length !== word.length) {
    const [long, short] = typed.length > word.length ? [typed, word] : [word, typed];
    return long.slice(at + 1) === short.slice(at) && (tolerance === "edits" || long[at] === long[at - 1]);
  }
  if (typed.slice(at + 2) !== word.slice(at + 2)) return false;
  if (typed[at + 1] !== word[at + 1]) return typed[at] === word[at + 1] && typed[at + 1] === word[at];
  const inEnding = at >= word.length - 4;
  if (isVowel(typed[at]) && isVowel(word[at])) return !inEnding;
  return tolerance === "edits" && !inEnding;
}

export class SpellerBuilder {
  private readonly words = new Vocabulary();

  add(lemma: string): void {
    if (SPELLABLE.test(lemma)) this.words.add(lemma);
  }

  build(): Arrays {
    const count = this.words.size + 1;
    const buckets = new IntList();
    for (const word of this.words) buckets.push(bucketOf(word, count));
    const ids = Int32Array.from({ length: this.words.size }, (_, id) => id);
    const rows = IntRows.group(count, buckets.toArray(), ids);
    return { ...nest("words", this.words.toArrays()), ...nest("buckets", rows.toArrays()) };
  }
}

export class Speller {
  private readonly words: Vocabulary;
  private readonly lengths: Int32Array;
  private readonly buckets: IntRows;

  constructor(
    arrays: Arrays,
    private readonly tolerance: Tolerance,
  ) {
    this.words = Vocabulary.fromArrays(unnest("words", arrays));
    this.lengths = arrays["words.offsets"] as Int32Array;
    this.buckets = IntRows.fromArrays(unnest("buckets", arrays));
  }

  /** The one word of the vocabulary that an unknown lemma is a slip for. */
  correct(lemma: string): string | undefined {
    if (lemma.length < SHORTEST || !SPELLABLE.test(lemma) || this.words.idOf(lemma) >= 0) return undefined;
    let found: string | undefined;
    for (const id of this.buckets.row(bucketOf(lemma, this.buckets.rowCount))) {
      if (Math.abs(this.lengths[id + 1] - this.lengths[id] - lemma.length) > 1) continue;
      const word = this.words.at(id);
      const sameEnds = word.startsWith(lemma.slice(0, FIXED_START)) && word.endsWith(lemma.slice(-FIXED_END));
      if (!sameEnds || !isOneAway(lemma, word, this.tolerance)) continue;
      if (found !== undefined) return undefined;
      found = word;
    }
    return found;
  }
}
