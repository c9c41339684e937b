import { type Abbreviation, findAbbreviations, type Span, type Tokens } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { LearnedLinks } from "./learning/learned-links.js";
import type { Candidates, Match } from "./match.js";
import { Additions } from "./matching/additions.js";
import { type ConceptFilter, conceptTest } from "./matching/filter.js";
import { inTextOrder, longestOf } from "./matching/longest.js";
import { Reader } from "./matching/reader.js";
import { type Hit, Scanner } from "./matching/scan.js";
import { withShortForms, wordsOf } from "./matching/short-forms.js";
import { meaningsOf } from "./matching/user-abbreviations.js";
import { termIndexOf } from "./terms/term-index.js";
import { Lexicon } from "./words/lexicon.js";
import { Speller } from "./words/speller.js";
import { Words } from "./words/words.js";

export interface MapperOptions extends ConceptFilter {
  /** Whether matches that lie inside or across longer ones are kept. */
  readonly overlaps?: boolean;
  /**
   * By default, doubled, undoubled and swapped letters and wrong vowels inside long words are corrected. `true` allows
   * any one wrong, lost or extra letter there, and `false` none.
   */
  readonly approximate?: boolean;
  /** The user's own short forms, each with its long form or concept id. */
  readonly abbreviations?: ReadonlyMap<string, string>;
  /** What `learnLinks` found in the user's linked documents. */
  readonly learned?: LearnedLinks;
}

function toMatches(words: Words, hits: readonly Hit[]): Match[] {
  const matches: Match[] = [];
  let longForms: Map<Hit, Match> | undefined;
  for (const hit of hits) {
    if (hit.definedBy === undefined || hit.reading.candidates === undefined) continue;
    longForms ??= new Map();
    longForms.set(hit.definedBy, toMatch(words, hit.definedBy, hit.reading.candidates));
  }
  for (const hit of hits) {
    if (hit.reading.candidates === undefined) continue;
    const match = longForms?.get(hit) ?? toMatch(words, hit, hit.reading.candidates);
    if (hit.definedBy !== undefined) match.definedBy = longForms?.get(hit.definedBy);
    matches.push(match);
  }
  return matches;
}

function toMatch(words: Words, { from, to, reading, pieces }: Hit, candidates: Candidates): Match {
  const match: Match = {
    start: words.startOf(from),
    end: words.endOf(to - 1),
    firstToken: words.token[from],
    endToken: words.token[to - 1] + 1,
    candidates,
  };
  if (reading.approximate) match.approximate = true;
  if (pieces !== undefined) match.pieces = pieces;
  return match;
}

/** Finds a knowledge base's terms in text, each with every concept that it may mean. */
export class Mapper {
  private readonly words: Words;
  private readonly scanner: Scanner;
  private readonly plainScanner: Scanner;
  private readonly overlaps: boolean;

  constructor(kb: KnowledgeBase, options: MapperOptions = {}) {
    const index = termIndexOf(kb);
    const { approximate, abbreviations, learned } = options;
    const additions =
      abbreviations?.size || learned ? new Additions(kb, meaningsOf(kb, index, abbreviations), learned) : undefined;
    const speller = approximate === false ? undefined : new Speller(index.spellings, approximate ? "edits" : "slips");
    const correct = (lemma: string) => (additions?.lemmas.has(lemma) ? undefined : speller?.correct(lemma));
    this.words = new Words(new Lexicon({ correct }));
    const reader = new Reader(kb, index, { accepts: conceptTest(kb, options), additions });
    this.scanner = new Scanner(index.table, reader, true, additions?.table);
    this.plainScanner = new Scanner(index.table, new Reader(kb, index, { plain: true }), false);
    this.overlaps = options.overlaps ?? false;
  }

  /** The matches in text order. */
  match(tokens: Tokens, defined: readonly Abbreviation[] = findAbbreviations(tokens)): Match[] {
    const words = this.words.read(tokens);
    const hits = withShortForms(words, this.scanner.scan(words), defined);
    return toMatches(words, this.overlaps ? hits.sort(inTextOrder) : longestOf(hits));
  }

  /** The longest matches of the vocabulary's own terms: no abbreviations, variants, misspellings or filters. */
  matchListed(tokens: Tokens): Match[] {
    const words = this.words.read(tokens);
    return toMatches(words, longestOf(this.plainScanner.scan(words)));
  }

  /** The best concepts for a span that is known to be a mention. */
  candidatesFor(
    tokens: Tokens,
    span: Span,
    defined: readonly Abbreviation[] = findAbbreviations(tokens),
  ): Candidates | undefined {
    const words = this.words.read(tokens);
    const { from, to } = wordsOf(words, span);
    const hits = withShortForms(words, this.scanner.scan(words), defined);
    return longestOf(hits.filter((hit) => hit.from >= from && hit.to <= to)).at(-1)?.reading.candidates;
  }
}
