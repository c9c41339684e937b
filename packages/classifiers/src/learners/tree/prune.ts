import { totalOf } from "../../lists.js";
import { normalQuantile } from "../../statistics/distributions.js";
import { errorsOf, makeLeaf, SMALL, type TreeNode } from "./node.js";
import type { Sample, Samples } from "./samples.js";

/** Turns into leaves the subtrees that do not lower the training errors, and returns the errors that remain. */
export function collapse(node: TreeNode): number {
  const asLeaf = errorsOf(node.counts);
  if (!node.test) return asLeaf;
  let asTree = 0;
  for (const child of node.children) asTree += collapse(child);
  if (asTree < asLeaf - 1e-3) return asTree;
  makeLeaf(node);
  return asLeaf;
}

/** A simpler tree is preferred unless it is expected to make this many more errors. */
const SLACK = 0.1 + SMALL;

/** C4.5's error-based pruning, with subtree raising. */
export class Pruner {
  private readonly z: number;

  constructor(
    private readonly samples: Samples,
    private readonly confidence: number,
  ) {
    this.z = normalQuantile(1 - confidence);
  }

  /** Prunes from the leaves up, and returns the estimated errors. */
  prune(node: TreeNode, sample: Sample): number {
    node.counts = sample.counts;
    const asLeaf = this.estimate(node.counts);
    const { top } = this.samples;
    while (node.test) {
      const parts = this.samples.divide(sample, node.test);
      let asTree = 0;
      let largest = node.children[0];
      for (let branch = 0; branch < parts.length; branch++) {
        const child = node.children[branch];
        asTree += this.prune(child, parts[branch]);
        if (totalOf(child.counts) > totalOf(largest.counts) - SMALL) largest = child;
      }
      this.samples.top = top;
      const asBranch = this.estimateOn(largest, sample);
      if (asLeaf < Math.min(asTree, asBranch) + SLACK) makeLeaf(node);
      else if (asBranch < asTree + SLACK) {
        node.test = largest.test;
        node.children = largest.children;
      } else return asTree;
    }
    return asLeaf;
  }

  /** The errors estimated for a subtree if it took all of `sample`. */
  private estimateOn({ test, children }: TreeNode, sample: Sample): number {
    if (!test) return this.estimate(sample.counts);
    const { top } = this.samples;
    const parts = this.samples.divide(sample, test);
    let errors = 0;
    for (let branch = 0; branch < parts.length; branch++) errors += this.estimateOn(children[branch], parts[branch]);
    this.samples.top = top;
    return errors;
  }

  private estimate(counts: readonly number[]): number {
    const total = totalOf(counts);
    return total < SMALL ? 0 : this.upperLimit(total, errorsOf(counts));
  }

  /** The upper confidence limit on the errors in `total` rows. */
  private upperLimit(total: number, errors: number): number {
    if (errors < 1) {
      const none = total * (1 - this.confidence ** (1 / total));
      return errors === 0 ? none : none + errors * (this.upperLimit(total, 1) - none);
    }
    if (errors + 0.5 >= total) return Math.max(total, errors);
    const rate = (errors + 0.5) / total;
    const spread = (this.z * this.z) / total;
    const margin = this.z * Math.sqrt((rate - rate * rate + spread / 4) / total);
    return (total * (rate + spread / 2 + margin)) / (1 + spread);
  }
}
