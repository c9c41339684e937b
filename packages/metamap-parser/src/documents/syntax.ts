/** Finds a phrase's syntax units in its text. They have no positions, and they spell abbreviations out. */
import type { PartOfSpeech, Span, TaggedToken } from "@cuikit/text";
import type { MetaMapPhrase } from "../records.js";
import { indexOfWord } from "./layout.js";

const PARTS_OF_SPEECH = new Map<string, PartOfSpeech>(
  (["noun", "verb", "adj", "adv", "aux", "modal", "det", "prep", "pron", "conj", "compl"] as const).map((tag) => [
    tag,
    tag,
  ]),
);

/** How far ahead a word is looked for, past text that MetaMap left out, such as `(MI)` after its long form. */
const SEARCH_LENGTH = 100;
const NEXT_WORD = /[^\s,;:.()[\]]+/y;

/** Walks through a phrase's text, word by word. */
class Words {
  private at = 0;
  start = 0;
  end = 0;

  constructor(
    private readonly text: string,
    private readonly longForms: ReadonlyMap<string, string>,
  ) {}

  /** Moves `start` and `end` to `word`, or to the short form whose long form it ends. False if it is not there. */
  find(word: string): boolean {
    const { text } = this;
    while (this.at < text.length && text.charCodeAt(this.at) <= 0x20) this.at++;
    if (text.startsWith(word, this.at)) return this.moveTo(this.at, word.length);
    NEXT_WORD.lastIndex = this.at;
    const short = NEXT_WORD.exec(text)?.[0] ?? "";
    const long = this.longForms.get(short);
    if (long?.includes(word)) return long.endsWith(word) && this.moveTo(this.at, short.length);
    const found = indexOfWord(text.slice(this.at, this.at + SEARCH_LENGTH), word);
    return found >= 0 && this.moveTo(this.at + found, word.length);
  }

  private moveTo(start: number, length: number): boolean {
    this.start = start;
    this.end = this.at = start + length;
    return length > 0;
  }
}

/** Appends a token for each tagged word of the phrase that lies at `offset`, and returns its first head. */
export function appendTokens(
  tokens: TaggedToken[],
  { text, syntax = [] }: MetaMapPhrase,
  offset: number,
  longForms: ReadonlyMap<string, string>,
): Span | undefined {
  const words = new Words(text, longForms);
  let head: Span | undefined;
  for (const { type, inputMatch, partOfSpeech: tag } of syntax) {
    const isHead = type === "head" && head === undefined;
    const partOfSpeech = tag && (PARTS_OF_SPEECH.get(tag) ?? "other");
    for (const word of inputMatch) {
      if (!words.find(word)) continue;
      const end = offset + words.end;
      if (partOfSpeech) tokens.push({ start: offset + words.start, end, partOfSpeech });
      if (isHead) head = { start: head?.start ?? offset + words.start, end };
    }
  }
  return head;
}
