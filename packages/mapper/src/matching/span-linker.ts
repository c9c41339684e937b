/** Concepts for a span that is known to be a mention. Nothing is ruled out, and a part may stand for the whole. */
import { type Abbreviation, type Span, type Tokens, tokenize } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { Candidates } from "../match.js";
import { COMMA, CONJUNCTION } from "../words/lexicon.js";
import type { Words } from "../words/words.js";
import { FalseHeads, type HeadTerm } from "./false-heads.js";
import { headOf } from "./phrase-head.js";
import type { Reading } from "./reading.js";
import type { Scanner } from "./scan.js";
import { asDerived, type Sense, scaled, totalPrior } from "./senses.js";

const MAX_CACHED = 50_000;
/** Only this many words at the start of a span are looked at. */
const MAX_WORDS = 24;
/** The prior of a match that leaves out some of the span's words. */
const PARTIAL_PRIOR = 0.7;

/** The document's long forms, by short form. */
export function longFormsIn({ text }: Tokens, defined: readonly Abbreviation[]): Map<string, string> {
  return new Map(
    defined.map(({ short, long }) => [text.slice(short.start, short.end), text.slice(long.start, long.end)]),
  );
}

/** The span's text, with short forms spelled out and their definitions in brackets removed. */
export function spelledOut({ text }: Tokens, { start, end }: Span, longForms: ReadonlyMap<string, string>): string {
  const written = text.slice(start, end).trim().replace(/\s+/g, " ");
  const longForm = (short: string): string | undefined =>
    longForms.get(short) ?? longForms.get(short.replace(/s$/, ""));
  return (
    longForm(written) ??
    written
      .replace(/ \(([^()]{1,16})\)/g, (brackets, short: string) => (longForms.has(short) ? "" : brackets))
      .replace(/[\p{L}\d]+/gu, (word) => longForm(word) ?? word)
  );
}

interface Part extends HeadTerm {
  readonly rank: number;
}

export class SpanLinker {
  private readonly cache = new Map<string, Candidates | undefined>();
  private readonly falseHeads: FalseHeads;

  constructor(
    kb: KnowledgeBase,
    private readonly words: Words,
    private readonly scanner: Scanner,
  ) {
    this.falseHeads = new FalseHeads(kb, words, scanner.reader);
  }

  link(text: string): Candidates | undefined {
    if (!this.cache.has(text)) {
      if (this.cache.size >= MAX_CACHED) this.cache.clear();
      this.cache.set(text, this.scanner.reader.candidatesOf(this.sensesOf(text)));
    }
    return this.cache.get(text);
  }

  private sensesOfTerm(text: string): readonly Sense[] | undefined {
    for (const spelling of new Set([text, text.toLowerCase(), text.toUpperCase()])) {
      const count = this.read(spelling);
      const senses = count > 0 ? this.scanner.reader.read(this.words, 0, count)?.senses : undefined;
      if (senses !== undefined) return scaled(senses, 1 / totalPrior(senses));
    }
    return undefined;
  }

  private sensesOf(text: string, mayExpand = true): readonly Sense[] {
    const whole = this.sensesOfTerm(text);
    if (whole !== undefined) return whole;
    const inFull = mayExpand ? this.withLongForms(text) : text;
    const expanded = inFull === text ? [] : this.sensesOf(inFull, false);
    if (expanded.length > 0) return expanded;
    const senses = this.sensesOfPart(this.read(text));
    return asDerived(senses, PARTIAL_PRIOR / totalPrior(senses));
  }

  private sensesOfPart(to: number): readonly Sense[] {
    const [best] = this.partsOf(to).sort((a, b) => b.rank - a.rank);
    if (best === undefined) return this.besideHead(to);
    const reworded = this.falseHeads.reworded(best, headOf(this.words, to), to);
    const senses = reworded?.mustBeTerm
      ? this.sensesOfTerm(reworded.text)
      : reworded && this.sensesOf(reworded.text, false);
    return senses !== undefined && this.falseHeads.accepts(senses) ? senses : best.reading.senses;
  }

  /**
   * Where the head is no term: what it is of ("episodes of chest pain"), or else the words before it ("asthma attacks").
   * A body part is only where something is.
   */
  private besideHead(to: number): readonly Sense[] {
    const { words, scanner } = this;
    const head = headOf(words, to);
    const hasOf = head + 2 < to && words.text(head + 1).toLowerCase() === "of";
    for (const text of [hasOf && words.text(head + 2, to), head > 0 && words.text(0, head)]) {
      const senses = text ? this.sensesOf(text, false).filter((sense) => !scanner.reader.isBodyPart(sense)) : [];
      if (senses.length > 0) return senses;
    }
    return [];
  }

  /** The text with the short forms of the user's list spelled out. */
  private withLongForms(text: string): string {
    const { words, scanner } = this;
    let result = text;
    for (let word = this.read(text) - 1; word >= 0; word--) {
      const longForm = scanner.reader.read(words, word, word + 1)?.longForm;
      if (longForm !== undefined)
        result = result.slice(0, words.startOf(word)) + longForm + result.slice(words.endOf(word));
    }
    return result;
  }

  /** Reads a text less its closing punctuation, and gives the number of words to look at. */
  private read(text: string): number {
    return Math.min(this.words.read(tokenize(text.replace(/[.,;:]$/, ""))).count, MAX_WORDS);
  }

  /** The readings of each run of words, and of each two runs, that keep the head. Likely ones rank first, then long. */
  private partsOf(to: number): Part[] {
    const { words, scanner } = this;
    const head = headOf(words, to);
    const parts: Part[] = [];
    const add = (reading: Reading | undefined, first: number, end: number, length: number): void => {
      if (reading?.candidates !== undefined)
        parts.push({ reading, first, end, rank: length + (reading.likely ? MAX_WORDS : 0) });
    };
    for (let first = 0; first <= head; first++) {
      for (let end = first + 1; end <= to; end++) {
        if (head < end) add(scanner.reader.read(words, first, end), first, end, end - first);
        for (let second = end + 1; second <= head; second++) {
          // "heart or lung transplantation" is no heart-lung transplantation.
          if (words.is(second - 1, CONJUNCTION | COMMA)) continue;
          add(
            scanner.readJoined(words, first, end, second, head + 1),
            first,
            head + 1,
            end - first + head + 0.5 - second,
          );
        }
      }
    }
    return parts;
  }
}
