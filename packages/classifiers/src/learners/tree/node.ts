import type { SparseVector } from "@cuikit/vectors";
import { lowerBound, totalOf } from "../../lists.js";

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
  /** The errors of the subtree: in training, before it is pruned, and as pruning estimates them. */
  errors: number;
  estimate: number;
}

export function errorsOf(counts: readonly number[]): number {
  let most = 0;
  for (let c = 0; c < counts.length; c++) if (counts[c] > most) most = counts[c];
  return totalOf(counts) - most;
}

export function makeLeaf(node: TreeNode): void {
  node.test = undefined;
  node.children = [];
}

export function valueIn({ indices, values }: SparseVector, feature: number): number {
  const at = lowerBound(indices, feature);
  return at < indices.length && indices[at] === feature ? values[at] : 0;
}

/** The branch that a value takes, or −1 where it is missing. */
export function branchOf(value: number, isNominal: boolean, threshold: number): number {
  if (Number.isNaN(value)) return -1;
  return isNominal ? value | 0 : Number(value > threshold);
}
