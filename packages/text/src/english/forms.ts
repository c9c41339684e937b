import { Vocabulary } from "@cuikit/vectors";

/** Past this many forms the numbering starts afresh, which keeps memory flat over any amount of text. */
const MAX_FORMS = 150_000;
const RECENT_BITS = 16;
const WIDTH = 3;

/** One step of a second hash, unrelated to that of `hashStep`. */
export const checkStep = (check: number, codeUnit: number): number =>
  Math.imul(((check << 13) | (check >>> 19)) ^ codeUnit, 0x9e3779b1);

/** The numbering of spellings. One that was seen lately is known by 64 bits of hash, with one read of memory. */
export class Forms {
  readonly spellings = new Vocabulary();
  /** Both hashes, and the id plus 1. */
  private readonly recent = new Int32Array(WIDTH << RECENT_BITS);

  get isFull(): boolean {
    return this.spellings.size > MAX_FORMS;
  }

  idOf(text: string, start: number, end: number, hash: number, check: number): number {
    const { recent } = this;
    const at = (check >>> (32 - RECENT_BITS)) * WIDTH;
    if (recent[at] !== hash || recent[at + 1] !== check || recent[at + 2] === 0)
      this.remember(at, text, start, end, hash, check);
    return recent[at + 2] - 1;
  }

  private remember(at: number, text: string, start: number, end: number, hash: number, check: number): void {
    this.recent[at] = hash;
    this.recent[at + 1] = check;
    this.recent[at + 2] = this.spellings.addRange(text, start, end, hash) + 1;
  }
}
