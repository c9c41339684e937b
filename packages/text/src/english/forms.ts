/**
 * The numbering of spellings. One that was seen lately is known by its hashes, with one read of memory. The arrays are
 * constants, which V8 reads in a third of the steps.
 */
import { Vocabulary, warm } from "@cuikit/vectors";

/** Past this many forms the numbering starts afresh, which keeps memory flat over any amount of text. */
const MAX_FORMS = 150_000;
/** The most tokens that are numbered at a time. */
export const BATCH = 512;
const SET_BITS = 16;
const ID_MASK = (1 << 18) - 1;

/** One step of a second hash, unrelated to that of `hashStep`. */
export const checkStep = (check: number, codeUnit: number): number =>
  Math.imul(((check << 13) | (check >>> 19)) ^ codeUnit, 0x9e3779b1);

/** The two hashes of each token of a batch, which the tokenizer fills in. */
export const hashes: Int32Array = new Int32Array(BATCH);
export const checks: Int32Array = new Int32Array(BATCH);
/** Sets of two entries. An entry is the second hash, and the top of the first with the id plus 1 below it. */
const recent = new Int32Array(4 << SET_BITS);
const firsts = new Int32Array(BATCH);
let spellings = new Vocabulary();

const setOf = (hash: number): number => ((hash ^ (hash >>> 18)) & ((1 << SET_BITS) - 1)) << 2;

/** The numbering for the next text. */
export function currentForms(): Vocabulary {
  if (spellings.size > MAX_FORMS) {
    spellings = new Vocabulary();
    recent.fill(0);
  }
  return spellings;
}

export const warmForms = (tokenCount: number): void => warm(recent, tokenCount);

/** Fills in `ids` for a batch: the tokens from `first` up to `end`. */
export function numberForms(
  text: string,
  { starts, ends, ids }: Record<"starts" | "ends" | "ids", Int32Array>,
  first: number,
  end: number,
): void {
  const count = end - first;
  for (let i = 0; i < count; i++) firsts[i] = recent[setOf(hashes[i])];
  for (let i = 0; i < count; i++) {
    const set = setOf(hashes[i]);
    const at = firsts[i] === checks[i] ? set : set + 2;
    const id = ((recent[at + 1] ^ (hashes[i] & ~ID_MASK)) - 1) | 0;
    const isKnown = recent[at] === checks[i] && id >= 0 && id < ID_MASK;
    ids[first + i] = isKnown ? id : remember(text, starts[first + i], ends[first + i], i);
  }
}

/** A set's first entry stays with the form that came first, which is likely to be the commoner. */
function remember(text: string, start: number, end: number, token: number): number {
  const id = spellings.addRange(text, start, end, hashes[token]);
  if (id >= ID_MASK) return id;
  const set = setOf(hashes[token]);
  const at = recent[set + 1] === 0 ? set : set + 2;
  recent[at] = checks[token];
  recent[at + 1] = (hashes[token] & ~ID_MASK) | (id + 1);
  return id;
}
