/** How sharply a model's scores become probabilities (temperature scaling; Guo and others 2017). */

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
    for (let row = 0, from = 0; row < labels.length; row++, from += senseCount) {
      let top = scores[from];
      for (let at = from + 1; at < from + senseCount; at++) if (scores[at] > top) top = scores[at];
      // The mean and variance, under the model's probabilities, of each score's gap to the top one.
      let total = 0;
      let gaps = 0;
      let squares = 0;
      for (let at = from; at < from + senseCount; at++) {
        const gap = scores[at] - top;
        const share = gap === 0 ? 1 : Math.exp(scale * gap);
        total += share;
        gaps += share * gap;
        squares += share * gap * gap;
      }
      const mean = gaps / total;
      slope += scores[from + labels[row]] - top - mean;
      curvature += squares / total - mean * mean;
    }
    scale = Math.min(2 * scale, Math.max(scale / 2, scale + slope / curvature));
  }
  return scale;
}
