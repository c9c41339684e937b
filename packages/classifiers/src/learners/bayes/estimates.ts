import { checkModelSize } from "../../checks.js";
import { blockStarts, type Schema } from "../../dataset.js";
import { floats } from "../../pool.js";
import { type Cells, cellsOf, NEGLIGIBLE } from "../../store/cells.js";
import type { TrainingSet } from "../../store/training-set.js";
import { priorsOf } from "../features.js";
import type { State } from "../learner.js";
import { massAround, roundTo } from "./gaussian.js";

/** A nominal feature has the precision 0. `atZero` is the log likelihood of 0, for each feature and class. */
export type Field = "priors" | "precisions" | "parameters" | "atZero";

/** For each class, a numeric feature stores a mean and a deviation, and a nominal one a probability for each value. */
export function parameterStarts({ arities, classCount }: Schema): Int32Array {
  return blockStarts(arities, (arity) => (arity || 2) * classCount);
}

const DEFAULT_PRECISION = 0.01;

/** The log likelihood of 0 in a class that has no other value, which is the case for most words. */
const ONLY_ZEROS = Math.log(massAround(0, 1, 1 / 6));

export function estimate(data: TrainingSet): State<Field> {
  const { arities, classCount } = data;
  const starts = data.store.as(parameterStarts);
  checkModelSize(starts[arities.length] + arities.length * classCount);
  const estimator = new Estimator(data, starts[arities.length]);
  for (let f = 0; f < arities.length; f++) {
    if (arities[f] > 0) estimator.fitNominal(f, starts[f], arities[f]);
    else estimator.fitNumeric(f, starts[f]);
  }
  return estimator.state;
}

/** Fills in a state, feature by feature, from the tallies of the training rows. */
class Estimator {
  readonly state: State<Field>;
  private readonly cells: Cells;
  private readonly tallies: Float64Array;
  private readonly total: number;
  /** The weight, in each class, of the rows where the current feature is known. */
  private readonly known: Float64Array;
  /**
   * One of the current feature's values. Sums are taken from it, so that large values do not swamp their variance.
   * It is 0 where the feature has zeros, which then add nothing.
   */
  private origin = 0;

  constructor(data: TrainingSet, parameterCount: number) {
    const { arities, classCount } = data;
    this.cells = data.store.as(cellsOf);
    this.tallies = data.sums(this.cells);
    let total = 0;
    for (let c = 0; c < classCount; c++) total += this.tallies[c];
    this.total = total;
    this.known = floats(classCount);
    this.state = {
      priors: priorsOf(this.tallies, 0, classCount),
      precisions: floats(arities.length),
      parameters: floats(parameterCount),
      atZero: floats(arities.length * classCount),
    };
  }

  fitNominal(feature: number, start: number, arity: number): void {
    const { tallies } = this;
    const { parameters, atZero } = this.state;
    const classCount = this.known.length;
    const first = this.cells.firsts[feature];
    for (let c = 0, at = start; c < classCount; c++, at += arity) {
      const known = tallies[c] - tallies[first + c];
      let zeros = known;
      for (let value = 1; value < arity; value++) {
        const weight = tallies[first + value * classCount + c];
        zeros -= weight;
        parameters[at + value] = (weight + 1) / (known + arity);
      }
      parameters[at] = (Math.max(0, zeros) + 1) / (known + arity);
      atZero[feature * classCount + c] = Math.log(parameters[at]);
    }
  }

  fitNumeric(feature: number, start: number): void {
    const { tallies, known } = this;
    const { precisions, parameters, atZero } = this.state;
    const { firsts, ends, values, labels } = this.cells;
    this.findScale(feature);
    const precision = precisions[feature];
    const origin = roundTo(this.origin, precision);
    for (let c = 0; c < known.length; c++) known[c] = tallies[c];
    for (let cell = firsts[feature], end = ends[feature]; cell < end; cell++) {
      const weight = tallies[cell];
      if (weight === 0) continue;
      const c = labels[cell];
      if (Number.isNaN(values[cell])) known[c] -= weight;
      else {
        const value = roundTo(values[cell], precision) - origin;
        parameters[start + 2 * c] += weight * value;
        parameters[start + 2 * c + 1] += weight * value * value;
      }
    }
    for (let c = 0, at = start; c < known.length; c++, at += 2) {
      const seen = known[c] > 1e-12 * tallies[c];
      const offset = parameters[at] / known[c];
      const mean = seen ? origin + offset : 0;
      const variance = seen ? Math.abs(parameters[at + 1] - offset * parameters[at]) / known[c] : 0;
      const deviation = Math.max(precision / 6, Math.sqrt(variance));
      parameters[at] = mean;
      parameters[at + 1] = deviation;
      const onlyZeros = mean === 0 && variance === 0;
      atZero[feature * known.length + c] = onlyZeros ? ONLY_ZEROS : Math.log(massAround(-mean, precision, deviation));
    }
  }

  /** Finds the feature's origin, and its precision: the mean gap between its distinct values. */
  private findScale(feature: number): void {
    const { tallies } = this;
    const { firsts, ends, values } = this.cells;
    let stored = 0;
    let distinct = 0;
    let low = 0;
    let high = 0;
    for (let cell = firsts[feature], end = ends[feature]; cell < end; cell++) {
      const weight = tallies[cell];
      const value = values[cell];
      stored += weight;
      if (weight === 0 || value === high || Number.isNaN(value)) continue;
      high = value;
      if (distinct++ === 0) low = value;
    }
    const hasZero = this.total - stored > NEGLIGIBLE * this.total;
    const gaps = hasZero ? distinct : distinct - 1;
    const span = hasZero ? Math.max(high, 0) - Math.min(low, 0) : high - low;
    this.state.precisions[feature] = gaps > 0 ? span / gaps : DEFAULT_PRECISION;
    this.origin = hasZero ? 0 : low;
  }
}
