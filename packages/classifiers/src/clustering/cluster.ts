import { seededRandom } from "@cuikit/vectors";
import { checkChoice, checkCount, checkModelSize } from "../checks.js";
import { EMPTY, type MixedRow } from "../linear/row-matrix.js";
import { type LinearWeights, linearScores } from "../linear/weights.js";
import { argmax, plain, range, sum, zeros } from "../lists.js";
import { agglomerative } from "./agglomerative.js";
import { bisection } from "./bisection.js";
import { kMeans } from "./k-means.js";
import { isPoint, type Partitions, Points, SAME, type Search, squaredLength } from "./points.js";
import { STOPPING_RULES } from "./stopping.js";

const METHODS = {
  bisection,
  "k-means": kMeans,
  average: (points) => agglomerative(points, (a, b, share) => b + share * (a - b)),
  single: (points) => agglomerative(points, (a, b) => Math.max(a, b)),
  complete: (points) => agglomerative(points, (a, b) => Math.min(a, b)),
} satisfies Record<string, (points: Points, search: Search) => Partitions>;

export type ClusterMethod = keyof typeof METHODS;
export type StoppingRule = keyof typeof STOPPING_RULES;
export const CLUSTER_METHODS = Object.keys(METHODS) as readonly ClusterMethod[];
export const STOPPING_RULE_NAMES = Object.keys(STOPPING_RULES) as readonly StoppingRule[];

export interface ClusterOptions {
  /** The default is repeated bisection. */
  method?: ClusterMethod;
  /** How many clusters, or the rule that finds out. The default is 2. */
  clusters?: number | StoppingRule;
  /** The most that a rule may choose. The default is 10. */
  maxClusters?: number;
  /** Random starts for k-means and for each bisection. The default is 10. */
  trials?: number;
  seed?: number;
}

export interface Clustering {
  /** Each row's cluster, numbered from the largest. A row of zeros is put in cluster 0. */
  readonly assignments: Int32Array;
  /** Less than was asked for where the rows point in fewer directions. */
  readonly count: number;
  /** I2: the sum of each row's cosine with its cluster's centroid. */
  readonly criterion: number;
  /** Centroids of length 1, as plain data with an output for each cluster. */
  readonly centroids: LinearWeights;
}

const GAP_REFERENCES = 5;

/** Groups rows by cosine. */
export function cluster(rows: readonly MixedRow[], options: ClusterOptions = {}): Clustering {
  const { method = "bisection", clusters = 2, maxClusters = 10, trials = 10, seed = 1 } = options;
  checkChoice(method, "method", CLUSTER_METHODS);
  if (typeof clusters === "number") checkCount(clusters, "clusters");
  else checkChoice(clusters, "clusters", STOPPING_RULE_NAMES);
  checkCount(maxClusters, "maxClusters");
  checkCount(trials, "trials");
  const places = range(rows.length).filter((i) => isPoint(rows[i]));
  const assignments = new Int32Array(rows.length);
  if (places.length === 0) {
    const centroids = centroidsOf(new Points(rows), assignments);
    return { assignments, count: centroids.bias.length, criterion: 0, centroids };
  }
  const points = new Points(plain(places).map((i) => rows[i]));
  const most = Math.min(points.count, typeof clusters === "number" ? clusters : maxClusters);
  checkModelSize(most * points.width);
  const search = { trials, random: seededRandom(seed) };
  const found = bySize(
    typeof clusters === "number"
      ? METHODS[method](points, search)(most)
      : choosePartition(points, method, clusters, most, search),
  );
  for (let i = 0; i < places.length; i++) assignments[places[i]] = found[i];
  const centroids = centroidsOf(points, found);
  return { assignments, count: centroids.bias.length, criterion: points.criterion(found), centroids };
}

function choosePartition(
  points: Points,
  method: ClusterMethod,
  rule: StoppingRule,
  most: number,
  search: Search,
): Int32Array {
  function series(source: Points): { partitions: Int32Array[]; criteria: number[]; logDispersions: number[] } {
    const partition = METHODS[method](source, search);
    const partitions = plain(range(most)).map((i) => partition(Math.min(i + 1, source.count)));
    const criteria = partitions.map((each) => Math.max(SAME, source.criterion(each)));
    const logDispersions = criteria.map((criterion) => Math.log(Math.max(SAME, 1 - criterion / source.count)));
    return { partitions, criteria, logDispersions };
  }
  const own = series(points);
  if (most === 1) return own.partitions[0];
  const references = (): number[][] =>
    Array.from({ length: GAP_REFERENCES }, () => series(points.reference(search.random)).logDispersions);
  return own.partitions[STOPPING_RULES[rule]({ ...own, references }) - 1];
}

/** Numbers clusters from the largest, and equal ones by their first row. */
function bySize(assignments: Int32Array): Int32Array {
  const sizes = new Map<number, number>();
  for (const each of assignments) sizes.set(each, (sizes.get(each) ?? 0) + 1);
  const numbers = new Map([...sizes].sort((a, b) => b[1] - a[1]).map(([old], rank) => [old, rank]));
  return assignments.map((old) => numbers.get(old) ?? 0);
}

function centroidsOf(points: Points, assignments: Int32Array): LinearWeights {
  const { features } = points.matrix;
  const sums = points.sums(assignments);
  const all = zeros(points.width * sums.length);
  sums.forEach((vector, each) => {
    const length = Math.sqrt(squaredLength(vector)) || 1;
    for (let j = 0; j < vector.length; j++) all[j * sums.length + each] = vector[j] / length;
  });
  const end = features.length * sums.length;
  return { features: plain(features), sparse: all.slice(0, end), dense: all.slice(end), bias: zeros(sums.length) };
}

/** The cluster whose centroid has the highest cosine with a row, or `undefined` where it shares nothing with any. */
export function nearestCluster(
  centroids: LinearWeights,
  row: MixedRow,
): { cluster: number; cosine: number } | undefined {
  const scores = linearScores(centroids, row);
  if (scores.every((score) => score === 0)) return undefined;
  const length = Math.sqrt(sum([(row.sparse ?? EMPTY).values, ...(row.dense ?? [])].map(squaredLength)));
  const nearest = argmax(scores);
  return { cluster: nearest, cosine: scores[nearest] / length };
}
