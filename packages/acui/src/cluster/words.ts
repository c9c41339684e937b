import { contentStem } from "@cuikit/profiles";
import { FormTable, fold, type Instance, tokenize } from "@cuikit/text";
import { Vocabulary } from "@cuikit/vectors";
import { LRUCache } from "lru-cache";

/** An instance's content words as stem numbers, in order. */
export type Words = readonly number[];

/** Stands for the ambiguous word, wherever it occurs. */
export const TARGET = 0;
/** Bounds the text that is read for one instance of a long document. */
const MAX_CHARACTERS_A_WORD = 100;

/** Each term has its own reader, and they meet mostly the same words. A word that is no content word has "". */
const knownStems = new LRUCache<string, string>({ max: 1 << 16, memoMethod: (form) => contentStem(form) ?? "" });

/** Reads the words around targets, and numbers their stems. */
export class WordReader {
  private readonly stems = Vocabulary.from([" "]);
  /** For each stem, the first word that had it. */
  private readonly shown = [""];
  private readonly numbers = new FormTable((form) => {
    const stem = knownStems.memo(form);
    if (stem === "") return -1;
    const number = this.stems.add(stem);
    this.shown[number] ??= fold(form);
    return number;
  });

  /** @param reach - The content words to read on each side. */
  constructor(private readonly reach: number) {}

  read({ text, start, end }: Instance): Words {
    const characters = this.reach * MAX_CHARACTERS_A_WORD;
    const own = this.stemsOf(text.slice(start, end));
    const before = this.stemsOf(text.slice(Math.max(0, start - characters), start)).slice(-this.reach);
    const after = this.stemsOf(text.slice(end, end + characters)).slice(0, this.reach);
    const words = before.concat(TARGET, after);
    if (own.length === 1) for (let i = 0; i < words.length; i++) if (words[i] === own[0]) words[i] = TARGET;
    return words;
  }

  wordOf(stem: number): string {
    return this.shown[stem];
  }

  private stemsOf(text: string): number[] {
    const tokens = tokenize(text);
    const numbers = this.numbers.of(tokens);
    const stems: number[] = [];
    for (let i = 0; i < tokens.count; i++) if (numbers[tokens.form[i]] >= 0) stems.push(numbers[tokens.form[i]]);
    return stems;
  }
}
