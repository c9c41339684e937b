import { cluster, type LinearWeights, matchClusters, nearestCluster } from "@cuikit/classifiers";
import { CuikitError, type Instance } from "@cuikit/text";
import { tally } from "./association.js";
import { contextRows } from "./contexts.js";
import { ruleFrom, type SenseClusterOptions } from "./options.js";
import { type TellingWords, tellingWords } from "./telling-words.js";
import { WordReader, type Words } from "./words.js";

export interface SenseCluster extends TellingWords {
  /** From 0, the largest first. */
  readonly cluster: number;
  readonly size: number;
  /** Its label in the best one-to-one map, where it has one. */
  readonly sense?: string;
}

export interface ClusterScore {
  /** The instances that have a label. */
  readonly labelled: number;
  /** The share of those whose cluster has their label. */
  readonly accuracy: number;
  /** The share that one cluster would get. */
  readonly majority: number;
}

export interface Assignment {
  readonly cluster: number;
  readonly sense?: string;
  readonly cosine: number;
}

export interface SenseClusters {
  readonly clusters: readonly SenseCluster[];
  /** Each instance's cluster. */
  readonly assignments: Int32Array;
  /** Present where some instances have labels. */
  readonly score?: ClusterScore;
  /** The nearest labelled cluster, or of all where none has a label. `undefined` where it shares nothing with any. */
  assign(instance: Instance): Assignment | undefined;
}

/** The most words, or pairs of words, in all the contexts of a term. */
const MAX_KEYS = 10_000_000;

function readContexts(reader: WordReader, instances: readonly Instance[], span: number): Words[] {
  let keys = 0;
  return instances.map((instance) => {
    const words = reader.read(instance);
    keys += words.length * (span - 1);
    if (keys <= MAX_KEYS) return words;
    const fix = "Cluster a sample and assign the rest, or use a smaller window.";
    throw new CuikitError("TOO_LARGE", `A term's contexts have more than ${MAX_KEYS} words or pairs.`, { fix });
  });
}

function matchLabels(
  instances: readonly Instance[],
  assignments: Int32Array,
): { labels: Map<number, string>; score?: ClusterScore } {
  const senses = instances.flatMap(({ sense }) => sense ?? []);
  const clusters = assignments.filter((_, i) => instances[i].sense !== undefined);
  const { labels, accuracy } = matchClusters(clusters, senses);
  if (accuracy === undefined) return { labels };
  const commonest = [...tally(senses).values()].reduce((most, count) => Math.max(most, count));
  return { labels, score: { labelled: senses.length, accuracy, majority: commonest / senses.length } };
}

/** The centroids of some clusters, in their order. */
function centroidsOf(all: LinearWeights, kept: readonly number[]): LinearWeights {
  const keep = (weights: ArrayLike<number>): number[] =>
    Array.from(weights).filter((_, i) => kept.includes(i % all.bias.length));
  return { features: all.features, sparse: keep(all.sparse), dense: keep(all.dense), bias: keep(all.bias) };
}

/**
 * Groups the instances of one term by their contexts, in the manner of SenseClusters. Labels play no part in the
 * grouping: they only name and score the clusters.
 *
 * Purandare and Pedersen (2004). Word sense discrimination by clustering contexts in vector and similarity spaces.
 */
export function clusterSenses(instances: readonly Instance[], options: SenseClusterOptions = {}): SenseClusters {
  const rule = ruleFrom(options);
  if (instances.length === 0) throw new CuikitError("BAD_RECORD", "There are no instances to cluster.");
  const reader = new WordReader(rule.window);
  const contexts = readContexts(reader, instances, rule.span);
  const { rows, rowOf } = contextRows(contexts, rule);
  const { assignments, count, centroids } = cluster(rows, options);
  const { labels, score } = matchLabels(instances, assignments);
  const members = Array.from({ length: count }, (_, each) => contexts.filter((_, i) => assignments[i] === each));
  const clusters = tellingWords(members, (stem) => reader.wordOf(stem)).map((words, each) => ({
    cluster: each,
    size: members[each].length,
    sense: labels.get(each),
    ...words,
  }));
  const offered = [...clusters.keys()].filter((each) => labels.size === 0 || labels.has(each));
  const offeredCentroids = centroidsOf(centroids, offered);
  return {
    clusters,
    assignments,
    score,
    assign(instance) {
      const nearest = nearestCluster(offeredCentroids, rowOf(reader.read(instance)));
      if (nearest === undefined) return undefined;
      const chosen = offered[nearest.cluster];
      return { cluster: chosen, sense: labels.get(chosen), cosine: nearest.cosine };
    },
  };
}
