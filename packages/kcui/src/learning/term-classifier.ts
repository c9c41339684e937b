import { type Classifier, createClassifier, loadModel, type Model, type SavedModel } from "@cuikit/classifiers";
import {
  type Decision,
  type DecisionOptions,
  decide,
  type Evidence,
  type Instance,
  type Sense,
  senseId,
  strongestEvidence,
} from "@cuikit/text";
import { type SparseVector, sparse } from "@cuikit/vectors";
import type { FeatureSource } from "./feature-source.js";
import type { FeatureSet, FeatureTable } from "./feature-table.js";

/** A learner's model, with the sense that each of its classes stands for. */
export interface Fitted {
  readonly classes: readonly string[];
  readonly model: Model;
}

/** As in the papers, every sense of the term is a class, even one that labels no training row. */
export function fit(learner: Classifier, table: FeatureTable, features: FeatureSet, train: Int32Array): Fitted {
  const labels = Array.from(train, (row) => table.uses[row].sense ?? "");
  const isSettled = new Set(labels).size === 1;
  const classes = isSettled ? labels.slice(0, 1) : table.senses.map(senseId);
  const model = (isSettled || features.names.length === 0 ? createClassifier("majority") : learner).fit({
    rows: Array.from(train, features.vector),
    labels: labels.map((label) => classes.indexOf(label)),
    classCount: classes.length,
    featureCount: features.names.length,
    arities: features.names.map((name) => table.source.nominal?.get(name)?.length ?? 0),
  });
  return { classes, model };
}

/** Shares out the weights among the senses, and evenly where none has any. */
export function decideAmong(senses: readonly Sense[], weights: readonly number[] = []): Decision {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return decide(senses, total > 0 ? weights.map((weight) => weight / total) : senses.map(() => 1 / senses.length));
}

export function classify({ classes, model }: Fitted, vector: SparseVector, senses: readonly Sense[]): Decision {
  const probabilities = model.probabilities(vector);
  const weights = senses.map((sense) => probabilities[classes.indexOf(senseId(sense))] ?? 0);
  return decideAmong(senses, weights);
}

export interface SavedTerm {
  readonly senses: readonly Sense[];
  readonly features: readonly string[];
  readonly classes: readonly string[];
  readonly model: SavedModel;
}

const ROUNDING_ERROR = 1e-9;

/** What was learned about one term. */
export class TermClassifier {
  private readonly columns: ReadonlyMap<string, number>;

  private constructor(
    private readonly source: FeatureSource,
    private readonly senses: readonly Sense[],
    private readonly features: readonly string[],
    private readonly fitted: Fitted,
  ) {
    this.columns = new Map(features.map((name, column) => [name, column]));
  }

  static train(learner: Classifier, table: FeatureTable): TermClassifier {
    const { source, senses, allRows } = table;
    const features = table.choose(allRows);
    const stored = features.names.map((name) => source.storedName?.(name) ?? name);
    return new TermClassifier(source, senses, stored, fit(learner, table, features, allRows));
  }

  static restore(source: FeatureSource, { senses, features, classes, model }: SavedTerm): TermClassifier {
    const loaded = loadModel(model);
    const agree = classes.length === loaded.classCount && features.length === model.arities.length;
    if (!agree || !senses.every(senseId)) throw new RangeError("The parts of the model do not agree.");
    return new TermClassifier(source, senses, features, { classes, model: loaded });
  }

  save(): SavedTerm {
    const { senses, features, fitted } = this;
    return { senses, features, classes: fitted.classes, model: fitted.model.toJSON() };
  }

  disambiguate(instance: Instance, options?: DecisionOptions): Decision {
    const { source } = this;
    const entries = new Map<string, [number, number]>();
    for (const [name, value] of source.observe(instance, this.senses).values) {
      const column = this.columns.get(source.storedName?.(name) ?? name);
      if (column !== undefined) entries.set(name, [column, source.binary ? 1 : value]);
    }
    const decision = classify(this.fitted, sparse(entries.values()), instance.senses);
    return options?.explain ? { ...decision, evidence: this.evidence(entries, decision) } : decision;
  }

  /** A feature's weight is how far the log-odds against the runner-up fall without it, which suits any learner. */
  private evidence(entries: ReadonlyMap<string, [number, number]>, { sense, alternatives }: Decision): Evidence[] {
    const { classes, model } = this.fitted;
    const logOdds = (without?: [number, number]): number => {
      const probabilities = model.probabilities(sparse([...entries.values()].filter((entry) => entry !== without)));
      const log = (id?: string): number => Math.log(probabilities[classes.indexOf(id ?? "")] || Number.MIN_VALUE);
      return log(sense) - log(alternatives[0]?.sense);
    };
    const full = logOdds();
    const weighed = Array.from(entries, ([name, entry]) => ({
      ...this.source.describe(name),
      weight: full - logOdds(entry),
    }));
    return strongestEvidence(weighed.filter(({ weight }) => weight > ROUNDING_ERROR));
  }
}
