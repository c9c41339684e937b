import type { SparseVector } from "@cuikit/vectors";
import type { Schema } from "../dataset.js";
import type { TrainingSet } from "../store/training-set.js";

/** All that a model has learned: named lists of finite numbers, which JSON holds exactly. */
export type State<Field extends string = string> = Record<Field, Float64Array>;

/** From a checked row, which has only the schema's features, to a probability for each class. */
export type Scorer = (row: SparseVector) => number[];

/** What a learning method provides. `createClassifier` adds the checks, saving and loading. */
export interface Learner<Options, Field extends string = string> {
  readonly defaults: Readonly<Required<Options>>;
  /** Throws where an option is out of range. */
  check?(options: Required<Options>): void;
  train(data: TrainingSet, options: Required<Options>): State<Field>;
  /** The length that each list has in a sound state. */
  lengths(state: State<Field>, schema: Schema): Record<Field, number>;
  scorer(state: State<Field>, schema: Schema): Scorer;
  /** The same scorer as `train` leads to, without a state of its own. It need last only until the store's next fold. */
  scorerOfRows?(data: TrainingSet, options: Required<Options>): Scorer;
}

export type NoOptions = Record<never, never>;
