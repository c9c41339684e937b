import { gather, Vocabulary } from "@cuikit/vectors";

/** Past this many forms the numbering starts afresh, which keeps memory flat over any amount of text. */
const MAX_FORMS = 150_000;
const RECENT_BITS = 16;
const WIDTH = 3;
/** The most tokens that are numbered at a time. */
export const BATCH = 512;

/** One step of a second hash, unrelated to that of `hashStep`. */
export const checkStep = (check: number, codeUnit: number): number =>
  Math.imul(((check << 13) | (check >>> 19)) ^ codeUnit, 0x9e3779b1);

/** The numbering of spellings. One that was seen lately is known by 64 bits of hash, with one read of memory. */
export class Forms {
  readonly spellings = new Vocabulary();
  /** The two hashes of each token of a batch, which the tokenizer fills in. */
  readonly hashes = new Int32Array(BATCH);
  readonly checks = new Int32Array(BATCH);
  /** The id plus 1, and both hashes. */
  private readonly recent = new Int32Array(WIDTH << RECENT_BITS);
  private readonly slots = new Int32Array(BATCH);
  private readonly found = new Int32Array(BATCH);

  get isFull(): boolean {
    return this.spellings.size > MAX_FORMS;
  }

  /** Fills in `ids` for a batch: the tokens from `first` up to `end`. */
  number(text: string, starts: Int32Array, ends: Int32Array, ids: Int32Array, first: number, end: number): void {
    const { recent, hashes, checks, slots, found } = this;
    const count = end - first;
    for (let i = 0; i < count; i++) slots[i] = checks[i] >>> (32 - RECENT_BITS);
    gather(recent, slots, WIDTH, count, found);
    for (let i = 0; i < count; i++) {
      const at = slots[i] * WIDTH;
      if (found[i] === 0 || recent[at + 1] !== hashes[i] || recent[at + 2] !== checks[i]) {
        recent[at] = this.spellings.addRange(text, starts[first + i], ends[first + i], hashes[i]) + 1;
        recent[at + 1] = hashes[i];
        recent[at + 2] = checks[i];
      }
      ids[first + i] = recent[at] - 1;
    }
  }
}
