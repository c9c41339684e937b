import { totalOf } from "../../lists.js";
import { normalQuantile } from "../../statistics/distributions.js";
import { errorsOf, makeLeaf, SMALL, type TreeNode } from "./node.js";
import type { Sample, Samples } from "./samples.js";

/** A simpler tree is preferred unless it is expected to make this many more errors. */
const SLACK = 0.1 + SMALL;

/** C4.5's error-based pruning, with subtree raising. */
export class Pruner {
  private readonly z: number;
  private readonly logConfidence: number;

  constructor(
    private readonly samples: Samples,
    confidence: number,
  ) {
    this.z = normalQuantile(1 - confidence);
    this.logConfidence = Math.log(confidence);
  }

  /** Sets the `estimate` of a node whose children are pruned, and puts a leaf or its largest branch there if better. */
  prune(node: TreeNode, sample: Sample): void {
    const asLeaf = this.estimate(node.counts);
    node.estimate = asLeaf;
    if (!node.test) return;
    let asTree = 0;
    let largest = node.children[0];
    for (const child of node.children) {
      asTree += child.estimate;
      if (totalOf(child.counts) > totalOf(largest.counts) - SMALL) largest = child;
    }
    const asBranch = largest.test ? this.estimateOn(largest, sample) : asLeaf;
    if (asLeaf < Math.min(asTree, asBranch) + SLACK) makeLeaf(node);
    else if (asBranch < asTree + SLACK) {
      node.test = largest.test;
      node.children = largest.children;
      this.pruneAnew(node, sample);
    } else node.estimate = asTree;
  }

  /** Prunes, from the leaves up, a subtree that now takes other rows. */
  private pruneAnew(node: TreeNode, sample: Sample): void {
    node.counts = sample.counts;
    if (node.test) {
      const { top } = this.samples;
      const parts = this.samples.divide(sample, node.test);
      for (let branch = 0; branch < parts.length; branch++) this.pruneAnew(node.children[branch], parts[branch]);
      this.samples.top = top;
    }
    this.prune(node, sample);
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
      const none = total * (1 - Math.exp(this.logConfidence / total));
      return errors === 0 ? none : none + errors * (this.upperLimit(total, 1) - none);
    }
    if (errors + 0.5 >= total) return Math.max(total, errors);
    const rate = (errors + 0.5) / total;
    const spread = (this.z * this.z) / total;
    const margin = this.z * Math.sqrt((rate - rate * rate + spread / 4) / total);
    return (total * (rate + spread / 2 + margin)) / (1 + spread);
  }
}
