/** Finds every stretch of a text that has a reading. This is the hot loop: it allocates only for a hit. */
import type { Span } from "@cuikit/text";
import { type Key, LONGEST_VARIANT, SpellingKey, VariantKey } from "../terms/keys.js";
import { IS_KEY, IS_PREFIX, type TermTable } from "../terms/table.js";
import { LONGEST_TERM } from "../terms/term-index.js";
import { BROADER, STOP, SYMBOL } from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";
import { isRuledOut } from "./context.js";
import type { Reader, Reading } from "./reader.js";
import { broaderKeys } from "./variants.js";

/** A reading of the words `from` up to `to`. */
export interface Hit {
  readonly from: number;
  readonly to: number;
  readonly reading: Reading;
  /** For a short form, the hit of its long form. */
  readonly definedBy?: Hit;
  /** For a hit with a gap, its parts, and the end of the last one in words. */
  readonly pieces?: Span[];
  readonly endsAt?: number;
}

export class Scanner {
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  /** @param extra - Wordings beyond the vocabulary's that the reader knows. */
  constructor(
    private readonly table: TermTable,
    readonly reader: Reader,
    private readonly withVariants: boolean,
    private readonly extra?: TermTable,
  ) {}

  /** In order of their first word. */
  scan(words: Words, from = 0, to = words.count): Hit[] {
    const hits: Hit[] = [];
    for (let first = from; first < to; first++) {
      const lengths = this.addSpelt(words, first, Math.min(to, first + LONGEST_TERM), hits);
      const flags = words.flags[first];
      if (!this.withVariants || flags & (STOP | SYMBOL)) continue;
      this.addVariants(words, first, Math.min(to, first + LONGEST_VARIANT), lengths, hits);
    }
    return hits;
  }

  /** @returns A bit for each length, up to that of the longest variant, that has been read. */
  private addSpelt(words: Words, from: number, limit: number, hits: Hit[]): number {
    const { table, extra, spelling } = this;
    const { cells, row, flags } = words;
    let lengths = 0;
    spelling.reset();
    for (let to = from + 1; to <= limit; to++) {
      spelling.add(cells, row[to - 1]);
      const marks = extra === undefined ? table.marksOf(spelling) : table.marksOf(spelling) | extra.marksOf(spelling);
      if (marks & IS_KEY && (table.has(spelling) || extra?.has(spelling))) {
        this.addHit(words, from, to, hits);
        if (to - from <= LONGEST_VARIANT) lengths |= 1 << (to - from);
      }
      // The vocabulary may write as one word what the text writes as two.
      const mayJoin = to === from + 1 || flags[to] & ATTACHED;
      if (!(marks & IS_PREFIX) && (!mayJoin || (flags[to - 1] | flags[to]) & SYMBOL)) break;
    }
    return lengths;
  }

  private addVariants(words: Words, from: number, limit: number, lengthsRead: number, hits: Hit[]): void {
    const { variant } = this;
    const { cells, row, flags } = words;
    variant.reset();
    for (let to = from + 1; to <= limit && variant.add(cells, row[to - 1], flags[to - 1]); to++) {
      if (!variant.isComplete || lengthsRead & (1 << (to - from))) continue;
      if (this.isKnown(variant) || (cells[variant.head] & BROADER && this.hasBroader(cells)))
        this.addHit(words, from, to, hits);
    }
  }

  private isKnown(key: Key): boolean {
    const { table, extra } = this;
    return (
      ((table.marksOf(key) & IS_KEY) !== 0 && table.has(key)) ||
      (extra !== undefined && (extra.marksOf(key) & IS_KEY) !== 0 && extra.has(key))
    );
  }

  private hasBroader(cells: Int32Array): boolean {
    return this.variant.hasModifier(cells) && broaderKeys(cells, this.variant).some((key) => this.isKnown(key));
  }

  /** The reading of two runs of words as one phrase. */
  readJoined(words: Words, from: number, to: number, secondFrom: number, secondTo: number): Reading | undefined {
    const end = words.join(from, to, secondFrom, secondTo);
    const start = words.count + 1;
    const variant = this.variant.of(words, start, end);
    const isKnown =
      variant === undefined
        ? this.isKnown(this.spelling.of(words, start, end))
        : this.isKnown(variant) || ((words.cells[variant.head] & BROADER) !== 0 && this.hasBroader(words.cells));
    return isKnown ? this.reader.read(words, start, end) : undefined;
  }

  private addHit(words: Words, from: number, to: number, hits: Hit[]): void {
    const reading = this.reader.read(words, from, to);
    if (reading === undefined || (to - from > 1 && words.isBroken(from, to))) return;
    if (!this.withVariants || !isRuledOut(words, from, to, reading)) hits.push({ from, to, reading });
  }
}
