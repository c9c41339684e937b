/** Finds every stretch of a text that has a reading. This is the hot loop: it allocates only for a hit. */
import type { Tokens } from "@cuikit/text";
import { IntList, warm, withCapacity } from "@cuikit/vectors";
import { SpellingKey, VariantKey } from "../terms/keys.js";
import type { Tables } from "../terms/tables.js";
import { any } from "../words/bits.js";
import { ARTICLE, IS_TERM, LOCATIVE } from "../words/lexicon.js";
import type { Words } from "../words/words.js";
import { inContext, isRuledOut } from "./context.js";
import { Hit } from "./hit.js";
import { AS_SPELT, PHRASE_WIDTH, PhraseSearch } from "./phrase-search.js";
import type { Reader } from "./reader.js";
import type { Reading } from "./reading.js";

export class Scanner {
  readonly search: PhraseSearch;
  /** The last text scanned, and the places of its words that may be terms alone. */
  private scanned: Tokens | undefined;
  private readonly singles = new IntList();
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  /** @param plain - Whether to skip variants, and to rule nothing out. */
  constructor(
    private readonly tables: Tables,
    readonly reader: Reader,
    private readonly plain = false,
  ) {
    this.search = new PhraseSearch(tables, !plain);
  }

  /** In order of their first word. The words must come from a lexicon that has the tables' `rolesOf`. */
  scan(words: Words): Hit[] {
    this.scanned = words.tokens;
    this.search.search(words);
    this.findSingles(words);
    return this.scanAfter(this, words);
  }

  /** Readies the tables for a batch of texts with this many tokens. */
  warm(words: Words, tokenCount: number): void {
    this.reader.warm(tokenCount);
    warm(words.cells, tokenCount);
    this.tables.warm(tokenCount);
  }

  hasJustScanned(tokens: Tokens): boolean {
    return this.scanned === tokens;
  }

  /** What `scan` gives, without a search, for the words that `other` has just scanned. */
  scanAfter({ singles, search: { phrases } }: Scanner, words: Words): Hit[] {
    const ofWords = this.reader.readWords(words, singles);
    const { data, length } = phrases;
    const ofPhrases: (Reading | undefined)[] = [];
    for (let at = 0; at < length; at += PHRASE_WIDTH) {
      const counts = !this.plain || data[at + 2] === AS_SPELT;
      ofPhrases.push(counts ? this.reader.read(words, data[at], data[at + 1]) : undefined);
    }
    const hits: Hit[] = [];
    for (let single = 0, phrase = 0, at = 0; single < singles.length || at < length; ) {
      if (at === length || (single < singles.length && singles.data[single] <= data[at])) {
        const word = singles.data[single];
        this.addHit(words, word, word + 1, ofWords[single++], hits);
      } else {
        if (!words.isBroken(data[at], data[at + 1]))
          this.addHit(words, data[at], data[at + 1], ofPhrases[phrase], hits);
        phrase++;
        at += PHRASE_WIDTH;
      }
    }
    return hits;
  }

  /** The reading of two runs of words as one phrase. */
  readJoined(words: Words, from: number, to: number, secondFrom: number, secondTo: number): Reading | undefined {
    if (!this.search.mayPair(words, to - 1, secondTo - 1)) return undefined;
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

  private findSingles({ flags, count }: Words): void {
    const places = withCapacity(this.singles.data, count);
    let length = 0;
    for (let word = 0; word < count; word++) {
      places[length] = word;
      length += any(flags[word], IS_TERM);
    }
    this.singles.data = places;
    this.singles.length = length;
  }

  private addHit(words: Words, from: number, to: number, reading: Reading | undefined, hits: Hit[]): void {
    if (reading === undefined || (!this.plain && isRuledOut(words, from, to, reading))) return;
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
