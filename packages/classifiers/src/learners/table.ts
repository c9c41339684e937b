import { naiveBayes } from "./bayes/naive-bayes.js";
import type { Learner } from "./learner.js";
import { majority } from "./majority.js";
import { multinomial } from "./multinomial.js";
import { neighbours } from "./neighbours/neighbours.js";
import { perceptron } from "./perceptron/perceptron.js";
import { ridge } from "./ridge.js";
import { svm } from "./svm.js";
import { tree } from "./tree/tree.js";

/** Every learner by name. One that is added here can be created, saved and loaded, and gets the contract tests. */
export const LEARNERS = {
  "naive-bayes": naiveBayes,
  multinomial,
  svm,
  tree,
  "unpruned-tree": { ...tree, defaults: { ...tree.defaults, pruned: false } } as typeof tree,
  perceptron,
  knn: neighbours,
  ridge,
  majority,
};

export type LearnerName = keyof typeof LEARNERS;

export type LearnerOptions<Name extends LearnerName> = Partial<(typeof LEARNERS)[Name]["defaults"]>;

export const LEARNER_NAMES = Object.keys(LEARNERS) as readonly LearnerName[];

export function isLearnerName(name: unknown): name is LearnerName {
  return LEARNER_NAMES.includes(name as LearnerName);
}

export function learnerNamed(name: LearnerName): Learner<object> {
  return LEARNERS[name];
}
