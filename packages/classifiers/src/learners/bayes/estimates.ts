import { floats } from "@cuikit/vectors";
import { checkModelSize } from "../../checks.js";
import { blockStarts, type Schema } from "../../dataset.js";
import { type Cells, cellsOf, NEGLIGIBLE } from "../../store/cells.js";
import type { RowStore } from "../../store/row-store.js";
import type { TrainingSet } from "../../store/training-set.js";
import { setPriors } from "../features.js";
import type { State } from "../learner.js";
import { LEAST_LIKELIHOOD, roundTo } from "./gaussian.js";

/** A nominal feature has the precision 0. */
export type Field = "priors" | "precisions" | "parameters";

/** For each class, a numeric feature stores a mean and a deviation, and a nominal one a probability for each value. */
export function parameterStarts({ arities, classCount }: Schema): Int32Array {
  return blockStarts(arities, (arity) => (arity || 2) * classCount);
}

const DEFAULT_PRECISION = 0.01;

/** Fills in a state, feature by feature, from the tallies of the training rows. */
export class Estimator {
  readonly state: State<Field>;
  private readonly starts: Int32Array;
  private readonly cells: Cells;
  /** The weight, in each class, of the rows where the current feature is known. */
  private readonly known: Float64Array;

  constructor(store: RowStore) {
    const { arities, classCount } = store;
    this.starts = parameterStarts(store);
    checkModelSize(this.starts[arities.length] + arities.length * classCount);
    this.cells = store.as(cellsOf);
    this.known = floats(classCount);
    this.state = {
      priors: floats(classCount),
      precisions: floats(arities.length),
      parameters: floats(this.starts[arities.length]),
    };
  }

  /** Overwrites the state with that for a training set of the store. */
  fit(data: TrainingSet): State<Field> {
    const { arities } = data;
    const tallies = data.sums(this.cells);
    setPriors(this.state.priors, tallies, 0);
    for (let f = 0; f < arities.length; f++) {
      if (arities[f] > 0) this.fitNominal(tallies, f, arities[f]);
      else this.fitNumeric(tallies, f);
    }
    return this.state;
  }

  private fitNominal(tallies: Float64Array, feature: number, arity: number): void {
    const { parameters } = this.state;
    const classCount = this.known.length;
    const first = this.cells.firsts[feature];
    for (let c = 0, at = this.starts[feature]; c < classCount; c++, at += arity) {
      const known = tallies[c] - tallies[first + c];
      let zeros = known;
      for (let value = 1; value < arity; value++) {
        const weight = tallies[first + value * classCount + c];
        zeros -= weight;
        parameters[at + value] = Math.max(LEAST_LIKELIHOOD, (weight + 1) / (known + arity));
      }
      parameters[at] = Math.max(LEAST_LIKELIHOOD, (Math.max(0, zeros) + 1) / (known + arity));
    }
  }

  private fitNumeric(tallies: Float64Array, feature: number): void {
    const { known } = this;
    const { precisions, parameters } = this.state;
    const { firsts, ends, values, labels } = this.cells;
    const start = this.starts[feature];
    const from = this.findScale(tallies, feature);
    const precision = precisions[feature];
    const origin = roundTo(from, precision);
    for (let c = 0; c < known.length; c++) {
      known[c] = tallies[c];
      parameters[start + 2 * c] = 0;
      parameters[start + 2 * c + 1] = 0;
    }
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
      const variance = seen ? Math.abs(parameters[at + 1] - offset * parameters[at]) / known[c] : 0;
      parameters[at] = seen ? origin + offset : 0;
      parameters[at + 1] = Math.max(precision / 6, Math.sqrt(variance));
    }
  }

  /**
   * Sets the feature's precision: the mean gap between its distinct values. It returns one of those, from which sums
   * are taken so that large values do not swamp their variance: 0 where the feature has zeros, which then add nothing.
   */
  private findScale(tallies: Float64Array, feature: number): number {
    const { firsts, ends, values } = this.cells;
    let total = 0;
    for (let c = 0; c < this.known.length; c++) total += tallies[c];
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
    const hasZero = total - stored > NEGLIGIBLE * total;
    const gaps = hasZero ? distinct : distinct - 1;
    const span = hasZero ? Math.max(high, 0) - Math.min(low, 0) : high - low;
    this.state.precisions[feature] = gaps > 0 ? span / gaps : DEFAULT_PRECISION;
    return hasZero ? 0 : low;
  }
}

export function estimatorOf(store: RowStore): Estimator {
  return new Estimator(store);
}
