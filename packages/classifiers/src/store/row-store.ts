import { floats, ints, type SparseVector } from "@cuikit/vectors";
import { type Dataset, type Schema, schemaOf } from "../dataset.js";

/**
 * A way to arrange a store's rows, or working space for them. It may order and number the rows, but must not learn
 * from them. Folds take their turns, so each is done with the space before the next one starts.
 */
export type Layout<T> = (store: RowStore) => T;

/** A checked data set, and its rows in the layouts that learners want. The folds of a cross-validation share one. */
export class RowStore implements Schema {
  readonly classCount: number;
  readonly arities: number[];
  readonly rows: readonly SparseVector[];
  /** A row without a class has the class 0 here, and the weight 0. */
  readonly labels: Int32Array;
  readonly weights: Float64Array;
  /** How many rows weigh more than 0, and how many entries all rows have. */
  readonly usable: number;
  readonly entryCount: number;
  readonly greatestWeight: number;
  private readonly layouts = new Map<Layout<unknown>, unknown>();

  constructor(data: Dataset) {
    const { rows, labels, weights } = data;
    const { classCount, arities } = schemaOf(data);
    this.classCount = classCount;
    this.arities = arities;
    this.rows = rows;
    this.labels = ints(rows.length);
    this.weights = floats(rows.length);
    let usable = 0;
    let entryCount = 0;
    let greatestWeight = 0;
    for (let row = 0; row < rows.length; row++) {
      entryCount += rows[row].indices.length;
      const weight = weights ? weights[row] : 1;
      if (labels[row] < 0 || weight === 0) continue;
      this.labels[row] = labels[row];
      this.weights[row] = weight;
      if (weight > greatestWeight) greatestWeight = weight;
      usable++;
    }
    this.greatestWeight = greatestWeight;
    this.usable = usable;
    this.entryCount = entryCount;
  }

  /** The rows in a layout, which is made on first use. */
  as<T>(layout: Layout<T>): T {
    if (!this.layouts.has(layout)) this.layouts.set(layout, layout(this));
    return this.layouts.get(layout) as T;
  }
}
