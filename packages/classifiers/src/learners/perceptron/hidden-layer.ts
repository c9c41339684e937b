import type { SparseVector } from "@cuikit/vectors";

export interface LayerSettings {
  /** In the order that every epoch visits them. A row's inputs are `origin` plus its sparse vector. */
  readonly rows: readonly SparseVector[];
  readonly origin: readonly number[];
  readonly hidden: number;
  readonly momentum: number;
}

/** Weights laid out input by input, for sparse vectors: `origin` is folded into the biases. */
export type HiddenWeights = Record<"hiddenWeights" | "hiddenBiases", Float64Array>;

/** A hidden layer in training. It is made from its first weights: each unit's bias, and then a line for each input. */
export interface HiddenLayer {
  /** Each unit's output for the current row. */
  readonly activations: number[];
  /** Where the network leaves the size of each unit's step for that row, before momentum. */
  readonly steps: number[];
  /** Takes the last row's steps, and sets `activations`. Rows must come in their order, epoch after epoch. */
  advance(row: number): void;
  /** Ends training after a whole epoch. */
  finish(): HiddenWeights;
}
