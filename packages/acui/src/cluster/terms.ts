import { mean } from "@cuikit/classifiers";
import { groupByTerm, type Instance, termKey } from "@cuikit/text";
import type { SenseClusterOptions } from "./options.js";
import { type ClusterScore, clusterSenses, type SenseCluster } from "./sense-clusters.js";

export interface TermClusters extends Partial<ClusterScore> {
  readonly term: string;
  readonly clusters: readonly SenseCluster[];
  readonly instances: readonly { readonly id: string; readonly cluster: number }[];
}

/** A new instance's cluster. It has none where its term was not clustered, or its context fits no cluster. */
export interface AssignedInstance {
  readonly id: string;
  readonly term: string;
  readonly cluster: number | null;
  readonly sense: string | null;
  readonly cosine: number | null;
}

/** Plain data, ready for JSON. */
export interface ClusterReport {
  /** The mean over the terms that have labels. */
  readonly accuracy?: number;
  readonly majority?: number;
  readonly terms: readonly TermClusters[];
  /** The new instances, in their order. */
  readonly assigned?: readonly AssignedInstance[];
}

const UNASSIGNED = { cluster: null, sense: null, cosine: null };

/** Clusters each term's instances apart from the others', and assigns new instances to the clusters of their terms. */
export function clusterTerms(
  instances: readonly Instance[],
  options: SenseClusterOptions = {},
  toAssign?: readonly Instance[],
): ClusterReport {
  const assigned = toAssign?.map(({ id, term }): AssignedInstance => ({ id, term, ...UNASSIGNED }));
  const waiting = groupByTerm((toAssign ?? []).map((instance, place) => ({ term: instance.term, instance, place })));
  const terms = [...groupByTerm(instances).values()].map((uses): TermClusters => {
    const { clusters, assignments, score, assign } = clusterSenses(uses, options);
    const { term } = uses[0];
    for (const { instance, place } of waiting.get(termKey(term)) ?? []) {
      const nearest = assign(instance);
      if (assigned && nearest) assigned[place] = { ...assigned[place], ...nearest, sense: nearest.sense ?? null };
    }
    return { term, ...score, clusters, instances: uses.map(({ id }, i) => ({ id, cluster: assignments[i] })) };
  });
  const overall = (field: "accuracy" | "majority") => mean(terms.flatMap((term) => term[field] ?? []));
  return { accuracy: overall("accuracy"), majority: overall("majority"), terms, assigned };
}
