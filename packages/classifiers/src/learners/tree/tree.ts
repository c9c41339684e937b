import type { SparseVector } from "@cuikit/vectors";
import { checkCount, checkOption } from "../../checks.js";
import { filled, toShares } from "../../lists.js";
import type { Learner } from "../learner.js";
import { branchOf, errorsOf, SMALL, type TreeNode, totalOf, valueIn } from "./node.js";
import { collapse, Pruner } from "./prune.js";
import { type Sample, Samples } from "./samples.js";
import { type Scope, SplitFinder } from "./splits.js";

export interface TreeOptions {
  /** The default is true. */
  pruned?: boolean;
  /** Lower values prune more. The default is 0.25. */
  confidence?: number;
  /** The least weight in each of at least two branches of a split. The default is 2. */
  minimum?: number;
}

/** Nodes this deep are leaves. */
const MAX_DEPTH = 1000;

/** Nodes in breadth-first order. A leaf has the feature −1; `shares` are the parts of their parents' weight. */
type Field = "features" | "thresholds" | "shares" | "probabilities";

/** C4.5 (Quinlan, 1993), as in WEKA's J48. A node costs the non-zeros of its rows. */
export const tree: Learner<TreeOptions, Field> = {
  defaults: { pruned: true, confidence: 0.25, minimum: 2 },

  check({ confidence, minimum }) {
    checkOption(confidence > 0 && confidence <= 0.5, "confidence", "above 0 and at most 0.5");
    checkCount(minimum, "minimum");
  },

  train(data, { pruned, confidence, minimum }) {
    const samples = new Samples(data);
    const root = growTree(samples, new SplitFinder(data, samples, minimum), minimum);
    collapse(root);
    if (pruned) new Pruner(samples, confidence).prune(root, samples.all);
    return flatten(root);
  },

  lengths({ features }, { arities, classCount }) {
    const nodes = features.reduce((count, f) => count + branchCount(f, arities), 1);
    return { features: nodes, thresholds: nodes, shares: nodes, probabilities: nodes * classCount };
  },

  scorer({ features, thresholds, shares, probabilities }, { arities, classCount }) {
    const firstChild = [1];
    for (let node = 0; node < features.length; node++) {
      firstChild.push(firstChild[node] + branchCount(features[node] | 0, arities));
    }
    function visit(row: SparseVector, node: number, weight: number, totals: number[]): number[] {
      const feature = features[node] | 0;
      if (feature < 0) {
        for (let c = 0; c < classCount; c++) totals[c] += weight * probabilities[node * classCount + c];
        return totals;
      }
      const branch = branchOf(valueIn(row, feature), arities[feature] > 0, thresholds[node]);
      if (branch >= 0) return visit(row, firstChild[node] + branch, weight, totals);
      for (let child = firstChild[node]; child < firstChild[node + 1]; child++) {
        visit(row, child, weight * shares[child], totals);
      }
      return totals;
    }
    return (row) => toShares(visit(row, 0, 1, filled(classCount, 0)));
  },
};

function branchCount(feature: number, arities: readonly number[]): number {
  if (feature === -1) return 0;
  return arities[feature] === 0 ? 2 : arities[feature];
}

function growTree(samples: Samples, finder: SplitFinder, minimum: number): TreeNode {
  function grow(sample: Sample, inherited: Scope, isLast: boolean, depth: number): TreeNode {
    const { counts } = sample;
    const node: TreeNode = { counts, test: undefined, children: [] };
    if (depth === MAX_DEPTH || totalOf(counts) < 2 * minimum - SMALL || errorsOf(counts) < SMALL) return node;
    const { test, scope } = finder.search(sample, inherited, isLast);
    if (!test) return node;
    const { top } = samples;
    const parts = samples.divide(sample, test);
    // The largest part goes last and takes over this node's scope, so that few scopes are held at once.
    const largest = parts.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
    node.test = test;
    for (const part of parts) node.children.push(part === largest ? node : grow(part, scope, false, depth + 1));
    node.children[parts.indexOf(largest)] = grow(largest, scope, true, depth + 1);
    samples.top = top;
    return node;
  }
  return grow(samples.all, finder.everything, true, 0);
}

function flatten(root: TreeNode): Record<Field, number[]> {
  const state: Record<Field, number[]> = { features: [], thresholds: [], shares: [], probabilities: [] };
  const queue = [{ node: root, parent: root }];
  for (const { node, parent } of queue) {
    const weight = totalOf(node.counts);
    state.features.push(node.test?.feature ?? -1);
    state.thresholds.push(node.test?.threshold ?? 0);
    state.shares.push(weight > 0 ? weight / totalOf(parent.counts) : 0);
    // A branch that no training row took answers as its parent does.
    for (const share of toShares((weight > 0 ? node : parent).counts.slice())) state.probabilities.push(share);
    for (const child of node.children) queue.push({ node: child, parent: weight > 0 ? node : parent });
  }
  return state;
}
