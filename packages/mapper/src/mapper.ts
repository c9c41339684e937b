import { type Abbreviation, findAbbreviations, type Span, type Tokens } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { LearnedLinks } from "./learning/learned-links.js";
import type { Candidates, Match } from "./match.js";
import { Additions } from "./matching/additions.js";
import { type ConceptFilter, conceptTest } from "./matching/filter.js";
import type { Hit } from "./matching/hit.js";
import { coordinatedHits, laterOfSeries } from "./matching/joined.js";
import { aroundListed } from "./matching/longer-terms.js";
import { inTextOrder, longestOf, withMore } from "./matching/longest.js";
import { Reader } from "./matching/reader.js";
import { Scanner } from "./matching/scan.js";
import { withShortForms } from "./matching/short-forms.js";
import { longFormsIn, SpanLinker, spelledOut } from "./matching/span-linker.js";
import { meaningsOf } from "./matching/user-abbreviations.js";
import { Tables } from "./terms/tables.js";
import { termIndexOf } from "./terms/term-index.js";
import { Lexicon } from "./words/lexicon.js";
import { correctionOf } from "./words/speller.js";
import { Words } from "./words/words.js";

export interface MapperOptions extends ConceptFilter {
  /** Whether matches that lie inside or across longer ones are kept. */
  readonly overlaps?: boolean;
  /**
   * By default, doubled, undoubled and swapped letters inside long words are corrected. `true` also allows one wrong,
   * lost or extra letter there, and `false` nothing.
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

function toMatch(words: Words, { to, reading, pieces, startsAt, endsAt }: Hit, candidates: Candidates): Match {
  const last = (endsAt || to) - 1;
  const endToken = words.token[last] + 1 + (reading.isPossessive ? words.possessiveAfter(last) : 0);
  return {
    start: words.startOf(startsAt),
    end: words.tokens.end[endToken - 1],
    firstToken: words.token[startsAt],
    endToken,
    candidates,
    certain: reading.certain,
    definedBy: undefined,
    approximate: reading.approximate || undefined,
    pieces,
  };
}

/** Finds a knowledge base's terms in text, each with every concept that it may mean. */
export class Mapper {
  private readonly words: Words;
  private readonly plainWords: Words;
  /** For the long forms of the user's list, where there is one. */
  private readonly spareWords: Words | undefined;
  private readonly scanner: Scanner;
  private readonly plainScanner: Scanner;
  private readonly spanLinker: SpanLinker;
  private readonly overlaps: boolean;
  /** For `candidatesFor`, which is called many times for one text. */
  private readonly longForms = new WeakMap<object, ReadonlyMap<string, string>>();

  constructor(kb: KnowledgeBase, options: MapperOptions = {}) {
    const { approximate, abbreviations, learned } = options;
    const index = termIndexOf(kb);
    const additions =
      abbreviations?.size || learned ? new Additions(kb, meaningsOf(kb, index, abbreviations), learned) : undefined;
    const accepts = conceptTest(kb, options);
    const correct = (lemma: string): string | undefined =>
      additions !== undefined && additions.lemmas.idOf(lemma) >= 0
        ? undefined
        : correctionOf(index.known, lemma, approximate ? "edits" : "slips");
    const tables = new Tables(index.table, additions?.table);
    const lexicon = new Lexicon({ correct: approximate === false ? undefined : correct, rolesOf: tables.rolesOf });
    this.words = new Words(lexicon);
    this.spareWords = abbreviations?.size ? new Words(lexicon) : undefined;
    this.plainWords = new Words(new Lexicon({ plain: true, rolesOf: tables.rolesOf }));
    this.scanner = new Scanner(tables, new Reader(kb, index, { accepts, additions }));
    this.plainScanner = new Scanner(tables, new Reader(kb, index, { plain: true }), true);
    this.spanLinker = new SpanLinker(kb, this.words, this.scanner);
    this.overlaps = options.overlaps ?? false;
  }

  /** Call it before matching a batch of texts with this many tokens in all, which then goes quicker. */
  warm(tokenCount: number): void {
    this.scanner.warm(this.words, tokenCount);
  }

  /** The matches in text order. */
  match(tokens: Tokens, defined: readonly Abbreviation[] = findAbbreviations(tokens)): Match[] {
    const { scanner, spareWords } = this;
    const words = this.words.read(tokens);
    const found = withMore(scanner.scan(words), coordinatedHits(words, scanner));
    const short = withShortForms(words, scanner, found, defined);
    const hits = spareWords ? withMore(short, aroundListed(words, scanner, short, spareWords)) : short;
    const all = withMore(hits, laterOfSeries(words, scanner, hits));
    const matches = toMatches(words, this.overlaps ? all.sort(inTextOrder) : longestOf(all));
    return all === hits ? matches : matches.sort((a, b) => a.start - b.start);
  }

  /** The longest matches of the vocabulary's own terms: no abbreviations, variants, misspellings or filters. */
  matchListed(tokens: Tokens): Match[] {
    const { scanner, plainScanner } = this;
    const isScanned = scanner.hasJustScanned(tokens);
    const words = (isScanned ? this.words : this.plainWords).read(tokens);
    return toMatches(words, longestOf(isScanned ? plainScanner.scanAfter(scanner, words) : plainScanner.scan(words)));
  }

  /**
   * The best concepts for a span that is known to be a mention. Letter case and context rule nothing out, and where
   * the whole span is no term, its longest part that keeps its head stands for it.
   */
  candidatesFor(tokens: Tokens, span: Span, defined?: readonly Abbreviation[]): Candidates | undefined {
    const longForms =
      this.longForms.get(defined ?? tokens) ?? longFormsIn(tokens, defined ?? findAbbreviations(tokens));
    this.longForms.set(defined ?? tokens, longForms);
    return this.spanLinker.link(spelledOut(tokens, span, longForms));
  }
}
