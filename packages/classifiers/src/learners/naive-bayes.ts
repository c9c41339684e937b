import { softmax } from "@cuikit/vectors";
import { checkModelSize } from "../checks.js";
import type { Schema, TrainingSet } from "../dataset.js";
import { plain, toShares } from "../lists.js";
import { normalCdf } from "../statistics/distributions.js";
import { blockStarts, type Columns, classWeights, columnsOf } from "./features.js";
import type { Learner, NoOptions } from "./learner.js";

const LEAST_LIKELIHOOD = 1e-75;
const DEFAULT_PRECISION = 0.01;

/** For each class, a numeric feature stores a mean and a deviation, and a nominal one a probability for each value. */
function layout({ arities, classCount }: Schema): Int32Array {
  return blockStarts(arities, (arity) => (arity || 2) * classCount);
}

/**
 * WEKA's NaiveBayes (John and Langley, 1995). Nominal features have add-one counts. Numeric ones are rounded to the
 * mean gap between their distinct values, and have a Gaussian for each class. Missing values are skipped.
 * Zeros count as evidence but cost nothing: a row starts from the score of the empty row.
 */
export const naiveBayes: Learner<NoOptions, "priors" | "precisions" | "parameters" | "atZero"> = {
  defaults: {},

  train(data) {
    const { arities, classCount } = data;
    const starts = layout(data);
    checkModelSize(starts[arities.length] + arities.length * classCount);
    const estimator = new Estimator(data, starts[arities.length]);
    const precisions = new Float64Array(arities.length);
    const atZero = new Float64Array(arities.length * classCount);
    for (let f = 0; f < arities.length; f++) {
      if (arities[f] > 0) estimator.nominal(f, starts[f]);
      else precisions[f] = estimator.numeric(f, starts[f]);
      for (let c = 0; c < classCount; c++) {
        const at = starts[f] + c * (arities[f] || 2);
        atZero[f * classCount + c] = estimator.logLikelihoodOfZero(at, precisions[f]);
      }
    }
    return {
      priors: toShares(estimator.totals.map((weight) => weight + 1)),
      precisions,
      parameters: estimator.parameters,
      atZero,
    };
  },

  lengths: (_, schema) => ({
    priors: schema.classCount,
    precisions: schema.arities.length,
    parameters: layout(schema)[schema.arities.length],
    atZero: schema.arities.length * schema.classCount,
  }),

  scorer({ priors, precisions, parameters, atZero }, schema) {
    const { arities, classCount } = schema;
    const starts = layout(schema);
    const empty = plain(priors).map(Math.log);
    for (let c = 0; c < classCount; c++) for (let at = c; at < atZero.length; at += classCount) empty[c] += atZero[at];
    return ({ indices, values }) => {
      const logs = empty.slice();
      for (let k = 0; k < indices.length; k++) {
        const f = indices[k];
        for (let c = 0; c < classCount; c++) {
          const at = starts[f] + c * (arities[f] || 2);
          const known = Number.isNaN(values[k]) ? 0 : logLikelihood(parameters, at, precisions[f], values[k]);
          logs[c] += known - atZero[f * classCount + c];
        }
      }
      // Scores that differ only by rounding error are a tie, which the first class wins.
      const top = logs.reduce((a, b) => Math.max(a, b));
      return softmax(logs.map((log) => (top - log < 1e-9 ? top : log)));
    };
  },
};

/** A precision of 0 marks a nominal feature. */
function logLikelihood(parameters: ArrayLike<number>, at: number, precision: number, value: number): number {
  if (precision === 0) return Math.log(parameters[at + value]);
  const offset = roundTo(value, precision) - parameters[at];
  const deviation = parameters[at + 1];
  const mass = normalCdf((offset + precision / 2) / deviation) - normalCdf((offset - precision / 2) / deviation);
  return Math.log(Math.max(mass, LEAST_LIKELIHOOD));
}

/** The nearest multiple of `step`. A tie goes to the even one. */
function roundTo(value: number, step: number): number {
  const steps = value / step;
  const rounded = Math.round(steps);
  return (rounded - steps === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded) * step;
}

