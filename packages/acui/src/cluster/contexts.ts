/** Turns contexts into vectors, in a space that is learned from one term's contexts. */
import type { MixedRow } from "@cuikit/classifiers";
import { CuikitError } from "@cuikit/text";
import { Accumulator, normalize, type SparseVector, sparse } from "@cuikit/vectors";
import { truncatedSvd } from "@cuikit/vectors/svd";
import { listsHolding } from "./association.js";
import { type FeatureRule, firstOf, keysIn, secondOf, selectFeatures } from "./features.js";
import { TARGET, type Words } from "./words.js";

export interface ContextRule extends FeatureRule {
  readonly order: 1 | 2;
  readonly svd?: number;
  readonly seed?: number;
}

/** Vectors of contexts, and the matrix that an SVD reduces. */
interface ContextSpace {
  vectorOf(words: Words): SparseVector;
  readonly matrix: readonly SparseVector[];
  readonly width: number;
}

/** The most non-zero elements in all the vectors of a term, or in its SVD. */
const MAX_ELEMENTS = 50_000_000;

const unit = ({ indices, values }: SparseVector): SparseVector => ({ indices, values: normalize(values) });

/** The idf of each key that the contexts hold. It is never 0, so that a word of every context still counts. */
function inverseFrequencies(keys: readonly Words[]): Float64Array {
  return new Float64Array(listsHolding(keys).counts).map((count) => count && Math.log((keys.length + 1) / count));
}

/** An element for each feature: (1 + ln count) × idf. */
function firstOrder(contexts: readonly Words[], rule: FeatureRule): ContextSpace & { columns: Map<number, number> } {
  const columns = new Map([...selectFeatures(contexts, rule).keys()].map((key, column) => [key, column]));
  const columnsIn = (words: Words): number[] => {
    const present: number[] = [];
    for (const key of keysIn(words, rule)) {
      const column = columns.get(key);
      if (column !== undefined) present.push(column);
    }
    return present;
  };
  const found = contexts.map(columnsIn);
  const idf = inverseFrequencies(found);
  const sum = new Accumulator();
  const weigh = (present: Words): SparseVector => {
    for (const column of present) sum.add(column, 1);
    const { indices, values } = sum.take();
    for (let i = 0; i < values.length; i++) values[i] = (1 + Math.log(values[i])) * idf[indices[i]];
    return unit({ indices, values });
  };
  return { vectorOf: (words) => weigh(columnsIn(words)), matrix: found.map(weigh), width: columns.size, columns };
}

type WordRows = Map<number, [column: number, value: number][]>;

function addTo(rows: WordRows, word: number, column: number, value: number): void {
  if (word === TARGET) return;
  const row = rows.get(word);
  if (row) row.push([column, value]);
  else rows.set(word, [[column, value]]);
}

/** For each word, the words that it pairs with. */
function rowsOfPairs(contexts: readonly Words[], rule: FeatureRule): WordRows {
  const rows: WordRows = new Map();
  for (const [pair, score] of selectFeatures(contexts, rule)) {
    addTo(rows, firstOf(pair), secondOf(pair), score);
    if (rule.features !== "bigram") addTo(rows, secondOf(pair), firstOf(pair), score);
  }
  return rows;
}

/** For each word, the contexts that hold it, as in latent semantic analysis. */
function rowsOfContexts(contexts: readonly Words[], rule: FeatureRule): WordRows {
  const { matrix, columns } = firstOrder(contexts, rule);
  const words = [...columns.keys()];
  const rows: WordRows = new Map();
  matrix.forEach(({ indices, values }, context) => {
    for (let i = 0; i < indices.length; i++) addTo(rows, words[indices[i]], context, values[i]);
  });
  return rows;
}

/** The mean of the unit vectors of a context's words, weighted by their idf. */
function secondOrder(contexts: readonly Words[], rule: FeatureRule): ContextSpace {
  const entries = [...(rule.features === "unigram" ? rowsOfContexts : rowsOfPairs)(contexts, rule)];
  const rows = new Map(entries.map(([word, row]) => [word, unit(sparse(row))]));
  const idf = inverseFrequencies(contexts);
  const sum = new Accumulator();
  const matrix = [...rows.values()];
  return {
    matrix,
    width: matrix.reduce((width, { indices }) => Math.max(width, (indices.at(-1) ?? -1) + 1), 0),
    vectorOf(words) {
      for (const word of new Set(words)) {
        const row = rows.get(word);
        if (row) sum.addVector(row, idf[word]);
      }
      return unit(sum.take());
    },
  };
}

function reducer({ matrix, width }: ContextSpace, rank: number, seed?: number): (vector: SparseVector) => MixedRow {
  if (width * rank > MAX_ELEMENTS) {
    const fix = "Ask for fewer dimensions, or raise the frequency cutoff.";
    throw new CuikitError("TOO_LARGE", `Features times dimensions come to more than ${MAX_ELEMENTS}.`, { fix });
  }
  const { values: kept, vectors } = truncatedSvd(matrix, width, rank, { seed });
  return ({ indices, values }) => {
    const dense = new Float64Array(kept.length);
    for (let i = 0; i < indices.length; i++) {
      for (let k = 0; k < dense.length; k++) dense[k] += values[i] * vectors[indices[i] * dense.length + k];
    }
    return { dense: [dense] };
  };
}

/** The contexts' rows, and the way to make the row of a new one. */
export function contextRows(
  contexts: readonly Words[],
  rule: ContextRule,
): { rows: MixedRow[]; rowOf(words: Words): MixedRow } {
  const space = (rule.order === 1 ? firstOrder : secondOrder)(contexts, rule);
  const asRow =
    rule.svd && space.width > 0 ? reducer(space, rule.svd, rule.seed) : (vector: SparseVector) => ({ sparse: vector });
  const rowOf = (words: Words): MixedRow => asRow(space.vectorOf(words));
  if (rule.order === 1) return { rows: space.matrix.map(asRow), rowOf };
  let elements = 0;
  const rows = contexts.map((words) => {
    const row = rowOf(words);
    elements += row.sparse?.indices.length ?? 0;
    if (elements <= MAX_ELEMENTS) return row;
    const problem = `A term's second-order vectors have more than ${MAX_ELEMENTS} elements.`;
    throw new CuikitError("TOO_LARGE", problem, { fix: "Reduce them by SVD, or use first-order vectors." });
  });
  return { rows, rowOf };
}
