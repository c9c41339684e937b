import type { SparseVector } from "@cuikit/vectors";
import type { TrainingSet } from "../../dataset.js";
import { lowerBound } from "../../linear/weights.js";
import { argmax, sum, zeros } from "../../lists.js";

/** Weights that differ by less than this are equal, as in WEKA. */
export const SMALL = 1e-6;

/** A branch for each value of a nominal feature, or for at most and above the threshold of a numeric one. */
export interface Test {
  readonly feature: number;
  readonly threshold: number;
}

export interface TreeNode {
  /** The training weight of each class here. */
  counts: number[];
  /** Absent at a leaf, which has no children. */
  test?: Test;
  children: TreeNode[];
}

/** The rows that reach a node. One with a missing value may do so with a fraction of its weight. */
export interface Sample {
  readonly rows: number[];
  readonly weights: number[];
}

export function countClasses({ labels, classCount }: TrainingSet, { rows, weights }: Sample): number[] {
  const counts = zeros(classCount);
  for (let i = 0; i < rows.length; i++) counts[labels[rows[i]]] += weights[i];
  return counts;
}

export function errorsOf(counts: readonly number[]): number {
  return sum(counts) - counts[argmax(counts)];
}

export function makeLeaf(node: TreeNode): void {
  node.test = undefined;
  node.children = [];
}

/** The branch that a row takes, or −1 where its value is missing. */
export function branchOf({ indices, values }: SparseVector, test: Test, arities: readonly number[]): number {
  const at = lowerBound(indices, test.feature);
  const value = at < indices.length && indices[at] === test.feature ? values[at] : 0;
  if (Number.isNaN(value)) return -1;
  return arities[test.feature] > 0 ? value : Number(value > test.threshold);
}

/** The sample of each branch. A missing value goes down all of them, in proportion to the known ones. */
export function divide(data: TrainingSet, { rows, weights }: Sample, test: Test): Sample[] {
  const parts: Sample[] = zeros(data.arities[test.feature] || 2).map(() => ({ rows: [], weights: [] }));
  const missing: number[] = [];
  for (let i = 0; i < rows.length; i++) {
    const branch = branchOf(data.rows[rows[i]], test, data.arities);
    if (branch < 0) missing.push(i);
    else {
      parts[branch].rows.push(rows[i]);
      parts[branch].weights.push(weights[i]);
    }
  }
  if (missing.length === 0) return parts;
  const sizes = parts.map((part) => sum(part.weights));
  const known = sum(sizes);
  parts.forEach((part, branch) => {
    const share = known > 0 ? sizes[branch] / known : 1 / parts.length;
    if (share <= SMALL) return;
    for (const i of missing) {
      part.rows.push(rows[i]);
      part.weights.push(weights[i] * share);
    }
  });
  return parts;
}
