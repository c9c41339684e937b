import type { Evidence } from "./document.js";
import { type Instance, type Sense, senseId } from "./instance.js";

export interface RankedSense {
  sense: string;
  confidence: number;
}

/** The chosen sense of an instance. Its confidence and those of the alternatives add up to 1. */
export interface Decision extends RankedSense {
  /** The other senses, best first. */
  alternatives: RankedSense[];
  /** With `explain`, from the methods that can: what decided, strongest first. */
  evidence?: Evidence[];
}

export interface DecisionOptions {
  explain?: boolean;
}

/** Places in a list of instances. */
export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/**
 * A method of choosing among senses. It is immutable: learning returns a new one, so that one object serves
 * every fold of a cross-validation and may cache the features of the instances that it has seen.
 */
export interface Disambiguator {
  /** Chooses one of `instance.senses`. It never reads `instance.sense`, and no answer depends on an earlier one. */
  disambiguate(instance: Instance, options?: DecisionOptions): Decision;
  /** Present on methods that learn from labels. They may be of any number of terms, and each lists its label. */
  train?(instances: readonly Instance[]): Disambiguator;
  /**
   * A short cut for one term's labelled instances: for each split, what `train` on its training part would decide
   * for its test part. Methods whose folds can share work have it.
   */
  crossValidate?(instances: readonly Instance[], splits: readonly Split[]): Decision[][];
  /** Present on methods that learn from unlabelled instances. It never reads `sense`. */
  adapt?(instances: readonly Instance[]): Disambiguator;
  /** Present once it has learned, where that can be stored: plain JSON that holds no running text. */
  save?(): unknown;
  /** The same method with what `save` gave. */
  restore?(saved: unknown): Disambiguator;
}

/** The decision that gives `senses[i]` the probability `probabilities[i]`. A tie goes to the earlier sense. */
export function decide(senses: readonly Sense[], probabilities: ArrayLike<number>): Decision {
  const ranked = senses.map((sense, i) => ({ sense: senseId(sense), confidence: probabilities[i] }));
  ranked.sort((a, b) => b.confidence - a.confidence);
  return { sense: ranked[0].sense, confidence: ranked[0].confidence, alternatives: ranked.slice(1) };
}

const MAX_EVIDENCE = 8;

/** The few strongest items that speak for a decision. Items that name the same thing add up. */
export function strongestEvidence(items: Iterable<Evidence>): Evidence[] {
  const merged = new Map<string, Evidence>();
  for (const item of items) {
    const key = item.concept ?? `${item.kind} ${item.text.toLowerCase()}`;
    const earlier = merged.get(key);
    merged.set(key, earlier ? { ...earlier, weight: earlier.weight + item.weight } : item);
  }
  const positive = [...merged.values()].filter(({ weight }) => weight > 0);
  const strongest = positive.sort((a, b) => b.weight - a.weight).slice(0, MAX_EVIDENCE);
  return strongest.map((item) => ({ ...item, weight: Number(item.weight.toPrecision(3)) }));
}
