/** Second-order vectors: a text is the sum of its words' rows in a matrix of co-occurrence counts. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import { IntList, IntRows, IntRowsBuilder, nest, type SparseVector, unnest, Vocabulary } from "@cuikit/vectors";
import { cached } from "../cache.js";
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

/** Sums over the few thousand words that take part, which is quicker in a plain array than in an `Accumulator`. */
class WordSums {
  readonly sums: Float64Array;

  constructor(count: number) {
    this.sums = new Float64Array(count);
  }

  addPassages(passages: Int32Array, { offsets, items }: IntRows): void {
    const { sums } = this;
    for (let i = 0; i < passages.length; i++) {
      for (let at = offsets[passages[i]], end = offsets[passages[i] + 1]; at < end; at++) sums[items[at]]++;
    }
  }

  addVector({ indices, values }: SparseVector, weight: number): void {
    const { sums } = this;
    for (let i = 0; i < indices.length; i++) sums[indices[i]] += weight * values[i];
  }

  /** The sums so far, which then start again. */
  take(): SparseVector {
    const { sums } = this;
    let count = 0;
    for (let word = 0; word < sums.length; word++) count += Number(sums[word] !== 0);
    const [indices, values] = [new Int32Array(count), new Float64Array(count)];
    for (let word = 0, at = 0; at < count; word++) {
      indices[at] = word;
      values[at] = sums[word];
      at += Number(sums[word] !== 0);
      sums[word] = 0;
    }
    return { indices, values };
  }
}

/** The passages with only the words that take part, numbered anew. The others' number is -1. */
function withCountedWords({ rows, wordCount }: Passages): { rows: IntRows; numbers: Int32Array; count: number } {
  const { offsets, items, rowCount } = rows;
  const [least, most] = [rowCount < 1000 ? 1 : 5, Math.max(1000, rowCount / 25)];
  const uses = new Int32Array(wordCount);
  for (let at = 0; at < items.length; at++) uses[items[at]]++;
  let count = 0;
  const numbers = uses.map((times) => (times >= least && times <= most ? count++ : -1));
  const kept = new IntRowsBuilder();
  for (let row = 0; row < rowCount; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) if (numbers[items[at]] >= 0) kept.push(numbers[items[at]]);
    kept.endRow();
  }
  return { rows: kept.build(), numbers, count };
}

/**
 * Gives the summed rows of some words, with their counts. A row of the matrix is made when it is first needed. Rare
 * words are noise and the commonest make all texts alike, so neither takes part.
 */
export function secondOrder(passages: Passages): (counts: Iterable<[number, number]>) => SparseVector {
  const { rows, numbers, count } = withCountedWords(passages);
  const passagesWith = rows.transpose(count);
  const [company, sum] = [new WordSums(count), new WordSums(count)];
  const companyOf = (word: number): SparseVector => {
    company.addPassages(passagesWith.row(word), rows);
    return company.take();
  };
  const rowOf = cached(companyOf, ({ indices }) => indices.length);
  return (counts) => {
    for (const [word, times] of counts) if (numbers[word] >= 0) sum.addVector(rowOf(numbers[word]), times);
    return sum.take();
  };
}

/** A vector's elements as pairs, with each index replaced by `renumber`'s. Those that it makes -1 drop out. */
export function renumbered({ indices, values }: SparseVector, renumber: (index: number) => number): [number, number][] {
  return Array.from(indices, (index, i): [number, number] => [renumber(index), values[i]]).filter(([to]) => to >= 0);
}
