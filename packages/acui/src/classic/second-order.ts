import { featureOf, type Space } from "@cuikit/profiles";
import { IntRows, type SparseVector } from "@cuikit/vectors";
import { LRUCache } from "lru-cache";
import { dotOfPlanes, PlaneSum, type Planes, union } from "./bit-planes.js";
import type { FeatureSet } from "./feature-set.js";
import type { VectorKind } from "./vector-kind.js";

const CACHED_BYTES = 1 << 27;
/** Unequal weights are rounded to whole numbers, with the largest at this. */
const LARGEST_WEIGHT = 2 ** 24;

/** A sum of rows, and what to divide it by. */
interface Mean {
  readonly planes: Planes;
  readonly total: number;
}

const known = new WeakMap<FeatureSet, SecondOrder>();

/**
 * Second-order vectors: the mean of the rows of a text's features, where a row has a 1 for each feature that shares
 * a passage with its own. Rows are far from sparse, so they are kept as bits.
 */
export class SecondOrder implements VectorKind<Mean> {
  /** Each feature's column, from 1. Column 0 takes whatever is no feature, and is cleared in each row. */
  private readonly columns: Int32Array;
  private readonly passages: IntRows;
  private readonly postings: IntRows;
  /** The 32-bit words in a row. */
  private readonly width: number;
  private readonly sum: PlaneSum;
  private readonly rows = new LRUCache<number, Int32Array>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (row) => row.byteLength + 200,
  });

  /** Methods with the same features share their rows. */
  static over(space: Space, features: FeatureSet): SecondOrder {
    const made = known.get(features) ?? new SecondOrder(space, features);
    known.set(features, made);
    return made;
  }

  private constructor(space: Space, features: FeatureSet) {
    const listed = features.list();
    this.columns = new Int32Array(space.size);
    for (let i = 0; i < listed.length; i++) this.columns[listed[i]] = i + 1;
    const { offsets, items } = features.passages;
    const inColumns = items.map((entry) => this.columns[featureOf(entry)]);
    this.passages = new IntRows(offsets, inColumns);
    this.postings = this.passages.transpose(listed.length + 1);
    this.width = Math.ceil((listed.length + 1) / 32);
    this.sum = new PlaneSum(this.width);
  }

  /** The mean of the features' rows, weighted by their values, which are positive. */
  of({ indices, values }: SparseVector): Mean {
    let largest = 0;
    for (const value of values) largest = Math.max(largest, value);
    const scale = (values.every((value) => value === largest) ? 1 : LARGEST_WEIGHT) / largest;
    let total = 0;
    for (let i = 0; i < indices.length && indices[i] < this.columns.length; i++) {
      const weight = Math.round(values[i] * scale);
      this.sum.add(this.rowOf(indices[i]), weight);
      total += weight;
    }
    return { planes: this.sum.take(), total: total || 1 };
  }

  setOf({ indices }: SparseVector): Mean {
    const rows = [...indices].filter((feature) => feature < this.columns.length).map((it) => this.rowOf(it));
    return { planes: union(rows, this.width), total: 1 };
  }

  dot(a: Mean, b: Mean): number {
    return dotOfPlanes(a.planes, b.planes) / (a.total * b.total);
  }

  sizeOf({ planes }: Mean): number {
    return planes.length * this.width;
  }

  private rowOf(feature: number): Int32Array {
    let row = this.rows.get(feature);
    if (row === undefined) {
      const { offsets, items } = this.passages;
      row = new Int32Array(this.width);
      for (const passage of this.postings.row(this.columns[feature])) {
        for (let i = offsets[passage]; i < offsets[passage + 1]; i++) row[items[i] >>> 5] |= 1 << (items[i] & 31);
      }
      row[0] &= ~1;
      this.rows.set(feature, row);
    }
    return row;
  }
}
