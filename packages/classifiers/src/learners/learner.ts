import type { SparseVector } from "@cuikit/vectors";
import type { Schema, TrainingSet } from "../dataset.js";

/** All that a model has learned: named lists of finite numbers, which JSON holds exactly. */
export type State<Field extends string = string> = Record<Field, Float64Array>;

/** What a learning method provides. `createClassifier` adds the checks, saving and loading. */
export interface Learner<Options, Field extends string = string> {
  readonly defaults: Readonly<Required<Options>>;
  /** Throws where an option is out of range. */
  check?(options: Required<Options>): void;
  train(data: TrainingSet, options: Required<Options>): Record<Field, ArrayLike<number>>;
  /** The length that each list has in a sound state. */
  lengths(state: State<Field>, schema: Schema): Record<Field, number>;
  /** A function from a row, which has only the schema's features, to a probability for each class. */
  scorer(state: State<Field>, schema: Schema): (row: SparseVector) => number[];
}

export type NoOptions = Record<never, never>;
