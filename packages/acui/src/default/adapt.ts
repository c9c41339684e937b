/**
 * Learns a term's senses from its unlabelled uses, by self-training: a ridge regression is fitted to the current
 * beliefs, and each use then takes on what the other uses predict for it.
 */
import { DualRidge, gramMatrix, type LinearWeights, type RidgeWeights, RowMatrix } from "@cuikit/classifiers";
import { type BlockWeights, instanceRow, meanDense, priorScores, type Space, type TermModel } from "@cuikit/profiles";
import { type Disambiguator, type Instance, listedSenses, senseId } from "@cuikit/text";
import { softmax } from "@cuikit/vectors";

export const ADAPT_BLOCKS: BlockWeights = { passage: 1, densePassage: 0.7, near: 0.3, uses: 0.3 };

/** With fewer uses than this, a term is left to the profiles. */
export const MIN_ADAPT_USES = 10;
const RIDGE = { lambda: 2, bias: 0.1 };
const ROUNDS = 4;
/** How sharply the profiles' scores become the first beliefs, and the regression's predictions the later ones. */
const FIRST_SCALE = 5;
const ROUND_SCALE = 10;
/** Self-training agrees with itself too readily, so the finished model speaks more softly. */
const FINAL_SCALE = 4.2;
/** How much the profiles still count beside the predictions. */
const PRIOR_WEIGHT = 0.1;
/** The share of the first beliefs that every round keeps. */
const ANCHOR = 0.2;
/**
 * A sense that leads attracts the doubtful uses, and then leads by more. This share of each lead is taken off its
 * scores. Taking it all off would assume that senses are equally common, which they are not.
 */
const DAMPING = 0.35;

function beliefsFrom(logits: Float64Array, senseCount: number): Float64Array {
  for (let at = 0; at < logits.length; at += senseCount) logits.set(softmax(logits.subarray(at, at + senseCount)), at);
  return logits;
}

function handicaps(beliefs: Float64Array, senseCount: number): Float64Array {
  const totals = new Float64Array(senseCount);
  for (let i = 0; i < beliefs.length; i++) totals[i % senseCount] += beliefs[i];
  return totals.map((total) => (DAMPING * (total * senseCount)) / beliefs.length - DAMPING / senseCount);
}

/** Drops the features that one use alone has. They are most of a model, and only repeat that use's belief. */
function sharedOnly(weights: RidgeWeights, { columns }: RowMatrix): LinearWeights {
  const counts = new Int32Array(weights.features.length);
  for (const column of columns) counts[column]++;
  const features = weights.features.filter((_, column) => counts[column] > 1);
  const sparse = weights.sparse.filter((_, i) => counts[Math.floor(i / weights.bias.length)] > 1);
  return { ...weights, features, sparse };
}

export function adaptTerm(space: Space, prior: Disambiguator, uses: readonly Instance[]): TermModel {
  const senses = listedSenses(uses);
  const width = senses.length;
  const priors = new Float64Array(uses.length * width);
  const rows = uses.map((use, i) => {
    priors.set(priorScores(prior, { ...use, senses }), i * width);
    return instanceRow(space, use, ADAPT_BLOCKS);
  });
  const matrix = new RowMatrix(rows);
  const ridge = new DualRidge(gramMatrix(matrix), RIDGE);
  const first = beliefsFrom(
    priors.map((score) => FIRST_SCALE * score),
    width,
  );
  let beliefs = first;
  for (let round = 0; round < ROUNDS; round++) {
    const handicap = handicaps(beliefs, width);
    const predicted = ridge.fit(beliefs).leaveOneOut();
    const logits = predicted.map((score, i) => ROUND_SCALE * (score + PRIOR_WEIGHT * priors[i] - handicap[i % width]));
    beliefs = beliefsFrom(logits, width).map((belief, i) => (1 - ANCHOR) * belief + ANCHOR * first[i]);
  }
  const weights = ridge.fit(beliefs).weights(matrix);
  for (const [sense, handicap] of handicaps(beliefs, width).entries()) weights.bias[sense] -= handicap;
  return {
    senses: senses.map(senseId),
    scale: FINAL_SCALE,
    priorWeight: PRIOR_WEIGHT,
    weights: sharedOnly(weights, matrix),
    meanDense: meanDense(rows),
  };
}
