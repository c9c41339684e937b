/** How sharply a model's scores become probabilities (temperature scaling; Guo and others 2017). */
import { softmax } from "@cuikit/vectors";

/** The scale that suits scores fitted to 0 and 1, where there are too few labels to say more. */
const USUAL_SCALE = 6.5;
/** How firmly the fit is drawn to it, as the precision of a Gaussian prior. */
const PRECISION = 0.25;
const NEWTON_STEPS = 6;

/**
 * The scale that makes the labels likeliest.
 *
 * @param scores - Row by row, each row's scores from a model that was fitted without it.
 */
export function fitScale(scores: Float64Array, labels: ArrayLike<number>): number {
  const senseCount = scores.length / labels.length;
  let scale = USUAL_SCALE;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let slope = PRECISION * (USUAL_SCALE - scale);
    let curvature = PRECISION;
    for (let row = 0; row < labels.length; row++) {
      const own = scores.subarray(row * senseCount, (row + 1) * senseCount);
      const probabilities = softmax(own.map((score) => scale * score));
      const mean = probabilities.reduce((sum, p, sense) => sum + p * own[sense], 0);
      slope += own[labels[row]] - mean;
      curvature += probabilities.reduce((sum, p, sense) => sum + p * (own[sense] - mean) ** 2, 0);
    }
    scale = Math.min(2 * scale, Math.max(scale / 2, scale + slope / curvature));
  }
  return scale;
}
