/** Scores a disambiguator on labelled instances, term by term. */
import {
  type ConfusionTable,
  confusionTable,
  expectedCalibrationError,
  type FoldOptions,
  type Interval,
  mean,
  meanInterval,
  pairedTTest,
  type TTest,
} from "@cuikit/classifiers";
import { CuikitError, type Decision, type Disambiguator, type Instance, NONE, type Split, senseId } from "@cuikit/text";
import { labelledByTerm } from "../model/train.js";
import { foldsOf } from "./folds.js";

export interface EvaluationOptions extends FoldOptions {
  /** Whether a method without labels first adapts to the instances, with their labels hidden. */
  readonly adapt?: boolean;
  /** Leaves out the instances labelled "none of these", and that answer. */
  readonly withoutNone?: boolean;
  /** Whether each term gets its confusion table. */
  readonly confusion?: boolean;
}

export interface TermScore {
  readonly term: string;
  readonly instances: number;
  readonly accuracy: number;
  /** Baselines: the share of the commonest label, and the expected accuracy of a guess. */
  readonly majority: number;
  readonly random: number;
  /** Present where it was cross-validated. A term with fewer instances than folds has one fold for each. */
  readonly folds?: number;
  readonly confusion?: ConfusionTable<string>;
}

export interface Evaluation {
  /** The mean over terms, from 0 to 1. */
  readonly accuracy: number;
  /** Its 95% confidence interval, from two terms up. */
  readonly interval?: Interval;
  /** The share of all instances that are right. */
  readonly pooledAccuracy: number;
  readonly calibrationError?: number;
  readonly baselines: { readonly majority: number; readonly random: number };
  readonly instances: number;
  readonly terms: readonly TermScore[];
  /** Terms with a single instance, which cannot be cross-validated. */
  readonly skipped: readonly string[];
}

/** One term's instances with the decision for each. */
export interface TermOutcome {
  readonly uses: readonly Instance[];
  readonly decisions: readonly Decision[];
  readonly folds?: number;
}

const unlabelled = ({ sense, votes, ...instance }: Instance): Instance => instance;

function decideSplits(method: Disambiguator, uses: readonly Instance[], splits: readonly Split[]): Decision[][] {
  if (method.crossValidate) return method.crossValidate(uses, splits);
  return splits.map(({ train, test }) => {
    const trained = method.train?.(Array.from(train, (row) => uses[row])) ?? method;
    return Array.from(test, (row) => trained.disambiguate(unlabelled(uses[row])));
  });
}

/** Decides each of one term's instances without its label: by cross-validation if the method learns from labels. */
export function decideTerm(
  method: Disambiguator,
  uses: readonly Instance[],
  options: EvaluationOptions = {},
): TermOutcome {
  if (method.train === undefined) {
    const hidden = uses.map(unlabelled);
    const ready = (options.adapt && method.adapt?.(hidden)) || method;
    return { uses, decisions: hidden.map((use) => ready.disambiguate(use)) };
  }
  const splits = foldsOf(uses, options);
  if (splits.length === 0) return { uses, decisions: [] };
  const decisions = new Array<Decision>(uses.length);
  for (const [fold, decided] of decideSplits(method, uses, splits).entries()) {
    for (const [i, decision] of decided.entries()) decisions[splits[fold].test[i]] = decision;
  }
  return { uses, decisions, folds: splits.length };
}

/** The labelled instances of each term. */
export function termsToEvaluate(instances: readonly Instance[], { withoutNone }: EvaluationOptions = {}): Instance[][] {
  if (!withoutNone) return labelledByTerm(instances);
  return labelledByTerm(
    instances
      .filter(({ sense }) => sense !== NONE)
      .map((instance) => ({ ...instance, senses: instance.senses.filter((sense) => senseId(sense) !== NONE) })),
  );
}

const rightAnswers = ({ uses, decisions }: TermOutcome): number[] =>
  decisions.map(({ sense }, i) => Number(sense === uses[i].sense));

const average = (values: readonly number[]): number => mean(values) ?? Number.NaN;

function scoreTerm(outcome: TermOutcome, { confusion }: EvaluationOptions): TermScore {
  const { uses, decisions, folds } = outcome;
  const table = confusionTable(
    uses.map(({ sense = "" }) => sense),
    decisions.map(({ sense }) => sense),
    uses[0].senses.map(senseId),
  );
  return {
    term: uses[0].term,
    instances: uses.length,
    accuracy: average(rightAnswers(outcome)),
    majority: Math.max(...table.scores.map(({ support }) => support)) / uses.length,
    random: average(uses.map(({ senses }) => 1 / senses.length)),
    folds,
    confusion: confusion ? table : undefined,
  };
}

export function summarise(outcomes: readonly TermOutcome[], options: EvaluationOptions = {}): Evaluation {
  const decided = outcomes.filter(({ decisions }) => decisions.length > 0);
  if (decided.length === 0) {
    const fix = "Label at least two instances of a term.";
    throw new CuikitError("TOO_FEW_ROWS", "No term has enough instances to cross-validate.", { fix });
  }
  const terms = decided.map((outcome) => scoreTerm(outcome, options));
  const meanOf = (field: "accuracy" | "majority" | "random"): number => average(terms.map((term) => term[field]));
  const right = decided.flatMap(rightAnswers);
  const confidences = decided.flatMap(({ decisions }) => decisions.map(({ confidence }) => confidence));
  return {
    accuracy: meanOf("accuracy"),
    interval: meanInterval(terms.map(({ accuracy }) => accuracy)),
    pooledAccuracy: average(right),
    calibrationError: expectedCalibrationError(confidences, right),
    baselines: { majority: meanOf("majority"), random: meanOf("random") },
    instances: right.length,
    terms,
    skipped: outcomes.filter(({ decisions }) => decisions.length === 0).map(({ uses }) => uses[0].term),
  };
}

/** Cross-validates a method that learns from labels, and scores any other, beside the baselines. */
export function evaluateInstances(
  method: Disambiguator,
  instances: readonly Instance[],
  options: EvaluationOptions = {},
): Evaluation {
  const outcomes = termsToEvaluate(instances, options).map((uses) => decideTerm(method, uses, options));
  return summarise(outcomes, options);
}

/** A paired t-test of two methods on one data set: over its terms, or over the instances where it has one term. */
export function compareOutcomes(a: readonly TermOutcome[], b: readonly TermOutcome[]): TTest | undefined {
  const shared = [...a.keys()].filter((i) => a[i].decisions.length > 0 && b[i].decisions.length > 0);
  const scores = (outcomes: readonly TermOutcome[]): number[] =>
    shared.flatMap((i) => (shared.length === 1 ? rightAnswers(outcomes[i]) : average(rightAnswers(outcomes[i]))));
  return pairedTTest(scores(a), scores(b));
}
