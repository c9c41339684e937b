import { withCapacity } from "@cuikit/vectors";
import { pairOf, startOf } from "../terms/keys.js";
import { IS_PREFIX } from "../terms/table.js";
import type { Tables } from "../terms/tables.js";
import { CONJUNCTION, DESIGNATOR, NUMBER, ROOT_LOW, STARTS_TERM, STOP, SYMBOL } from "../words/lexicon.js";
import type { Words } from "../words/words.js";

/** The word and the next may be spelt as a term, or as the start of one. */
export const SPELT = 1;
/** Some variant may have both. */
export const PAIRED = 2;

const BATCH = 256;

/** Whether a word may stand straight after the first of a variant. */
const mayFollow = (flags: number): boolean =>
  (flags & (STOP | SYMBOL)) === 0 || (flags & (CONJUNCTION | DESIGNATOR)) !== 0;

/** What each word may open together with the next. The table is asked about many words at once, which is quickest. */
export class Openings {
  private openings: Uint8Array = new Uint8Array(64);
  /** For each question, its key, and its word times 4 plus the opening that it is about. */
  private readonly keys = new Int32Array(2 * BATCH);
  private readonly topics = new Int32Array(2 * BATCH);
  private readonly answers = new Int32Array(2 * BATCH);

  constructor(
    private readonly tables: Tables,
    private readonly withVariants: boolean,
  ) {}

  /** The array is reused by the next call. */
  of(words: Words): Uint8Array {
    this.openings = withCapacity(this.openings, words.count);
    const { openings, topics, answers } = this;
    for (let from = 0; from < words.count; from += BATCH) {
      const count = this.ask(words, from, Math.min(words.count, from + BATCH));
      this.tables.marksOfAll(this.keys, count, answers);
      for (let i = 0; i < count; i++) {
        const opening = topics[i] & 3;
        if (answers[i] !== 0 && (opening === SPELT || answers[i] & IS_PREFIX)) openings[topics[i] >> 2] |= opening;
      }
    }
    return openings;
  }

  private ask({ cells, row, flags }: Words, from: number, to: number): number {
    const { openings, keys, topics, withVariants } = this;
    let count = 0;
    for (let word = from; word < to; word++) {
      const own = flags[word];
      const both = own | flags[word + 1];
      openings[word] = 0;
      // Two words may also be one in the vocabulary: "gall bladder".
      if (own & STARTS_TERM || (both & (STOP | SYMBOL | NUMBER)) === 0) {
        keys[count] = startOf(cells, row[word], row[word + 1]);
        topics[count++] = (word << 2) | SPELT;
      }
      if (withVariants && (own & (STOP | SYMBOL)) === 0 && mayFollow(flags[word + 1])) {
        keys[count] = pairOf(cells[row[word] + ROOT_LOW], cells[row[word + 1] + ROOT_LOW]);
        topics[count++] = (word << 2) | PAIRED;
      }
    }
    return count;
  }
}
