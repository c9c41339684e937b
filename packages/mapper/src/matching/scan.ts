/** Finds every stretch of a text that has a reading. This is the hot loop: it allocates only for a hit. */
import type { Span } from "@cuikit/text";
import { withCapacity } from "@cuikit/vectors";
import { LONGEST_VARIANT, pairOf, SpellingKey, startOf, VariantKey } from "../terms/keys.js";
import { IS_KEY, IS_PREFIX } from "../terms/table.js";
import type { Tables } from "../terms/tables.js";
import { LONGEST_TERM } from "../terms/writer.js";
import {
  ALL_CAPITALS,
  ARTICLE,
  BROADER,
  COMPOUND,
  CONJUNCTION,
  DESIGNATOR,
  IS_TERM,
  NUMBER,
  PREPOSITION,
  STARTS_TERM,
  STOP,
  SYMBOL,
} from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";
import { isCounted, isRuledOut } from "./context.js";
import type { Reader, Reading } from "./reader.js";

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

const SPELT = IS_KEY | IS_PREFIX;
const PAIRED = IS_PREFIX << 1;

export class Scanner {
  private openings: Uint8Array = new Uint8Array(64);
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  /** @param plain - Whether to skip variants, and to rule nothing out. */
  constructor(
    private readonly tables: Tables,
    readonly reader: Reader,
    private readonly plain = false,
  ) {}

  /** In order of their first word. The words must come from a lexicon that has the tables' `rolesOf`. */
  scan(words: Words): Hit[] {
    const { plain } = this;
    const { flags, count } = words;
    const hits: Hit[] = [];
    const openings = this.openingsOf(words);
    for (let first = 0; first < count; first++) {
      const own = flags[first];
      const next = flags[first + 1];
      if (own & IS_TERM) this.addHit(words, first, first + 1, hits);
      const mayGoOn = (openings[first] & SPELT) !== 0;
      const lengths = mayGoOn || mayJoin(own, next) ? this.addSpelt(words, first, hits) : 0;
      if (plain || (own & STOP) !== 0 || ((own | next) & SYMBOL) !== 0) continue;
      if (next & STOP && !(next & (PREPOSITION | CONJUNCTION | DESIGNATOR))) continue;
      let second = first + 1;
      if (next & PREPOSITION) second += flags[first + 2] & ARTICLE ? 2 : 1;
      const isPair = second === first + 1 && ((own | next) & (BROADER | COMPOUND)) === 0;
      if (isPair ? openings[first] & PAIRED : this.mayPair(words, first, second))
        this.addVariants(words, first, lengths, hits);
    }
    return hits;
  }

  /**
   * What each word may open together with the next. The table is far larger than the processor's cache, and in a loop
   * that never branches on what it reads there, many reads are under way at once.
   */
  private openingsOf({ cells, row, flags, count }: Words): Uint8Array {
    const { tables, plain } = this;
    this.openings = withCapacity(this.openings, count);
    const { openings } = this;
    for (let word = 0; word < count; word++) {
      const own = flags[word];
      let marks = own & STARTS_TERM ? tables.marksOf(startOf(cells, row[word], row[word + 1])) : 0;
      if (!plain && ((own & STOP) | ((own | flags[word + 1]) & SYMBOL)) === 0) {
        marks |= (tables.marksOf(pairOf(cells, row[word], row[word + 1])) & IS_PREFIX) << 1;
      }
      openings[word] = marks;
    }
    return openings;
  }

  /** Whether some variant may have both words. */
  private mayPair({ cells, row, flags }: Words, word: number, other: number): boolean {
    if ((flags[word] | flags[other]) & (BROADER | COMPOUND)) return true;
    return (this.tables.marksOf(pairOf(cells, row[word], row[other])) & IS_PREFIX) !== 0;
  }

  /** The reading of two runs of words as one phrase. */
  readJoined(words: Words, from: number, to: number, secondFrom: number, secondTo: number): Reading | undefined {
    if (!this.mayPair(words, to - 1, secondTo - 1)) return undefined;
    const end = words.join(from, to, secondFrom, secondTo);
    const start = words.count + 1;
    const variant = this.variant.of(words, start, end);
    const isKnown = variant
      ? this.tables.hasVariant(words.cells, variant)
      : this.tables.has(this.spelling.of(words, start, end));
    return isKnown ? this.reader.read(words, start, end) : undefined;
  }

  /** Adds the phrases spelt as terms, and gives a bit for each of their lengths up to that of the longest variant. */
  private addSpelt(words: Words, from: number, hits: Hit[]): number {
    const { tables, spelling } = this;
    const { cells, row, flags } = words;
    const limit = Math.min(words.count, from + LONGEST_TERM);
    let lengths = 0;
    spelling.reset();
    spelling.add(cells, row[from]);
    for (let to = from + 2; to <= limit; to++) {
      spelling.add(cells, row[to - 1]);
      const marks = tables.marksOf(spelling.low);
      if (marks & IS_KEY && tables.has(spelling)) {
        this.addHit(words, from, to, hits);
        if (to - from <= LONGEST_VARIANT) lengths |= 1 << (to - from);
      }
      if (!(marks & IS_PREFIX) && !mayJoin(flags[to - 1], flags[to])) break;
    }
    return lengths;
  }

  private addVariants(words: Words, from: number, lengthsRead: number, hits: Hit[]): void {
    const { tables, variant } = this;
    const { cells, row, flags } = words;
    const limit = Math.min(words.count, from + LONGEST_VARIANT);
    variant.reset();
    variant.add(cells, row[from], flags[from]);
    for (let last = from + 1; last < limit; last++) {
      if (!variant.add(cells, row[last], flags[last])) return;
      if (!variant.isComplete || lengthsRead & (2 << (last - from))) continue;
      if (tables.hasVariant(cells, variant)) this.addHit(words, from, last + 1, hits);
    }
  }

  private addHit(words: Words, from: number, to: number, hits: Hit[]): void {
    const reading = this.reader.read(words, from, to);
    if (reading === undefined || (to - from > 1 && words.isBroken(from, to))) return;
    if (!this.plain && isRuledOut(words, from, to, reading)) return;
    hits.push({ from, to, reading: reading.asCountNoun && isCounted(words, from, to) ? reading.asCountNoun : reading });
  }
}

/** Whether the vocabulary may write as one word what the text writes as two: "anti-depressant", "IL 2". */
function mayJoin(flags: number, next: number): boolean {
  return ((flags | next) & SYMBOL) === 0 && (next & ATTACHED || (next & NUMBER && flags & ALL_CAPITALS)) !== 0;
}
