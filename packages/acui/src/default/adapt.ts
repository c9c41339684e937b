/**
 * Learns a term's senses from its unlabelled uses, by self-training: a ridge regression is fitted to the current
 * beliefs, and each use then takes on what the other uses predict for it.
 */
import { DualRidge, gramMatrix, RowMatrix } from "@cuikit/classifiers";
import { type BlockWeights, instanceRow, meanDense, priorScores, type Space, type TermModel } from "@cuikit/profiles";
import { type Disambiguator, type Instance, listedSenses, senseId } from "@cuikit/text";
import { softmax } from "@cuikit/vectors";

export const ADAPT_BLOCKS: BlockWeights = JSON.parse(process.env.AB ?? "null") ?? {
  passage: 1,
  densePassage: 0.5,
  near: 0.3,
};

/** With fewer uses than this, a term is left to the profiles. */
export const MIN_ADAPT_USES = 10;
const LAMBDA = Number(process.env.AL ?? 1);
const ROUNDS = Number(process.env.AR ?? 8);
/** How sharply the regression's predictions become beliefs. */
const SCALE = Number(process.env.AS ?? 6);
/** How much the profiles still count beside them. */
const PRIOR_WEIGHT = Number(process.env.AP ?? 0.13);
const FIRST = Number(process.env.AF ?? 2.5);

function beliefs(logits: Float64Array, senseCount: number): Float64Array {
  for (let at = 0; at < logits.length; at += senseCount) logits.set(softmax(logits.subarray(at, at + senseCount)), at);
  return logits;
}

export function adaptTerm(space: Space, prior: Disambiguator, uses: readonly Instance[]): TermModel {
  const senses = listedSenses(uses);
  const priors = new Float64Array(uses.length * senses.length);
  const rows = uses.map((use, i) => {
    priors.set(priorScores(prior, { ...use, senses }), i * senses.length);
    return instanceRow(space, use, ADAPT_BLOCKS);
  });
  const matrix = new RowMatrix(rows);
  const ridge = new DualRidge(gramMatrix(matrix), { lambda: LAMBDA, bias: Number(process.env.ABI ?? 1) });
  let fit = ridge.fit(
    beliefs(
      priors.map((x) => x * FIRST),
      senses.length,
    ),
  );
  for (let round = 0; round < ROUNDS; round++) {
    const logits = fit.leaveOneOut().map((predicted, i) => SCALE * (predicted + PRIOR_WEIGHT * priors[i]));
    fit = ridge.fit(beliefs(logits, senses.length));
  }
  return {
    senses: senses.map(senseId),
    scale: Number(process.env.AO ?? SCALE),
    priorWeight: PRIOR_WEIGHT,
    weights: fit.weights(matrix),
    meanDense: meanDense(rows),
  };
}
