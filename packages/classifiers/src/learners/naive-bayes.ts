import { type SparseVector, softmax } from "@cuikit/vectors";
import { checkModelSize } from "../checks.js";
import type { Schema, TrainingSet } from "../dataset.js";
import { toShares } from "../lists.js";
import { blockStarts } from "../row-store.js";
import { addAt } from "../scatter.js";
import { classWeights } from "./features.js";
import type { Learner, NoOptions, State } from "./learner.js";
import { quickNormalCdf } from "./normal-table.js";

const LEAST_LIKELIHOOD = 1e-75;
const DEFAULT_PRECISION = 0.01;

/** A nominal feature has the precision 0. */
type Field = "priors" | "precisions" | "parameters" | "atZero";

/** For each class, a numeric feature stores a mean and a deviation, and a nominal one a probability for each value. */
function layout({ arities, classCount }: Schema): Int32Array {
  return blockStarts(arities, (arity) => (arity || 2) * classCount);
}

/**
 * WEKA's NaiveBayes (John and Langley, 1995). Nominal features have add-one counts. Numeric ones are rounded to the
 * mean gap between their distinct values, and have a Gaussian for each class. Missing values are skipped.
 * Zeros count as evidence but cost nothing: a row starts from the score of the empty row.
 */
export const naiveBayes: Learner<NoOptions, Field> = {
  defaults: {},

  train(data) {
    const { arities, classCount } = data;
    const starts = layout(data);
    checkModelSize(starts[arities.length] + arities.length * classCount);
    const { totals, parameters, precisions } = new Estimates(data, starts);
    const atZero = new Float64Array(arities.length * classCount);
    for (let f = 0; f < arities.length; f++) {
      const precision = precisions[f];
      for (let c = 0, at = starts[f]; c < classCount; c++, at += arities[f] || 2) {
        const onlyZeros = precision > 0 && parameters[at] === 0 && parameters[at + 1] === precision / 6;
        atZero[f * classCount + c] = onlyZeros
          ? ONLY_ZEROS
          : Math.log(precision > 0 ? massAround(0 - parameters[at], precision, parameters[at + 1]) : parameters[at]);
      }
    }
    return { priors: toShares(totals.map((weight) => weight + 1)), precisions, parameters, atZero };
  },

  lengths: (_, schema) => ({
    priors: schema.classCount,
    precisions: schema.arities.length,
    parameters: layout(schema)[schema.arities.length],
    atZero: schema.arities.length * schema.classCount,
  }),

  scorer(state, schema) {
    const scorer = new Scorer(state, schema);
    return (row) => scorer.probabilities(row);
  },
};

class Scorer {
  private readonly starts: Int32Array;
  /** For each class, the log probability of the empty row. */
  private readonly empty: Float64Array;
  /** The current row's. Likelihoods are multiplied up before they join `logs`, since a logarithm for each is slow. */
  private readonly logs: Float64Array;
  private readonly products: Float64Array;

  constructor(
    private readonly state: State<Field>,
    private readonly schema: Schema,
  ) {
    const { priors, atZero } = state;
    const { classCount } = schema;
    this.starts = layout(schema);
    this.empty = new Float64Array(classCount);
    this.logs = new Float64Array(classCount);
    this.products = new Float64Array(classCount);
    for (let c = 0; c < classCount; c++) {
      this.empty[c] = Math.log(priors[c]);
      for (let at = c; at < atZero.length; at += classCount) this.empty[c] += atZero[at];
    }
  }

  probabilities(row: SparseVector): number[] {
    const { logs, products, empty } = this;
    for (let c = 0; c < logs.length; c++) {
      logs[c] = empty[c];
      products[c] = 1;
    }
    this.addEvidence(row);
    let top = -Infinity;
    for (let c = 0; c < logs.length; c++) {
      logs[c] += Math.log(products[c]);
      if (logs[c] > top) top = logs[c];
    }
    // Scores that differ only by rounding error are a tie, which the first class wins.
    for (let c = 0; c < logs.length; c++) if (top - logs[c] < 1e-9) logs[c] = top;
    return softmax(logs);
  }

  private addEvidence({ indices, values }: SparseVector): void {
    const { logs, products, starts } = this;
    const { precisions, parameters, atZero } = this.state;
    const { arities } = this.schema;
    for (let k = 0; k < indices.length; k++) {
      const f = indices[k];
      const arity = arities[f];
      const value = arity > 0 ? values[k] : roundTo(values[k], precisions[f]);
      for (let c = 0, at = starts[f]; c < logs.length; c++, at += arity || 2) {
        logs[c] -= atZero[f * logs.length + c];
        if (Number.isNaN(value)) continue;
        products[c] *=
          arity > 0
            ? parameters[at + (value | 0)]
            : massAround(value - parameters[at], precisions[f], parameters[at + 1]);
        if (products[c] > 1e-100) continue;
        logs[c] += Math.log(products[c]);
        products[c] = 1;
      }
    }
  }
}

