/** A minimal-commitment parse, like MetaMap's: barrier words divide a sentence, and no attachment is decided. */
import type { PartOfSpeech, Phrase, TaggedToken } from "../model/document.js";

/** Each of these is a phrase on its own. */
const ALONE: ReadonlySet<PartOfSpeech> = new Set(["verb", "aux", "modal", "conj", "compl"]);
const CLOSING = /^[,;:.!?)\]}]+$/;
const OPENING = /^[([{]$/;

class Chunker {
  constructor(
    private readonly text: string,
    private readonly tokens: readonly TaggedToken[],
  ) {}

  private part(i: number): PartOfSpeech | undefined {
    return this.tokens[i]?.partOfSpeech;
  }

  private matches(i: number, pattern: RegExp): boolean {
    const token = this.tokens[i];
    return token !== undefined && pattern.test(this.text.slice(token.start, token.end));
  }

  /** Whether token `i` is a hyphen or slash that joins its neighbours into one word. */
  private joins(i: number): boolean {
    const { tokens } = this;
    return (
      this.matches(i, /^[-/]$/) && tokens[i - 1]?.end === tokens[i].start && tokens[i + 1]?.start === tokens[i].end
    );
  }

  /** A participle inside a noun phrase is a modifier: "with elevated pressure", "drug-induced". */
  private standsAlone(i: number): boolean {
    const part = this.part(i);
    if (part === undefined || !ALONE.has(part) || this.joins(i - 1) || this.joins(i + 1)) return false;
    const [before, after] = [this.part(i - 1), this.part(i + 1)];
    const follows = before === "det" || before === "adj" || ((before === "prep" || i === 0) && this.matches(i, /ed$/));
    return !(part === "verb" && follows && (after === "noun" || after === "adj"));
  }

  private begins(i: number, hasNoun: boolean): boolean {
    if (this.matches(i, CLOSING) || this.joins(i) || this.joins(i - 1)) return false;
    if (this.matches(i - 1, CLOSING) || this.matches(i, OPENING)) return true;
    if (this.standsAlone(i) || this.standsAlone(i - 1)) return true;
    const part = this.part(i);
    if (part === "prep") return this.part(i - 1) !== "prep";
    return hasNoun && (part === "det" || part === "pron" || part === "adv");
  }

  /** The last noun, or failing that the last adjective, is the head. */
  private phrase(first: number, end: number): Phrase {
    const words = this.tokens.slice(first, end).reverse();
    const phrase = { start: this.tokens[first].start, end: words[0].end };
    const head =
      words.find((word) => word.partOfSpeech === "noun") ?? words.find((word) => word.partOfSpeech === "adj");
    return head ? { ...phrase, head: { start: head.start, end: head.end } } : phrase;
  }

  phrases(): Phrase[] {
    const phrases: Phrase[] = [];
    let first = 0;
    let hasNoun = false;
    for (let i = 1; i <= this.tokens.length; i++) {
      hasNoun ||= this.part(i - 1) === "noun";
      if (i < this.tokens.length && !this.begins(i, hasNoun)) continue;
      phrases.push(this.phrase(first, i));
      first = i;
      hasNoun = false;
    }
    return phrases;
  }
}

/** The phrases of one sentence's tokens. Each token is in exactly one. */
export function findPhrases(text: string, tokens: readonly TaggedToken[]): Phrase[] {
  return new Chunker(text, tokens).phrases();
}
