/** Finds every stretch of a text that has a reading. This is the hot loop: it allocates only for a hit. */
import type { Tokens } from "@cuikit/text";
import { IntList } from "@cuikit/vectors";
import { LONGEST_VARIANT, pairOf, SpellingKey, VariantKey } from "../terms/keys.js";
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
  LOCATIVE,
  NUMBER,
  PREPOSITION,
  ROOT_LOW,
  STARTS_TERM,
  STOP,
  SYMBOL,
} from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";
import { inContext, isRuledOut } from "./context.js";
import { Hit } from "./hit.js";
import { Openings, PAIRED, SPELT } from "./openings.js";
import type { Reader } from "./reader.js";
import type { Reading } from "./reading.js";

/** A word that may stand for other roots is in pairs that the table has not marked. */
const pairsFreely = (flags: number): boolean => (flags & (BROADER | COMPOUND)) !== 0;

export class Scanner {
  private readonly openings: Openings;
  /** The last text scanned, and the start and end of each stretch of it that is spelt as a term. */
  private scanned: Tokens | undefined;
  private readonly spelt = new IntList();
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  /** @param plain - Whether to skip variants, and to rule nothing out. */
  constructor(
    private readonly tables: Tables,
    readonly reader: Reader,
    private readonly plain = false,
  ) {
    this.openings = new Openings(tables, !plain);
  }

  /** In order of their first word. The words must come from a lexicon that has the tables' `rolesOf`. */
  scan(words: Words): Hit[] {
    const { plain } = this;
    const { flags, count } = words;
    const hits: Hit[] = [];
    const openings = this.openings.of(words);
    this.scanned = words.tokens;
    this.spelt.length = 0;
    for (let first = 0; first < count; first++) {
      const own = flags[first];
      const next = flags[first + 1];
      if (own & IS_TERM) this.addSpeltHit(words, first, first + 1, hits);
      const mayGoOn = (openings[first] & SPELT) !== 0 || (own & STARTS_TERM && mayJoin(next, flags[first + 2]));
      const lengths = mayGoOn || mayJoin(own, next) ? this.addSpelt(words, first, hits) : 0;
      if (plain || (own & STOP) !== 0 || ((own | next) & SYMBOL) !== 0) continue;
      if (next & STOP && !(next & (PREPOSITION | CONJUNCTION | DESIGNATOR))) continue;
      let second = first + 1;
      if (next & PREPOSITION) second += flags[first + 2] & ARTICLE ? 2 : 1;
      const isPair = second === first + 1 && !pairsFreely(own | next);
      if (isPair ? openings[first] & PAIRED : this.mayPair(words, first, second))
        this.addVariants(words, first, lengths, hits);
    }
    return hits;
  }

  hasJustScanned(tokens: Tokens): boolean {
    return this.scanned === tokens;
  }

  /** What a plain `scan` gives, without a search, for the words that `other` has just scanned. */
  scanAfter(other: Scanner, words: Words): Hit[] {
    const { data, length } = other.spelt;
    const hits: Hit[] = [];
    for (let i = 0; i < length; i += 2) this.addHit(words, data[i], data[i + 1], hits);
    return hits;
  }

  /** Whether some variant may have both words. */
  private mayPair({ cells, row, flags }: Words, word: number, other: number): boolean {
    return (
      pairsFreely(flags[word] | flags[other]) || this.hasPair(cells[row[word] + ROOT_LOW], cells[row[other] + ROOT_LOW])
    );
  }

  /** `mayPair`, given the other word's root and flags. */
  mayPairWith(words: Words, word: number, root: number, flags: number): boolean {
    return pairsFreely(words.flags[word] | flags) || this.hasPair(words.cell(word, ROOT_LOW), root);
  }

  private hasPair(root: number, other: number): boolean {
    return (this.tables.marksOf(pairOf(root, other)) & IS_PREFIX) !== 0;
  }

  /** The reading of two runs of words as one phrase. */
  readJoined(words: Words, from: number, to: number, secondFrom: number, secondTo: number): Reading | undefined {
    if (!this.mayPair(words, to - 1, secondTo - 1)) return undefined;
    return this.readKnown(words, words.count + 1, words.join(from, to, secondFrom, secondTo));
  }

  /** The reading of a phrase that no scan has passed over. Most are no term, and are kept out of the reader's cache. */
  readKnown(words: Words, start: number, end: number): Reading | undefined {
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
        this.addSpeltHit(words, from, to, hits);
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

  private addSpeltHit(words: Words, from: number, to: number, hits: Hit[]): void {
    this.spelt.push(from);
    this.spelt.push(to);
    this.addHit(words, from, to, hits);
  }

  private addHit(words: Words, from: number, to: number, hits: Hit[]): void {
    const isWord = to - from === 1;
    const reading = isWord ? this.reader.readWord(words, from) : this.reader.read(words, from, to);
    if (reading === undefined || (!isWord && words.isBroken(from, to))) return;
    if (!this.plain && isRuledOut(words, from, to, reading)) return;
    const hit = new Hit(from, to, inContext(words, from, to, reading));
    if (reading.isVariant && to - from > 2) hit.weight = variantWeight(words, from, to);
    hits.push(hit);
  }
}

/** A variant with "in" gives way to a phrase of as many nouns: "myocardial injury in dogs". */
export function variantWeight(words: Words, from: number, to: number): number {
  for (let word = from + 1; word < to; word++) {
    if (words.is(word, LOCATIVE)) return 2 * (to - from - (words.is(word + 1, ARTICLE) ? 2 : 1)) - 1;
  }
  return 2 * (to - from);
}

/** Whether the vocabulary may write as one word what the text writes as two: "anti-depressant", "IL 2". */
function mayJoin(flags: number, next: number): boolean {
  return ((flags | next) & SYMBOL) === 0 && (next & ATTACHED || (next & NUMBER && flags & ALL_CAPITALS)) !== 0;
}
