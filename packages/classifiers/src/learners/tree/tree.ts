import { floats, type SparseVector } from "@cuikit/vectors";
import { checkCount, checkOption } from "../../checks.js";
import { filled, toShares, totalOf } from "../../lists.js";
import type { Learner, State } from "../learner.js";
import { branchOf, errorsOf, SMALL, type Test, type TreeNode, valueIn } from "./node.js";
import { Pruner } from "./prune.js";
import { type Sample, type Samples, samplesOf } from "./samples.js";
import { type Scope, type SplitFinder, splitFinderOf } from "./splits.js";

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
    const samples = data.store.as(samplesOf);
    const all = samples.startWith(data);
    const finder = data.store.as(splitFinderOf);
    finder.startWith(data, all, minimum);
    const pruner = pruned ? new Pruner(samples, confidence) : undefined;
    return flatten(growTree(samples, all, finder, pruner, minimum, leastErrors(data.arities, minimum)));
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

/**
 * A node with fewer errors than this stays a leaf. Where every test has two branches, each leaf weighs `minimum` or
 * more, so errors of up to half that cannot outvote the majority in any leaf, and the subtree would only collapse.
 */
function leastErrors(arities: readonly number[], minimum: number): number {
  return SMALL + (arities.some((arity) => arity > 2) ? 0 : minimum / 2);
}

/** Each subtree is collapsed and pruned as soon as it is grown, while its rows are at hand. */
function growTree(
  samples: Samples,
  all: Sample,
  finder: SplitFinder,
  pruner: Pruner | undefined,
  minimum: number,
  errors: number,
): TreeNode {
  function grow(sample: Sample, inherited: Scope, isLast: boolean, depth: number): TreeNode {
    const { counts } = sample;
    const node: TreeNode = { counts, test: undefined, children: [], errors: errorsOf(counts), estimate: Number.NaN };
    if (depth < MAX_DEPTH && totalOf(counts) >= 2 * minimum - SMALL && node.errors >= errors) {
      const { test, scope } = finder.search(sample, inherited, isLast);
      if (test) split(node, sample, test, scope, depth);
    }
    pruner?.prune(node, sample);
    return node;
  }

  /** A split that does not lower the training errors is not kept. */
  function split(node: TreeNode, sample: Sample, test: Test, scope: Scope, depth: number): void {
    const { top } = samples;
    const parts = samples.divide(sample, test);
    // The largest part goes last and takes over this node's scope, so that few scopes are held at once.
    let largest = 0;
    for (let at = 1; at < parts.length; at++) {
      if (parts[at].end - parts[at].start > parts[largest].end - parts[largest].start) largest = at;
    }
    const children = new Array<TreeNode>(parts.length);
    for (let at = 0; at < parts.length; at++)
      if (at !== largest) children[at] = grow(parts[at], scope, false, depth + 1);
    children[largest] = grow(parts[largest], scope, true, depth + 1);
    samples.top = top;
    let asTree = 0;
    for (let at = 0; at < children.length; at++) asTree += children[at].errors;
    if (asTree >= node.errors - 1e-3) return;
    node.test = test;
    node.children = children;
    node.errors = asTree;
  }

  return grow(all, finder.everything, false, 0);
}

function flatten(root: TreeNode): State<Field> {
  const nodes = [root];
  const parents = [root];
  for (let at = 0; at < nodes.length; at++) {
    for (const child of nodes[at].children) {
      nodes.push(child);
      parents.push(totalOf(nodes[at].counts) > 0 ? nodes[at] : parents[at]);
    }
  }
  const classCount = root.counts.length;
  const [features, thresholds, shares] = [floats(nodes.length), floats(nodes.length), floats(nodes.length)];
  const probabilities = floats(nodes.length * classCount);
  for (let at = 0; at < nodes.length; at++) {
    const { test, counts } = nodes[at];
    const weight = totalOf(counts);
    features[at] = test?.feature ?? -1;
    thresholds[at] = test?.threshold ?? 0;
    shares[at] = weight / totalOf(parents[at].counts);
    // A branch that no training row took answers as its parent does.
    const answer = weight > 0 ? counts : parents[at].counts;
    const total = totalOf(answer);
    for (let c = 0; c < classCount; c++) probabilities[at * classCount + c] = answer[c] / total;
  }
  return { features, thresholds, shares, probabilities };
}