/** The share of a Gaussian in a range of width `precision`, whose middle is `offset` from the mean. */
function massAround(offset: number, precision: number, deviation: number): number {
  const mass =
    quickNormalCdf((offset + precision / 2) / deviation) - quickNormalCdf((offset - precision / 2) / deviation);
  return Math.max(mass, LEAST_LIKELIHOOD);
}

/** The nearest multiple of `step`. A tie goes to the even one. */
function roundTo(value: number, step: number): number {
  const steps = value / step;
  const rounded = Math.round(steps);
  return (rounded - steps === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded) * step;
}

/** The log likelihood of 0 in a class that has no other value, which is the case for most words. */
const ONLY_ZEROS = Math.log(massAround(0, 1, 1 / 6));

/** Every feature's parameters, from its non-zero entries. */
class Estimates {
  readonly parameters: Float64Array;
  readonly precisions: Float64Array;
  readonly totals: number[];
  /** The weight, in each class, of the rows where the feature is known. */
  private readonly known: Float64Array;

  constructor(
    private readonly data: TrainingSet,
    starts: Int32Array,
  ) {
    const { arities } = data;
    this.parameters = new Float64Array(starts[arities.length]);
    this.precisions = new Float64Array(arities.length);
    this.totals = classWeights(data);
    this.known = new Float64Array(data.classCount);
    if (arities.some((arity) => arity > 0)) this.fitNominal(starts);
    if (!arities.includes(0)) return;
    const [weights, labels] = [data.storeWeights(), data.storeLabels()];
    for (let f = 0; f < arities.length; f++) {
      if (arities[f] > 0) continue;
      this.precisions[f] = this.precision(f, weights);
      this.fitGaussians(f, starts[f], weights, labels);
    }
  }

  private fitNominal(starts: Int32Array): void {
    const { parameters, totals } = this;
    const { arities, store } = this.data;
    const { firsts } = store.nominal;
    const tallies = this.tallySlots();
    for (let f = 0; f < arities.length; f++) {
      const arity = arities[f];
      for (let c = 0, at = starts[f]; arity > 0 && c < totals.length; c++, at += arity) {
        const from = c * firsts[arities.length] + firsts[f];
        const known = totals[c] - tallies[from];
        let zeros = known;
        for (let value = 1; value < arity; value++) {
          zeros -= tallies[from + value];
          parameters[at + value] = (tallies[from + value] + 1) / (known + arity);
        }
        parameters[at] = (Math.max(0, zeros) + 1) / (known + arity);
      }
    }
  }

  /** For each class in turn, its weight in each nominal slot. */
  private tallySlots(): Float64Array {
    const { places, labels, weights, arities, classCount, store } = this.data;
    const { firsts, starts, slots } = store.nominal;
    const width = firsts[arities.length];
    const tallies = new Float64Array(width * classCount);
    for (let i = 0; i < places.length; i++) {
      addAt(tallies, labels[i] * width, slots, starts[places[i]], starts[places[i] + 1], weights[i]);
    }
    return tallies;
  }

  private fitGaussians(feature: number, start: number, weights: Float64Array, labels: Int32Array): void {
    const { parameters, known, totals } = this;
    const { starts, rows, values } = this.data.store.columns;
    const precision = this.precisions[feature];
    for (let c = 0; c < known.length; c++) known[c] = totals[c];
    for (let k = starts[feature], end = starts[feature + 1], last = 0, value = 0; k < end; k++) {
      const weight = weights[rows[k]];
      const c = labels[rows[k]];
      if (Number.isNaN(values[k])) known[c] -= weight;
      else if (weight > 0) {
        if (values[k] !== last) value = roundTo(values[k], precision);
        last = values[k];
        parameters[start + 2 * c] += weight * value;
        parameters[start + 2 * c + 1] += weight * value * value;
      }
    }
    for (let c = 0, at = start; c < known.length; c++, at += 2) {
      const seen = known[c] > 1e-12 * totals[c];
      const mean = seen ? parameters[at] / known[c] : 0;
      const variance = seen ? Math.abs(parameters[at + 1] - mean * parameters[at]) / known[c] : 0;
      parameters[at] = mean;
      parameters[at + 1] = Math.max(precision / 6, Math.sqrt(variance));
    }
  }

  private precision(feature: number, weights: Float64Array): number {
    const { starts, rows, values } = this.data.store.columns;
    let stored = 0;
    let distinct = 0;
    let low = 0;
    let high = 0;
    for (let k = starts[feature], end = starts[feature + 1]; k < end; k++) {
      if (weights[rows[k]] === 0) continue;
      stored++;
      if (Number.isNaN(values[k]) || values[k] === high) continue;
      high = values[k];
      if (distinct++ === 0) low = high;
    }
    if (stored === this.data.rows.length) return distinct > 1 ? (high - low) / (distinct - 1) : DEFAULT_PRECISION;
    return distinct > 0 ? (Math.max(high, 0) - Math.min(low, 0)) / distinct : DEFAULT_PRECISION;
  }
}
