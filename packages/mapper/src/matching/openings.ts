import { withCapacity } from "@cuikit/vectors";
import { pairOf, startOf } from "../terms/keys.js";
import { IS_KEY, IS_PREFIX } from "../terms/table.js";
import type { Tables } from "../terms/tables.js";
import { any, none } from "../words/bits.js";
import {
  ALL_CAPITALS,
  BROADER,
  COMPOUND,
  CONJUNCTION,
  DESIGNATOR,
  NUMBER,
  PREPOSITION,
  ROOT_LOW,
  STARTS_TERM,
  STOP,
  SYMBOL,
} from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";

/** The word and the next may be spelt as a term, or as the start of one. */
export const SPELT = 1;
/** Some variant may have both. */
export const PAIRED = 2;
/** A preposition follows, so a variant depends on the word after that. */
export const TURNED = 4;
export const OPENING_BITS = 3;

/** A word that may stand for other roots is in pairs that the table has not marked. */
export const PAIRS_FREELY = BROADER | COMPOUND;

/** 1 where the vocabulary may write as one word what the text writes as two: "anti-depressant", "IL 2". */
export function mayJoin(flags: number, next: number): number {
  return none(flags | next, SYMBOL) & (any(next, ATTACHED) | (any(next, NUMBER) & any(flags, ALL_CAPITALS)));
}

const BATCH = 256;
/** For each word of a batch: its two keys, what the table says of them, and what its flags alone allow. */
const keys = new Int32Array(2 * BATCH);
const marks = new Int32Array(2 * BATCH);
const allowed = new Int32Array(BATCH);

/** The words that may open a phrase, which are few. The table is asked about many at once, which is quickest. */
export class Openings {
  /** For each, its place above `OPENING_BITS` bits that say what it may open. */
  found: Int32Array = new Int32Array(64);

  constructor(private readonly tables: Tables) {}

  /** Fills `found`, and returns its length. */
  find(words: Words): number {
    this.found = withCapacity(this.found, words.count + 1);
    const { found } = this;
    let length = 0;
    for (let from = 0; from < words.count - 1; from += BATCH) {
      const count = Math.min(BATCH, words.count - 1 - from);
      ask(words, from, count);
      this.tables.marksOfAll(keys, 2 * count, marks);
      for (let i = 0; i < count; i++) {
        const marked = SPELT * any(marks[2 * i], IS_KEY | IS_PREFIX) + PAIRED * any(marks[2 * i + 1], IS_PREFIX);
        const opens = (allowed[i] & marked) | (allowed[i] >> OPENING_BITS);
        found[length] = ((from + i) << OPENING_BITS) | opens;
        length += any(opens, SPELT | PAIRED | TURNED);
      }
    }
    return length;
  }
}

/** Fills `keys`, and `allowed` with what a word opens if its key is marked and, in higher bits, in any case. */
function ask({ cells, row, flags }: Words, from: number, count: number): void {
  let own = flags[from];
  let next = flags[from + 1];
  let ownRow = row[from];
  let joins = mayJoin(own, next);
  for (let i = 0; i < count; i++) {
    const nextRow = row[from + i + 1];
    const third = flags[from + i + 2];
    const both = own | next;
    const nextJoins = mayJoin(next, third);
    const starts = any(own, STARTS_TERM);
    // Two words may also be one in the vocabulary: "gall bladder".
    const maySpell = starts | none(both, STOP | SYMBOL | NUMBER);
    const mayVary = none(own, STOP) & none(both, SYMBOL);
    const turns = mayVary & any(next, PREPOSITION);
    const mayPair = mayVary & (turns ^ 1) & (none(next, STOP) | any(next, CONJUNCTION | DESIGNATOR));
    // A key that need not be asked for is made 0, whose marks are always at hand.
    keys[2 * i] = startOf(cells, ownRow, nextRow) & (0 - maySpell);
    keys[2 * i + 1] = pairOf(cells[ownRow + ROOT_LOW], cells[nextRow + ROOT_LOW]) & (0 - mayPair);
    const sure = SPELT * ((starts & nextJoins) | joins) + PAIRED * (mayPair & any(both, PAIRS_FREELY)) + TURNED * turns;
    allowed[i] = (sure << OPENING_BITS) | (SPELT * maySpell + PAIRED * mayPair);
    own = next;
    next = third;
    ownRow = nextRow;
    joins = nextJoins;
  }
}
