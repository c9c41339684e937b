import { withCapacity } from "@cuikit/vectors";
import type { TrainingSet } from "../../dataset.js";
import { filled } from "../../lists.js";
import { classWeights } from "../features.js";
import { branchOf, SMALL, type Test, totalOf, valueIn } from "./node.js";

/** The rows that reach a node, as a range of `Samples`. One with a missing value may do so with part of its weight. */
export interface Sample {
  start: number;
  end: number;
  /** The weight of each class. */
  readonly counts: number[];
}

/** A stack of samples. Rows are numbered as in the store. To drop the latest samples, set `top` back. */
export class Samples {
  rows: Int32Array;
  weights: Float64Array;
  top: number;
  readonly all: Sample;
  readonly labels: Int32Array;
  /** The branch of each row of the sample being divided, or −1. */
  private readonly branches: Int32Array;

  constructor(private readonly data: TrainingSet) {
    const count = data.places.length;
    this.rows = withCapacity(data.places, 4 * count);
    this.weights = withCapacity(data.weights, 4 * count);
    this.top = count;
    this.all = { start: 0, end: count, counts: classWeights(data) };
    this.labels = data.storeLabels();
    this.branches = new Int32Array(count);
  }

  /** The sample of each branch. A missing value goes down all of them, in proportion to the known ones. */
  divide(sample: Sample, test: Test): Sample[] {
    const parts: Sample[] = [];
    for (let left = this.data.arities[test.feature] || 2; left > 0; left--) {
      parts.push({ start: 0, end: 0, counts: filled(this.data.classCount, 0) });
    }
    const missing = this.route(sample, test, parts);
    for (let branch = 0; branch < parts.length; branch++) {
      const part = parts[branch];
      const size = part.end;
      part.start = part.end = this.top;
      this.top += size + (size > 0 || missing === sample.end - sample.start ? missing : 0);
    }
    this.rows = withCapacity(this.rows, this.top);
    this.weights = withCapacity(this.weights, this.top);
    const unknown = this.placeKnown(sample, parts);
    if (unknown > 0) this.shareOut(unknown, parts);
    return parts;
  }

  /** Notes each row's branch, counts the branch's rows in its `end`, and returns how many have none. */
  private route({ start, end }: Sample, test: Test, parts: readonly Sample[]): number {
    const { rows, branches } = this;
    const { store, arities } = this.data;
    const { feature, threshold } = test;
    const column = store.denseColumn(feature);
    const isNominal = arities[feature] > 0;
    let missing = 0;
    for (let at = start; at < end; at++) {
      const branch = branchOf(column ? column[rows[at]] : valueIn(store.rows[rows[at]], feature), isNominal, threshold);
      branches[at - start] = branch;
      if (branch < 0) missing++;
      else parts[branch].end++;
    }
    return missing;
  }

  /** Copies rows to their branches. The places of those without one go to the front of `branches`, and are counted. */
  private placeKnown({ start, end }: Sample, parts: readonly Sample[]): number {
    const { rows, weights, branches, labels } = this;
    let missing = 0;
    for (let at = start; at < end; at++) {
      const branch = branches[at - start];
      if (branch < 0) branches[missing++] = at;
      else {
        const part = parts[branch];
        const row = rows[at];
        const weight = weights[at];
        rows[part.end] = row;
        weights[part.end++] = weight;
        part.counts[labels[row]] += weight;
      }
    }
    return missing;
  }

  private shareOut(missing: number, parts: readonly Sample[]): void {
    const { rows, weights, branches, labels } = this;
    let known = 0;
    for (const { counts } of parts) known += totalOf(counts);
    for (const part of parts) {
      const share = known > 0 ? totalOf(part.counts) / known : 1 / parts.length;
      for (let k = 0; share > SMALL && k < missing; k++) {
        const row = rows[branches[k]];
        const weight = weights[branches[k]] * share;
        rows[part.end] = row;
        weights[part.end++] = weight;
        part.counts[labels[row]] += weight;
      }
    }
  }
}
