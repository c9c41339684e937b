import { FormTable, fold, STOP_WORDS, stem, tokenize } from "@cuikit/text";
import { Accumulator, IntList, type SparseVector, Vocabulary } from "@cuikit/vectors";
import { cached } from "../cache.js";

/** Ends each text within a gloss, so that no phrase runs from one into the next. */
export const BREAK = -1;

/** Each concept's texts as one array of word numbers. It is empty for a concept that has no words. */
export interface Glosses {
  readonly words: Vocabulary;
  of(concept: number): Int32Array;
}

/** Splits texts into the words that count, and numbers them in its own `words`. */
export interface WordReader {
  readonly words: Vocabulary;
  read(text: string, into: IntList): void;
}

/** Reads the stems of content words, as words of the text package's tokenizer. */
export function stemReader(): WordReader {
  const words = new Vocabulary();
  const numbers = new FormTable((form) => {
    const word = fold(form);
    return /[\p{L}\p{N}]/u.test(word) && !STOP_WORDS.has(word) ? words.add(stem(word)) : -1;
  });
  return {
    words,
    read(text, into) {
      const tokens = tokenize(text);
      const table = numbers.of(tokens);
      for (const form of tokens.form) if (table[form] >= 0) into.push(table[form]);
    },
  };
}

export function glossesFrom(textsOf: (concept: number) => readonly string[], reader: WordReader): Glosses {
  const gloss = (concept: number): Int32Array => {
    const list = new IntList();
    for (const text of textsOf(concept)) {
      const before = list.length;
      reader.read(text, list);
      if (list.length > before) list.push(BREAK);
    }
    return list.toArray();
  };
  return { words: reader.words, of: cached(gloss, ({ length }) => length) };
}

const counter = new Accumulator();

/** How often each word occurs in a gloss. */
export function wordCounts(gloss: Int32Array): SparseVector {
  for (const word of gloss) if (word !== BREAK) counter.add(word, 1);
  return counter.take();
}