/** The log likelihood of 0 in a class that has no other value, which is the case for most words. */
const ONLY_ZEROS = logLikelihood([0, 1 / 6], 0, 1, 0);

/** Fills in one feature's parameters at a time, from its non-zero entries. */
class Estimator {
  readonly parameters: Float64Array;
  readonly totals: number[];
  private readonly columns: Columns;
  /** The weight, in each class, of the rows where the feature is known. */
  private readonly known: Float64Array;

  constructor(
    private readonly data: TrainingSet,
    size: number,
  ) {
    this.parameters = new Float64Array(size);
    this.totals = classWeights(data);
    this.columns = columnsOf(data.rows, data.arities.length);
    this.known = new Float64Array(data.classCount);
  }

  logLikelihoodOfZero(at: number, precision: number): number {
    const { parameters } = this;
    const onlyZeros = precision > 0 && parameters[at] === 0 && parameters[at + 1] === precision / 6;
    return onlyZeros ? ONLY_ZEROS : logLikelihood(parameters, at, precision, 0);
  }

  nominal(feature: number, start: number): void {
    const { parameters, known } = this;
    const { labels, weights, arities } = this.data;
    const { starts, rows, values } = this.columns;
    const arity = arities[feature];
    for (let c = 0; c < known.length; c++) known[c] = this.totals[c];
    for (let k = starts[feature]; k < starts[feature + 1]; k++) {
      if (Number.isNaN(values[k])) known[labels[rows[k]]] -= weights[rows[k]];
      else parameters[start + labels[rows[k]] * arity + values[k]] += weights[rows[k]];
    }
    for (let c = 0, at = start; c < known.length; c++, at += arity) {
      parameters[at] = known[c];
      for (let value = 1; value < arity; value++) parameters[at] -= parameters[at + value];
      for (let value = 0; value < arity; value++) {
        parameters[at + value] = (Math.max(0, parameters[at + value]) + 1) / (known[c] + arity);
      }
    }
  }

  /** Returns the feature's precision. */
  numeric(feature: number, start: number): number {
    const { parameters, known } = this;
    const { labels, weights } = this.data;
    const { starts, rows, values } = this.columns;
    const precision = this.precision(feature);
    for (let c = 0; c < known.length; c++) known[c] = this.totals[c];
    for (let k = starts[feature]; k < starts[feature + 1]; k++) {
      const c = labels[rows[k]];
      if (Number.isNaN(values[k])) known[c] -= weights[rows[k]];
      else {
        const value = roundTo(values[k], precision);
        parameters[start + 2 * c] += weights[rows[k]] * value;
        parameters[start + 2 * c + 1] += weights[rows[k]] * value * value;
      }
    }
    for (let c = 0, at = start; c < known.length; c++, at += 2) {
      const seen = known[c] > 1e-12 * this.totals[c];
      const mean = seen ? parameters[at] / known[c] : 0;
      const variance = seen ? Math.abs(parameters[at + 1] - mean * parameters[at]) / known[c] : 0;
      parameters[at] = mean;
      parameters[at + 1] = Math.max(precision / 6, Math.sqrt(variance));
    }
    return precision;
  }

  private precision(feature: number): number {
    const { starts, values } = this.columns;
    const [start, end] = [starts[feature], starts[feature + 1]];
    const hasZero = end - start < this.data.rows.length;
    let same = start;
    while (same < end && values[same] === values[start]) same++;
    if (same === end) return hasZero && end > start ? Math.abs(values[start]) : DEFAULT_PRECISION;
    let low = hasZero ? 0 : Infinity;
    let high = hasZero ? 0 : -Infinity;
    const distinct = new Set<number>(hasZero ? [0] : []);
    for (let k = start; k < end; k++) {
      if (Number.isNaN(values[k])) continue;
      distinct.add(values[k]);
      low = Math.min(low, values[k]);
      high = Math.max(high, values[k]);
    }
    return distinct.size > 1 ? (high - low) / (distinct.size - 1) : DEFAULT_PRECISION;
  }
}
