import type { SparseVector } from "@cuikit/vectors";
import type { Schema } from "../../dataset.js";
import { filled, toShares } from "../../lists.js";
import { floats } from "../../pool.js";
import type { State } from "../learner.js";
import { type Field, parameterStarts } from "./estimates.js";
import { massAround, roundTo } from "./gaussian.js";

/** Starts from the score of the empty row, and corrects it for each of a row's entries. */
export class BayesScorer {
  private readonly starts: Int32Array;
  /** For each class, the log probability of the empty row, and of the current one. */
  private readonly empty: Float64Array;
  private readonly logs: Float64Array;

  constructor(
    private readonly state: State<Field>,
    private readonly schema: Schema,
  ) {
    const { priors, atZero } = state;
    const { classCount } = schema;
    this.starts = parameterStarts(schema);
    this.empty = floats(classCount);
    this.logs = floats(classCount);
    for (let c = 0; c < classCount; c++) {
      let log = Math.log(priors[c]);
      for (let at = c; at < atZero.length; at += classCount) log += atZero[at];
      this.empty[c] = log;
    }
  }

  probabilities(row: SparseVector): number[] {
    const { logs } = this;
    this.weigh(row);
    let top = -Infinity;
    for (let c = 0; c < logs.length; c++) if (logs[c] > top) top = logs[c];
    const odds = filled(logs.length, 1);
    // Scores that differ only by rounding error are a tie, which the first class wins.
    for (let c = 0; c < logs.length; c++) if (top - logs[c] >= 1e-9) odds[c] = Math.exp(logs[c] - top);
    return toShares(odds);
  }

  private weigh({ indices, values }: SparseVector): void {
    const { logs, empty, starts } = this;
    const { precisions, parameters, atZero } = this.state;
    const { arities, classCount } = this.schema;
    for (let c = 0; c < classCount; c++) {
      let log = empty[c];
      // Likelihoods are multiplied up, since a logarithm for each is slow.
      let product = 1;
      for (let k = 0; k < indices.length; k++) {
        const f = indices[k];
        const value = values[k];
        log -= atZero[f * classCount + c];
        if (Number.isNaN(value)) continue;
        const arity = arities[f];
        if (arity > 0) product *= parameters[starts[f] + c * arity + (value | 0)];
        else {
          const at = starts[f] + 2 * c;
          product *= massAround(roundTo(value, precisions[f]) - parameters[at], precisions[f], parameters[at + 1]);
        }
        if (product > 1e-100) continue;
        log += Math.log(product);
        product = 1;
      }
      logs[c] = log + Math.log(product);
    }
  }
}
