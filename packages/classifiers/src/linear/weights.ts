import { badData } from "../checks.js";
import { lowerBound } from "../lists.js";
import { denseWidthOf, EMPTY, type MixedRow } from "./row-matrix.js";

/** A linear function with several outputs. It holds no training row. */
export interface LinearWeights {
  /** The sparse features that have weights, rising. Any other feature weighs 0. */
  readonly features: ArrayLike<number>;
  /** The weight of `features[f]` for output o is at `f * bias.length + o`. */
  readonly sparse: ArrayLike<number>;
  /** Laid out likewise, for the elements of the dense blocks in order. */
  readonly dense: ArrayLike<number>;
  /** One for each output. */
  readonly bias: ArrayLike<number>;
}

/** Weights as the solvers give them. */
export interface RidgeWeights extends LinearWeights {
  readonly features: Int32Array;
  readonly sparse: Float64Array;
  readonly dense: Float64Array;
  readonly bias: Float64Array;
}

/** Every output for one row. */
export function linearScores({ features, sparse, dense, bias }: LinearWeights, row: MixedRow): number[] {
  const outputs = bias.length;
  const scores = Array.from(bias);
  const { indices, values } = row.sparse ?? EMPTY;
  for (let k = 0, place = 0; k < indices.length; k++) {
    place = lowerBound(features, indices[k], place);
    if (place === features.length) break;
    if (features[place] !== indices[k]) continue;
    for (let o = 0; o < outputs; o++) scores[o] += values[k] * sparse[place * outputs + o];
  }
  if (denseWidthOf(row) * outputs !== dense.length) {
    throw badData(`The row has ${denseWidthOf(row)} dense values, and the model ${dense.length / outputs}.`);
  }
  let start = 0;
  for (const block of row.dense ?? []) {
    for (let o = 0; o < outputs; o++) {
      let sum = 0;
      for (let k = 0, at = start + o; k < block.length; k++, at += outputs) sum += block[k] * dense[at];
      scores[o] += sum;
    }
    start += block.length * outputs;
  }
  return scores;
}
