import { CuikitError } from "@cuikit/text";
import { floatsOf, type SparseVector } from "@cuikit/vectors";
import { checkChoice, checkOption } from "./checks.js";
import { checkRow, type Dataset, isCount, type Schema } from "./dataset.js";
import type { Learner, Scorer, State } from "./learners/learner.js";
import { isLearnerName, LEARNER_NAMES, type LearnerName, type LearnerOptions, learnerNamed } from "./learners/table.js";
import { argmax, plain } from "./lists.js";
import { TrainingSet } from "./store/training-set.js";

/** A learning method with its options. It keeps no state, so one can fit any number of models. */
export interface Classifier {
  readonly name: string;
  fit(data: Dataset): Model;
}

/** What a classifier learned. Features past those that it was trained on are ignored. */
export interface Model {
  readonly classCount: number;
  /** One for each class, summing to 1. */
  probabilities(row: SparseVector): number[];
  /** The most probable class. The first wins a tie. */
  predict(row: SparseVector): number;
  /** Plain data for `loadModel`. `JSON.stringify(model)` calls it. */
  toJSON(): SavedModel;
}

const FORMAT = 1;

export interface SavedModel extends Schema {
  readonly format: number;
  readonly learner: LearnerName;
  readonly state: Record<string, number[]>;
}

export function createClassifier<Name extends LearnerName>(name: Name, options: LearnerOptions<Name> = {}): Classifier {
  checkChoice(name, "learner", LEARNER_NAMES);
  const learner = learnerNamed(name);
  const settings = withDefaults(name, learner.defaults, options);
  learner.check?.(settings);
  return new LearnerClassifier(name, settings);
}

/** One of the package's own learners, with checked options. */
export class LearnerClassifier implements Classifier {
  readonly #settings: object;

  constructor(
    readonly name: LearnerName,
    settings: object,
  ) {
    this.#settings = settings;
  }

  readonly fit = (data: Dataset): Model => {
    const training = TrainingSet.of(data);
    return modelOf(this.name, training, learnerNamed(this.name).train(training, this.#settings));
  };

  /** What `fit` would learn, for rows that need no checking. */
  scorerOf(training: TrainingSet): Scorer {
    const learner = learnerNamed(this.name);
    return (
      learner.scorerOfRows?.(training, this.#settings) ??
      learner.scorer(learner.train(training, this.#settings), training)
    );
  }
}

function withDefaults(name: string, defaults: object, options: object): object {
  const settings: Record<string, unknown> = { ...defaults };
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(settings, key)) {
      const fix = `It takes ${Object.keys(settings).join(", ") || "none"}.`;
      throw new CuikitError("BAD_OPTION", `The learner ${name} has no option ${key}.`, { fix });
    }
    checkOption(typeof value === typeof settings[key], key, `a ${typeof settings[key]}`);
    settings[key] = value;
  }
  return settings;
}

function mapLists<A, B>(lists: Record<string, A>, convert: (list: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(lists).map(([field, list]) => [field, convert(list)]));
}

function modelOf(learner: LearnerName, { classCount, arities }: Schema, state: State): Model {
  const score = learnerNamed(learner).scorer(state, { classCount, arities });
  function probabilities(row: SparseVector): number[] {
    const known = checkRow(row, arities, 0);
    if (known === row.indices.length) return score(row);
    return score({ indices: row.indices.subarray(0, known), values: row.values.subarray(0, known) });
  }
  return {
    classCount,
    probabilities,
    predict: (row) => argmax(probabilities(row)),
    toJSON: () => ({ format: FORMAT, learner, classCount, arities: [...arities], state: mapLists(state, plain) }),
  };
}

/** The model that `toJSON` described. Anything else gives the code `BAD_MODEL`. */
export function loadModel(value: unknown): Model {
  const { format, learner, classCount, arities, state } = (value ?? {}) as Partial<SavedModel>;
  if (typeof format === "number" && format > FORMAT) {
    const problem = `The classifier is in format ${format}, and this release reads up to ${FORMAT}.`;
    throw new CuikitError("BAD_MODEL", problem, { fix: "Upgrade cuikit." });
  }
  if (format === FORMAT && isLearnerName(learner) && isCount(classCount) && classCount > 0 && state) {
    if (isListOf(arities, isCount) && Object.values(state).every((list) => isListOf(list, Number.isFinite))) {
      const model = soundModel(learner, { classCount, arities }, mapLists(state, floatsOf));
      if (model) return model;
    }
  }
  throw new CuikitError("BAD_MODEL", "This is not a saved classifier, or it is damaged.", { fix: "Train it again." });
}

function soundModel(learner: LearnerName, schema: Schema, state: State): Model | undefined {
  if (!hasRightLengths(state, schema, learnerNamed(learner))) return undefined;
  try {
    return modelOf(learner, schema, state);
  } catch (error) {
    // A model that holds rows checks them as it opens.
    if (error instanceof CuikitError && error.code === "BAD_DATA") return undefined;
    throw error;
  }
}

function isListOf(value: unknown, holds: (item: unknown) => boolean): value is number[] {
  return Array.isArray(value) && value.every(holds);
}

function hasRightLengths(state: State, schema: Schema, learner: Learner<object>): boolean {
  // A list that is absent reads as empty here, and fails the comparison below.
  const lenient = new Proxy(state, { get: (lists, field: string) => lists[field] ?? [] });
  return Object.entries(learner.lengths(lenient, schema)).every(([field, length]) => state[field]?.length === length);
}
