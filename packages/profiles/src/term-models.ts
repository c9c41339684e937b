/** What our methods learn about a term, with or without labels: linear corrections to a prior's log-odds. */
import { type LinearWeights, linearScores, type MixedRow } from "@cuikit/classifiers";
import {
  type Decision,
  type DecisionOptions,
  type Disambiguator,
  decide,
  type Evidence,
  type Instance,
  senseId,
  strongestEvidence,
  termKey,
} from "@cuikit/text";
import { softmax } from "@cuikit/vectors";
import { type BlockWeights, instanceRow } from "./instance-features.js";
import type { FeatureLabel } from "./row-builder.js";
import type { Space } from "./space.js";

export interface TermModel {
  /** The senses in the order of the outputs of `weights`. Any other sense has the output 0. */
  readonly senses: readonly string[];
  /** A sense's logit is `scale` × (its output + `priorWeight` × its prior score). */
  readonly scale: number;
  readonly priorWeight: number;
  readonly weights: LinearWeights;
  /** The mean of the training rows' dense blocks. It stands in for them where the word vectors are other ones. */
  readonly meanDense: ArrayLike<number>;
}

/** Prior log-odds beyond this say no more, and a linear correction could not outweigh them. */
const PRIOR_LIMIT = 4;

/** The prior's view of each of the instance's senses: its log-probability, bounded, and centred on 0. */
export function priorScores(prior: Disambiguator, instance: Instance): number[] {
  const decision = prior.disambiguate(instance);
  const logs = instance.senses.map((sense) => {
    const id = senseId(sense);
    const { confidence } = decision.alternatives.find((other) => other.sense === id) ?? decision;
    return Math.max(Math.log(confidence), -PRIOR_LIMIT);
  });
  const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
  return logs.map((log) => log - mean);
}

export function meanDense(rows: readonly Required<MixedRow>[]): Float64Array {
  const mean = new Float64Array(rows[0].dense.reduce((width, block) => width + block.length, 0));
  for (const row of rows) {
    let at = 0;
    for (const block of row.dense) for (let i = 0; i < block.length; i++) mean[at++] += block[i] / rows.length;
  }
  return mean;
}

export interface Learned {
  readonly blocks: BlockWeights;
  /** The fingerprint of the word vectors that the dense weights refer to. */
  readonly wordVectors: number;
  /** By `termKey`. */
  readonly terms: ReadonlyMap<string, TermModel>;
}

/** Answers for the terms that it has a model of, and leaves the rest to the prior. */
export function decideWithModels(
  space: Space,
  prior: Disambiguator,
  { blocks, wordVectors, terms }: Learned,
  instance: Instance,
  options?: DecisionOptions,
): Decision {
  const model = terms.get(termKey(instance.term));
  if (model === undefined) return prior.disambiguate(instance, options);
  const labels = options?.explain ? new Map<number, FeatureLabel | undefined>() : undefined;
  const row = instanceRow(space, instance, blocks, labels);
  const sameVectors = wordVectors === space.wordVectors.fingerprint;
  const outputs = linearScores(model.weights, sameVectors ? row : { ...row, dense: [model.meanDense] });
  const priors = priorScores(prior, instance);
  const logits = instance.senses.map(
    (sense, i) => model.scale * ((outputs[model.senses.indexOf(senseId(sense))] ?? 0) + model.priorWeight * priors[i]),
  );
  const decision = decide(instance.senses, softmax(logits));
  if (labels === undefined) return decision;
  const fromPrior = prior.disambiguate(instance, options);
  const share = fromPrior.sense === decision.sense ? model.priorWeight : 0;
  const evidence = (fromPrior.evidence ?? []).map((item) => ({ ...item, weight: item.weight * share }));
  return { ...decision, evidence: strongestEvidence([...evidence, ...learnedEvidence(model, row, labels, decision)]) };
}

function learnedEvidence(
  { weights, senses }: TermModel,
  { sparse }: Required<MixedRow>,
  labels: ReadonlyMap<number, FeatureLabel | undefined>,
  decision: Decision,
): Evidence[] {
  const [chosen, rival] = [senses.indexOf(decision.sense), senses.indexOf(decision.alternatives[0]?.sense)];
  const sparseOnly = { ...weights, dense: [], bias: senses.map(() => 0) };
  return Array.from(sparse.indices).flatMap((index, i) => {
    const label = labels.get(index);
    if (label === undefined) return [];
    const alone = { indices: sparse.indices.subarray(i, i + 1), values: sparse.values.subarray(i, i + 1) };
    const outputs = linearScores(sparseOnly, { sparse: alone });
    return [{ ...label, weight: (outputs[chosen] ?? 0) - (outputs[rival] ?? 0) }];
  });
}
