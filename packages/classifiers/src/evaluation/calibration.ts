import { badData, checkCount } from "../checks.js";
import { sum } from "../lists.js";

/**
 * The mean gap between confidence and accuracy over bins of equal width, each weighted by its answers
 * (Naeini, Cooper and Hauskrecht, 2015), or `undefined` for no answers.
 */
export function expectedCalibrationError(
  confidences: ArrayLike<number>,
  correct: ArrayLike<boolean | number>,
  bins = 10,
): number | undefined {
  checkCount(bins, "bins");
  if (confidences.length !== correct.length) {
    throw badData(`There are ${confidences.length} confidences for ${correct.length} answers.`);
  }
  const gaps = new Float64Array(bins);
  for (let i = 0; i < confidences.length; i++) {
    const confidence = confidences[i];
    if (!(confidence >= 0 && confidence <= 1)) throw badData(`Confidence ${i} is not a number from 0 to 1.`);
    gaps[Math.min(bins - 1, Math.floor(confidence * bins))] += confidence - (correct[i] ? 1 : 0);
  }
  return confidences.length === 0 ? undefined : sum(gaps.map(Math.abs)) / confidences.length;
}
