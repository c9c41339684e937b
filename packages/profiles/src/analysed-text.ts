import type { Match } from "@cuikit/mapper";
import {
  type Abbreviation,
  type FormTable,
  findAbbreviations,
  type Span,
  sentenceStarts,
  type Tokens,
  tokenAt,
  tokenize,
} from "@cuikit/text";
import { firstWhere } from "@cuikit/vectors";
import type { BagCounter } from "./bags.js";
import { passageLength, soleConcept } from "./features.js";
import type { Space } from "./space.js";

/** Token indexes, `to` exclusive. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

/** A text with its analyses, each made on first use and shared by all that look at the text. */
export class AnalysedText {
  #stems?: Int32Array;
  #tables?: Map<FormTable, Int32Array>;
  #matches?: readonly Match[];
  #sentenceStarts?: readonly number[];
  #abbreviations?: readonly Abbreviation[];

  constructor(
    private readonly space: Space,
    readonly text: string,
    readonly tokens: Tokens = tokenize(text),
  ) {}

  /** The feature of each form's stem, or -1: token `i` has `stems[tokens.form[i]]`. */
  get stems(): Int32Array {
    this.#stems ??= this.space.stemFeatures.of(this.tokens);
    return this.#stems;
  }

  /** `table.of(tokens)`, whose cost grows with the text, kept for the text's other mentions. */
  valuesOf(table: FormTable): Int32Array {
    this.#tables ??= new Map();
    const values = this.#tables.get(table) ?? table.of(this.tokens);
    this.#tables.set(table, values);
    return values;
  }

  /** The vocabulary's own terms in the text. */
  get matches(): readonly Match[] {
    return this.findMatches();
  }

  /** `matches`. They cost least straight after the space's mapper has matched this text. */
  findMatches(): readonly Match[] {
    this.#matches ??= this.space.mapper.matchListed(this.tokens);
    return this.#matches;
  }

  get sentenceStarts(): readonly number[] {
    this.#sentenceStarts ??= sentenceStarts(this.tokens);
    return this.#sentenceStarts;
  }

  get abbreviations(): readonly Abbreviation[] {
    this.#abbreviations ??= findAbbreviations(this.tokens);
    return this.#abbreviations;
  }

  /** The tokens that overlap a span. */
  rangeOf({ start, end }: Span): TokenRange {
    const from = tokenAt(this.tokens, start);
    let to = from;
    while (to < this.tokens.count && this.tokens.start[to] < end) to++;
    return { from, to };
  }

  /** The passage that holds a token: the whole text, unless that is much longer than an abstract. */
  passageAround(token: number): TokenRange {
    const length = passageLength(this.tokens.count);
    const from = Math.floor(Math.max(0, Math.min(token, this.tokens.count - 1)) / length) * length;
    return { from, to: Math.min(this.tokens.count, from + length) };
  }

  sentenceAround(token: number): TokenRange {
    const starts = this.sentenceStarts;
    const next = firstWhere(starts.length, (sentence) => starts[sentence] > token);
    return { from: next > 0 ? starts[next - 1] : 0, to: next < starts.length ? starts[next] : this.tokens.count };
  }

  /** The matches that start in a range. */
  matchesIn({ from, to }: TokenRange): readonly Match[] {
    const { matches } = this;
    const after = (token: number): number => firstWhere(matches.length, (i) => matches[i].firstToken >= token);
    return matches.slice(after(from), after(to));
  }

  /** Counts the stems and concepts of a range. */
  count(counter: BagCounter, range: TokenRange): void {
    const { stems } = this;
    const { form } = this.tokens;
    for (let i = range.from; i < range.to; i++) counter.add(stems[form[i]]);
    for (const match of this.matchesIn(range)) counter.add(soleConcept(match));
  }
}
