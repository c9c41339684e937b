import { floats, type SparseVector, softmax } from "@cuikit/vectors";
import { badData, checkModelSize, checkPositive } from "../checks.js";
import { blockStarts, type Schema } from "../dataset.js";
import { filled } from "../lists.js";
import type { RowStore } from "../store/row-store.js";
import type { Summary } from "../store/training-set.js";
import { setPriors } from "./features.js";
import type { Learner, State } from "./learner.js";

export interface MultinomialOptions {
  /** Added to every count. The default is 1. */
  smoothing?: number;
}

type Field = "priors" | "counts" | "totals";

/** A numeric feature is a word's count. A nominal one has a word for each value but the first, which means absent. */
class Words {
  readonly count: number;
  /** Each feature's first word, unless all have one each. */
  private readonly starts?: Int32Array;

  constructor(private readonly arities: readonly number[]) {
    if (arities.some((arity) => arity > 2)) this.starts = blockStarts(arities, (arity) => Math.max(1, arity - 1));
    this.count = this.starts?.[arities.length] ?? arities.length;
  }

  of(row: SparseVector): SparseVector {
    return this.starts ? spreadValues(row, this.starts, this.arities) : row;
  }
}

function spreadValues({ indices, values }: SparseVector, starts: Int32Array, arities: readonly number[]): SparseVector {
  return {
    indices: indices.map((f, k) => starts[f] + (arities[f] > 0 && values[k] > 0 ? values[k] - 1 : 0)),
    values: values.map((value, k) => (arities[indices[k]] > 0 && value > 0 ? 1 : value)),
  };
}

/** Known for each schema's list, which all its folds share. */
const knownWords = new WeakMap<readonly number[], Words>();

function wordsOf({ arities }: Schema): Words {
  if (!knownWords.has(arities)) knownWords.set(arities, new Words(arities));
  return knownWords.get(arities) as Words;
}

/** A missing count is 0. */
function knownCount(value: number): number {
  if (value < 0) throw badData("A feature is negative, so it is no count.", "Use another learner.");
  return Number.isNaN(value) ? 0 : value;
}

/** Multinomial Naive Bayes (McCallum and Nigam, 1998), as in WEKA's NaiveBayesMultinomial. */
export const multinomial: Learner<MultinomialOptions, Field> = {
  defaults: { smoothing: 1 },
  check: ({ smoothing }) => checkPositive(smoothing, "smoothing"),

  train(data, { smoothing }) {
    const { classCount } = data;
    const counter = new WordCounter(data.store, wordsOf(data), smoothing);
    const sums = data.sums(counter);
    const totals = floats(classCount);
    for (let c = 0; c < classCount; c++) totals[c] = sums[counter.size + c];
    return {
      priors: setPriors(floats(classCount), sums, counter.size + classCount),
      counts: sums.subarray(0, counter.size),
      totals,
    };
  },

  lengths: (_, schema) => ({
    priors: schema.classCount,
    counts: wordsOf(schema).count * schema.classCount,
    totals: schema.classCount,
  }),

  scorer(state, schema) {
    const scorer = new WordScorer(state, wordsOf(schema));
    return (row) => scorer.probabilities(row);
  },
};

/** Sums each class's smoothed count of every word, then each class's total of those, and then its weight. */
class WordCounter implements Summary {
  /** The number of counts. */
  readonly size: number;

  constructor(
    private readonly store: RowStore,
    private readonly words: Words,
    private readonly smoothing: number,
  ) {
    this.size = words.count * store.classCount;
    checkModelSize(this.size);
  }

  empty(): Float64Array {
    const { size, smoothing } = this;
    const { classCount } = this.store;
    return floats(size + 2 * classCount)
      .fill(smoothing, 0, size)
      .fill(this.words.count * smoothing, size, size + classCount);
  }

  add(sums: Float64Array, row: number, weight: number): void {
    const { store, words, size } = this;
    const { indices, values } = words.of(store.rows[row]);
    const label = store.labels[row];
    const first = label * words.count;
    let total = 0;
    for (let k = 0; k < indices.length; k++) {
      const count = weight * knownCount(values[k]);
      sums[first + indices[k]] += count;
      total += count;
    }
    sums[size + label] += total;
    sums[size + store.classCount + label] += weight;
  }
}

/** Up to this many counts, it is quickest to take all their logarithms at once. */
const FEW_COUNTS = 100;

class WordScorer {
  private readonly logJoints: number[];
  /** The logarithm of each count's share of its class, and then of each prior, if they are few. */
  private readonly logs?: Float64Array;

  constructor(
    private readonly state: State<Field>,
    private readonly words: Words,
  ) {
    const { priors, counts, totals } = state;
    this.logJoints = filled(priors.length, 0);
    if (counts.length > FEW_COUNTS) return;
    this.logs = floats(counts.length + priors.length);
    for (let c = 0, at = 0; c < priors.length; c++) {
      for (let word = 0; word < words.count; word++, at++) this.logs[at] = Math.log(counts[at] / totals[c]);
      this.logs[counts.length + c] = Math.log(priors[c]);
    }
  }

  probabilities(row: SparseVector): number[] {
    const found = this.words.of(row);
    if (this.logs) this.addLogs(found, this.logs);
    else this.multiply(found);
    return softmax(this.logJoints);
  }

  private addLogs({ indices, values }: SparseVector, logs: Float64Array): void {
    const { logJoints } = this;
    const { count } = this.words;
    for (let c = 0, first = 0; c < logJoints.length; c++, first += count) {
      let log = logs[logJoints.length * count + c];
      for (let k = 0; k < indices.length; k++) log += knownCount(values[k]) * logs[first + indices[k]];
      logJoints[c] = log;
    }
  }

  /** Single words are multiplied up, since a logarithm for each is slow. */
  private multiply({ indices, values }: SparseVector): void {
    const { logJoints, words } = this;
    const { priors, counts, totals } = this.state;
    for (let c = 0, first = 0; c < logJoints.length; c++, first += words.count) {
      const scale = 1 / totals[c];
      let log = 0;
      let product = priors[c];
      for (let k = 0; k < indices.length; k++) {
        const share = counts[first + indices[k]] * scale;
        if (values[k] === 1 && product * share > 1e-300) product *= share;
        else {
          log += Math.log(product) + knownCount(values[k]) * Math.log(share);
          product = 1;
        }
      }
      logJoints[c] = log + Math.log(product);
    }
  }
}
