import {
  type DualFit,
  DualRidge,
  foldRidges,
  gramMatrix,
  linearScores,
  MAX_DUAL_ROWS,
  type MixedRow,
  RowMatrix,
} from "@cuikit/classifiers";
import {
  type BlockWeights,
  evenSample,
  instanceRow,
  meanDense,
  priorScores,
  type Space,
  type TermModel,
} from "@cuikit/profiles";
import { type Disambiguator, type Instance, listedSenses, senseId } from "@cuikit/text";
import { fitScale } from "./calibration.js";
import { contrastRidge } from "./contrasts.js";

const LAMBDA = 0.1;
/** The prior's share of a score. The regression fits only what it leaves unexplained. */
const PRIOR_WEIGHT = 0.12;

/** A sense's logit is `scale` × (its output + `priorWeight` × its prior score). */
type Scaling = Pick<TermModel, "scale" | "priorWeight">;

type RidgeOf = (train: Int32Array, bias: number) => DualRidge;

/** For a matrix that holds just the training rows. */
function ridgeOn(matrix: RowMatrix): RidgeOf {
  return (_, bias) => new DualRidge(gramMatrix(matrix), { lambda: LAMBDA, bias });
}

/** The labelled uses of one term as rows, any subset of which can be fitted. A label outside the subset is not read. */
export class TrainingSet {
  readonly senses: readonly string[];
  private readonly rows: Required<MixedRow>[];
  private readonly priors: Float64Array;
  private readonly labels: Int32Array;
  private folds?: RidgeOf;

  constructor(space: Space, prior: Disambiguator, blocks: BlockWeights, uses: readonly Instance[]) {
    const senses = listedSenses(uses);
    this.senses = senses.map(senseId);
    this.priors = new Float64Array(uses.length * senses.length);
    this.rows = uses.map((use, i) => {
      this.priors.set(priorScores(prior, { ...use, senses }), i * senses.length);
      return instanceRow(space, use, blocks);
    });
    this.labels = Int32Array.from(uses, ({ sense = "" }) => this.senses.indexOf(sense));
  }

  model(train: Int32Array): TermModel {
    const rows = Array.from(train, (row) => this.rows[row]);
    const matrix = new RowMatrix(rows);
    const common = { senses: this.senses, meanDense: meanDense(rows) };
    const priorWeight = this.priorWeightFor(train);
    if (train.length <= MAX_DUAL_ROWS) {
      const { fit, scale } = this.fitDual(ridgeOn(matrix), train, priorWeight);
      return { ...common, scale, priorWeight, weights: fit.weights(matrix) };
    }
    // Leaving one out needs the dual, so a sample sets the scale.
    const sample = evenSample(train, MAX_DUAL_ROWS);
    const sampled = new RowMatrix(Array.from(sample, (row) => this.rows[row]));
    const { scale } = this.fitDual(ridgeOn(sampled), sample, priorWeight);
    const weights = contrastRidge(matrix, this.residuals(train, priorWeight), LAMBDA);
    return { ...common, scale, priorWeight, weights };
  }

  /** For each row of `test`, the logits that `model(train)` gives. */
  logits(train: Int32Array, test: Int32Array): Float64Array[] {
    const { outputs, scale, priorWeight } = this.predict(train, test);
    const logits = this.withPrior(outputs, test, priorWeight).map((score) => scale * score);
    return Array.from(test, (_, i) => logits.subarray(i * this.senses.length, (i + 1) * this.senses.length));
  }

  /** The folds of a small set share one kernel, and need no weights. */
  private predict(train: Int32Array, test: Int32Array): Scaling & { outputs: Float64Array } {
    if (this.rows.length > MAX_DUAL_ROWS) {
      const { weights, scale, priorWeight } = this.model(train);
      const outputs = Array.from(test, (row) => linearScores(weights, this.rows[row]));
      return { scale, priorWeight, outputs: new Float64Array(outputs.flat()) };
    }
    this.folds ??= foldRidges(gramMatrix(new RowMatrix(this.rows)), { lambda: LAMBDA });
    const priorWeight = this.priorWeightFor(train);
    const { fit, scale } = this.fitDual(this.folds, train, priorWeight);
    return { scale, priorWeight, outputs: fit.predict(test) };
  }

  /** A term that is labelled with one sense only answers that sense, whatever the prior says. */
  private priorWeightFor(train: Int32Array): number {
    return train.every((row) => this.labels[row] === this.labels[train[0]]) ? 0 : PRIOR_WEIGHT;
  }

  private fitDual(ridgeOf: RidgeOf, train: Int32Array, priorWeight: number): { fit: DualFit; scale: number } {
    const fit = ridgeOf(train, priorWeight === 0 ? Infinity : 1).fit(this.residuals(train, priorWeight));
    // Rule of succession: after n labels that agree, the odds against each other sense are n + 1 to 1.
    if (priorWeight === 0) return { fit, scale: Math.log(train.length + 1) };
    const labels = train.map((row) => this.labels[row]);
    return { fit, scale: fitScale(this.withPrior(fit.leaveOneOut(), train, priorWeight), labels) };
  }

  private residuals(train: Int32Array, priorWeight: number): Float64Array {
    const targets = new Float64Array(train.length * this.senses.length);
    for (let i = 0; i < train.length; i++) targets[i * this.senses.length + this.labels[train[i]]] = 1;
    return this.withPrior(targets, train, -priorWeight);
  }

  /** Adds the rows' prior scores, times `weight`, to `scores`. */
  private withPrior(scores: Float64Array, rows: Int32Array, weight: number): Float64Array {
    const width = this.senses.length;
    for (let i = 0; i < rows.length; i++) {
      for (let sense = 0; sense < width; sense++)
        scores[i * width + sense] += weight * this.priors[rows[i] * width + sense];
    }
    return scores;
  }
}
