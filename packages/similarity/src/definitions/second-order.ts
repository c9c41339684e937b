/** Second-order vectors: a text is the sum of its words' rows in a matrix of co-occurrence counts. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import {
  Accumulator,
  IntList,
  IntRows,
  IntRowsBuilder,
  nest,
  type SparseVector,
  unnest,
  Vocabulary,
} from "@cuikit/vectors";
import { stemReader } from "./glosses.js";

/** Short texts as sets of numbered words. Two words co-occur where a passage holds both. */
export interface Passages {
  /** Each passage's distinct words. */
  readonly rows: IntRows;
  /** Every word's number is below this. */
  readonly wordCount: number;
  /** The number of a word by its Porter2 stem, or -1. */
  numberOf(stem: string): number;
}

const MAX_DEFINITIONS = 100_000;

/** A knowledge base's definitions as passages, which is how Patwardhan used WordNet's glosses. */
export function definitionPassages(kb: KnowledgeBase): Passages {
  const arrays = kb.index("definition-words", 1, () => {
    const reader = stemReader();
    const rows = new IntRowsBuilder();
    const list = new IntList();
    let count = 0;
    for (const { definitions } of kb.entries()) {
      for (const { text } of definitions) {
        list.length = 0;
        reader.read(text, list);
        for (const word of new Set(list.toArray())) rows.push(word);
        rows.endRow();
      }
      count += definitions.length;
      if (count >= MAX_DEFINITIONS) break;
    }
    return { ...nest("rows", rows.build().toArrays()), ...nest("words", reader.words.toArrays()) };
  });
  const words = Vocabulary.fromArrays(unnest("words", arrays));
  const rows = IntRows.fromArrays(unnest("rows", arrays));
  return { rows, wordCount: words.size, numberOf: (stem) => words.idOf(stem) };
}

/**
 * Gives the summed rows of some words, with their counts, without making the matrix: words lead to passages and
 * passages to words. Rare words are noise and the commonest make all texts alike, so neither takes part.
 */
export function secondOrder({ rows, wordCount }: Passages): (counts: Iterable<[number, number]>) => SparseVector {
  const passagesWith = rows.transpose(wordCount);
  const [least, most] = [rows.rowCount < 1000 ? 1 : 5, Math.max(1000, rows.rowCount / 25)];
  const counted = new Uint8Array(wordCount).map((_, word) =>
    Number(passagesWith.sizeOf(word) >= least && passagesWith.sizeOf(word) <= most),
  );
  const sum = new Accumulator();
  return (counts) => {
    for (const [word, count] of counts) {
      if (counted[word]) for (const passage of passagesWith.row(word)) sum.add(passage, count);
    }
    const { indices: passages, values: weights } = sum.take();
    const { offsets, items } = rows;
    for (let i = 0; i < passages.length; i++) {
      for (let at = offsets[passages[i]], end = offsets[passages[i] + 1]; at < end; at++) {
        if (counted[items[at]] === 1) sum.add(items[at], weights[i]);
      }
    }
    return sum.take();
  };
}

/** A vector's elements as pairs, with each index replaced by `renumber`'s. Those that it makes -1 drop out. */
export function renumbered({ indices, values }: SparseVector, renumber: (index: number) => number): [number, number][] {
  return Array.from(indices, (index, i): [number, number] => [renumber(index), values[i]]).filter(([to]) => to >= 0);
}
