import type { Evidence, Instance, Sense } from "@cuikit/text";

/** What one instance shows. */
export interface Observation {
  /** Each feature's count or value. One that is absent is 0. */
  readonly values: ReadonlyMap<string, number>;
  /** Features that this instance has, but is no reason to choose. */
  readonly minor?: ReadonlySet<string>;
}

/** A way to describe instances by named features. It never reads a label. */
export interface FeatureSource {
  /** @param senses - All the senses of the instance's term. */
  observe(instance: Instance, senses: readonly Sense[]): Observation;
  /** Whether learners see 1 in place of each count. */
  readonly binary?: boolean;
  /** The features that are nominal, with their labels. Such a value is a place in the list. */
  readonly nominal?: ReadonlyMap<string, readonly string[]>;
  /** A feature is chosen only if its counts in the training instances add up to at least this. */
  readonly frequencyCutoff?: number;
  /** Whether each feature may be chosen for a term with these senses. */
  admits?(features: readonly string[], senses: readonly Sense[]): boolean[];
  /** What a model calls a feature whose name quotes the text. */
  storedName?(feature: string): string;
  describe(feature: string): Omit<Evidence, "weight">;
}
