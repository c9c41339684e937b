import { checkCount, checkOption } from "../../checks.js";
import type { TrainingSet } from "../../dataset.js";
import { plain, range, sum, toShares, zeros } from "../../lists.js";
import type { Learner } from "../learner.js";
import { branchOf, countClasses, divide, errorsOf, type Sample, SMALL, type TreeNode } from "./node.js";
import { collapse, Pruner } from "./prune.js";
import { SplitFinder } from "./splits.js";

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
    const sample = { rows: plain(range(data.rows.length)), weights: plain(data.weights) };
    const root = grow(data, sample, minimum);
    collapse(root);
    if (pruned) new Pruner(data, confidence).prune(root, sample);
    return flatten(root);
  },

  lengths({ features }, { arities, classCount }) {
    const nodes = features.reduce((count, f) => count + branchCount(f, arities), 1);
    return { features: nodes, thresholds: nodes, shares: nodes, probabilities: nodes * classCount };
  },

  scorer({ features, thresholds, shares, probabilities }, { arities, classCount }) {
    const tests = Array.from(features, (feature, node) => ({ feature: feature | 0, threshold: thresholds[node] }));
    const firstChild = [1];
    for (const [node, f] of features.entries()) firstChild.push(firstChild[node] + branchCount(f, arities));
    return (row) => {
      const totals = zeros(classCount);
      const visit = (node: number, weight: number): void => {
        if (features[node] < 0) {
          for (let c = 0; c < classCount; c++) totals[c] += weight * probabilities[node * classCount + c];
          return;
        }
        const branch = branchOf(row, tests[node], arities);
        if (branch >= 0) visit(firstChild[node] + branch, weight);
        else
          for (let child = firstChild[node]; child < firstChild[node + 1]; child++)
            visit(child, weight * shares[child]);
      };
      visit(0, 1);
      return toShares(totals);
    };
  },
};

function branchCount(feature: number, arities: readonly number[]): number {
  if (feature === -1) return 0;
  return arities[feature] === 0 ? 2 : arities[feature];
}

function grow(data: TrainingSet, all: Sample, minimum: number): TreeNode {
  const finder = new SplitFinder(data, minimum);
  const leafFor = (sample: Sample): TreeNode => ({ counts: countClasses(data, sample), test: undefined, children: [] });
  const root = leafFor(all);
  const waiting = [{ node: root, sample: all, inherited: finder.entries, depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, sample, inherited, depth } = next;
    if (depth === MAX_DEPTH || sum(node.counts) < 2 * minimum - SMALL || errorsOf(node.counts) < SMALL) continue;
    const { test, entries } = finder.search(sample, node.counts, inherited);
    if (!test) continue;
    const parts = divide(data, sample, test);
    node.test = test;
    node.children = parts.map(leafFor);
    // The smallest part goes first, so that few parents' entries are held at once.
    const tasks = parts.map((part, i) => ({
      node: node.children[i],
      sample: part,
      inherited: entries,
      depth: depth + 1,
    }));
    for (const task of tasks.sort((a, b) => b.sample.rows.length - a.sample.rows.length)) waiting.push(task);
  }
  return root;
}

function flatten(root: TreeNode): Record<Field, number[]> {
  const state: Record<Field, number[]> = { features: [], thresholds: [], shares: [], probabilities: [] };
  const queue = [{ node: root, parent: root }];
  for (const { node, parent } of queue) {
    const weight = sum(node.counts);
    state.features.push(node.test?.feature ?? -1);
    state.thresholds.push(node.test?.threshold ?? 0);
    state.shares.push(weight > 0 ? weight / sum(parent.counts) : 0);
    // A branch that no training row took answers as its parent does.
    for (const share of toShares([...(weight > 0 ? node : parent).counts])) state.probabilities.push(share);
    for (const child of node.children) queue.push({ node: child, parent: weight > 0 ? node : parent });
  }
  return state;
}
