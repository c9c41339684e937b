import {
  type DualFit,
  DualRidge,
  type Gram,
  gramMatrix,
  MAX_DUAL_ROWS,
  type MixedRow,
  primalRidge,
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

const LAMBDA = 0.1;
/** The prior's share of a score. The regression fits only what it leaves unexplained. */
const PRIOR_WEIGHT = 0.12;

/** A sense's logit is `scale` × (its output + `priorWeight` × its prior score). */
type Scaling = Pick<TermModel, "scale" | "priorWeight">;

/** The labelled uses of one term as rows, any subset of which can be fitted. A label outside the subset is not read. */
export class TrainingSet {
  readonly senses: readonly string[];
  private readonly rows: Required<MixedRow>[];
  private readonly priors: Float64Array;
  private readonly labels: Int32Array;
  private kernel?: { matrix: RowMatrix; gram: Gram };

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

  /** Whether all folds can share one kernel, so that `logits` applies. */
  get small(): boolean {
    return this.rows.length <= MAX_DUAL_ROWS;
  }

  model(train: Int32Array): TermModel {
    const rows = Array.from(train, (row) => this.rows[row]);
    const common = { senses: this.senses, meanDense: meanDense(rows) };
    if (this.small) {
      const { matrix, gram } = this.sharedKernel();
      const { fit, ...scaling } = this.fitDual(gram, train, train);
      return { ...common, ...scaling, weights: fit.weights(matrix) };
    }
    // Leaving one out needs the dual, so a sample sets the scale.
    const sample = evenSample(train, MAX_DUAL_ROWS);
    const gram = gramMatrix(new RowMatrix(Array.from(sample, (row) => this.rows[row])));
    const priorWeight = this.priorWeightFor(train);
    const { scale } = this.fitDual(gram, sample, undefined, priorWeight);
    const weights = primalRidge(new RowMatrix(rows), this.residuals(train, priorWeight), { lambda: LAMBDA });
    return { ...common, scale, priorWeight, weights };
  }

  /** For each row of `test`, the logits that `model(train)` would give, without working out its weights. */
  logits(train: Int32Array, test: Int32Array): Float64Array[] {
    const { fit, scale, priorWeight } = this.fitDual(this.sharedKernel().gram, train, train);
    const logits = this.withPrior(fit.predict(test), test, priorWeight).map((score) => scale * score);
    return Array.from(test, (_, i) => logits.subarray(i * this.senses.length, (i + 1) * this.senses.length));
  }

  private sharedKernel(): { matrix: RowMatrix; gram: Gram } {
    if (this.kernel === undefined) {
      const matrix = new RowMatrix(this.rows);
      this.kernel = { matrix, gram: gramMatrix(matrix) };
    }
    return this.kernel;
  }

  /** A term that is labelled with one sense only answers that sense, whatever the prior says. */
  private priorWeightFor(train: Int32Array): number {
    return train.every((row) => this.labels[row] === this.labels[train[0]]) ? 0 : PRIOR_WEIGHT;
  }

  private fitDual(
    gram: Gram,
    train: Int32Array,
    rows?: Int32Array,
    priorWeight = this.priorWeightFor(train),
  ): Scaling & { fit: DualFit } {
    const bias = priorWeight === 0 ? Infinity : 1;
    const fit = new DualRidge(gram, { rows, lambda: LAMBDA, bias }).fit(this.residuals(train, priorWeight));
    // Rule of succession: after n labels that agree, the odds against each other sense are n + 1 to 1.
    if (priorWeight === 0) return { fit, priorWeight, scale: Math.log(train.length + 1) };
    const held = this.withPrior(fit.leaveOneOut(), train, priorWeight);
    return {
      fit,
      priorWeight,
      scale: fitScale(
        held,
        train.map((row) => this.labels[row]),
      ),
    };
  }

  private residuals(train: Int32Array, priorWeight: number): Float64Array {
    const targets = new Float64Array(train.length * this.senses.length);
    for (const [i, row] of train.entries()) targets[i * this.senses.length + this.labels[row]] = 1;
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
