import { floats, ints } from "@cuikit/vectors";
import type { Columns } from "../../store/columns.js";
import type { TrainingSet } from "../../store/training-set.js";

/** The range of each feature in the training rows, omitted zeros included. */
export class Ranges {
  /** The weight of each row of the store: 0 for those outside the training set. */
  readonly weights: Float64Array;
  /** 1 for a feature that no training row omits. */
  readonly isFull: Int32Array;
  private readonly lows: Float64Array;
  private readonly spans: Float64Array;

  constructor(data: TrainingSet, columns: Columns) {
    const { arities, size } = data;
    this.weights = data.storeWeights();
    this.isFull = ints(arities.length);
    this.lows = floats(arities.length);
    this.spans = floats(arities.length);
    for (let f = 0; f < arities.length; f++) if (arities[f] === 0) this.measure(f, columns, size);
  }

  scale(f: number, value: number): number {
    return scaleTo(this.lows[f], this.spans[f], value);
  }

  private measure(f: number, { starts, gaps, rows, values }: Columns, size: number): void {
    const { weights } = this;
    const length = starts[f + 1] - starts[f];
    let stored = length;
    // Only a column with a few zeros has to be counted.
    if (length >= size && length < weights.length) {
      for (let at = starts[f]; at < starts[f + 1]; at++) if (weights[rows[at]] === 0) stored--;
    }
    const isFull = stored >= size;
    this.isFull[f] = Number(isFull);
    let first = starts[f];
    let last = gaps[f] - 1;
    while (first <= last && weights[rows[first]] === 0) first++;
    while (first <= last && weights[rows[last]] === 0) last--;
    if (first > last) return;
    this.lows[f] = isFull ? values[first] : Math.min(values[first], 0);
    this.spans[f] = (isFull ? values[last] : Math.max(values[last], 0)) - this.lows[f];
  }
}

/** A value's place in its feature's range, from 0 to 1 for a training row. A missing value stays so. */
export function scaleTo(low: number, span: number, value: number): number {
  return span > 0 ? (value - low) / span : value * 0;
}
