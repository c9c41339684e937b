import { type Classifier, createClassifier, LEARNER_NAMES, type LearnerName } from "@cuikit/classifiers";
import {
  CuikitError,
  type Decision,
  type DecisionOptions,
  type Disambiguator,
  groupByTerm,
  type Instance,
  type Split,
  termKey,
} from "@cuikit/text";
import { oneOf } from "../options.js";
import type { FeatureSource } from "./feature-source.js";
import { type FeatureSet, FeatureTable } from "./feature-table.js";
import { classify, decideAmong, fit, type SavedTerm, TermClassifier } from "./term-classifier.js";

/** A learner of `@cuikit/classifiers` by name, or any classifier. */
export type Learner = LearnerName | Classifier;

const FORMAT = 1;

interface Saved {
  readonly format: number;
  readonly terms: readonly (SavedTerm & { readonly term: string })[];
}

const classifierOf = (learner: Learner): Classifier =>
  typeof learner === "object" ? learner : createClassifier(oneOf(learner, "learner", LEARNER_NAMES));

function decideSplit(learner: Classifier, table: FeatureTable, features: FeatureSet, split: Split): Decision[] {
  const fitted = fit(learner, table, features, split.train);
  return Array.from(split.test, (row) => classify(fitted, features.vector(row), table.uses[row].senses));
}

class Classifying implements Disambiguator {
  constructor(
    protected readonly source: FeatureSource,
    protected readonly learner: Classifier,
    private readonly terms: ReadonlyMap<string, TermClassifier> = new Map(),
  ) {}

  disambiguate(instance: Instance, options?: DecisionOptions): Decision {
    return this.terms.get(termKey(instance.term))?.disambiguate(instance, options) ?? decideAmong(instance.senses);
  }

  train(instances: readonly Instance[]): Disambiguator {
    const terms = new Map<string, TermClassifier>();
    for (const [term, uses] of groupByTerm(instances.filter(({ sense }) => sense !== undefined))) {
      terms.set(term, TermClassifier.train(this.learner, new FeatureTable(this.source, uses)));
    }
    return new Classifying(this.source, this.learner, terms);
  }

  crossValidate(uses: readonly Instance[], splits: readonly Split[]): Decision[][] {
    const table = new FeatureTable(this.source, uses);
    return splits.map((split) => decideSplit(this.learner, table, table.choose(split.train), split));
  }

  save(): Saved {
    return { format: FORMAT, terms: Array.from(this.terms, ([term, learned]) => ({ term, ...learned.save() })) };
  }

  restore(saved: unknown): Disambiguator {
    const { format = 0, terms } = (saved ?? {}) as Saved;
    if (format > FORMAT) {
      const problem = `The model is in format ${format}, and this release reads up to ${FORMAT}.`;
      throw new CuikitError("BAD_MODEL", problem, { fix: "Upgrade cuikit." });
    }
    try {
      const restored = new Map(terms.map((one) => [one.term, TermClassifier.restore(this.source, one)]));
      return new Classifying(this.source, this.learner, restored);
    } catch (cause) {
      if (cause instanceof CuikitError) throw cause;
      throw new CuikitError("BAD_MODEL", "The model is damaged.", { fix: "Train it again.", cause });
    }
  }
}

class Leaking extends Classifying {
  override crossValidate(uses: readonly Instance[], splits: readonly Split[]): Decision[][] {
    const table = new FeatureTable(this.source, uses);
    const features = table.choose(table.allRows);
    return splits.map((split) => decideSplit(this.learner, table, features, split));
  }
}

/**
 * A method that fits one classifier for each term, on features chosen from its training instances alone.
 * For a term that it has not learned, every sense is as likely as any other.
 */
export function classifying(source: FeatureSource, learner: Learner = "naive-bayes"): Disambiguator {
  return new Classifying(source, classifierOf(learner));
}

/**
 * {@link classifying}, but its cross-validation chooses the features once, from the test folds too. That overstates
 * accuracy. It is for comparison with results that were measured so (McInnes, 2009, section 4.4).
 */
export function classifyingWithTestFoldFeatures(
  source: FeatureSource,
  learner: Learner = "naive-bayes",
): Disambiguator {
  return new Leaking(source, classifierOf(learner));
}

/** The baseline: each term's commonest sense in its training instances. A tie goes to the earlier sense. */
export function majority(): Disambiguator {
  const nothing = { values: new Map() };
  return classifying({ observe: () => nothing, describe: (text) => ({ kind: "pattern", text }) }, "majority");
}
