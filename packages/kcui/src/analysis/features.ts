/** The thesis's analyses of a term's features. */
import { mean } from "@cuikit/classifiers";
import type { Instance, Split } from "@cuikit/text";
import type { FeatureSource } from "../learning/feature-source.js";
import { FeatureTable } from "../learning/feature-table.js";

export interface FeatureCounts {
  /** The mean size of a training fold's feature set. */
  readonly features: number;
  /** The mean number of those features that a test instance has. */
  readonly nonZero: number;
}

/** The counts of tables 4.5, 4.9 and 4.12 of McInnes (2009), for one term's instances and at least one split. */
export function featureCounts(
  source: FeatureSource,
  uses: readonly Instance[],
  splits: readonly Split[],
): FeatureCounts {
  const table = new FeatureTable(source, uses);
  const sets = splits.map(({ train }) => table.choose(train));
  const nonZero = splits.flatMap(({ test }, fold) => Array.from(test, (row) => sets[fold].vector(row).indices.length));
  return { features: mean(sets.map(({ names }) => names.length)), nonZero: mean(nonZero) };
}

export interface FeatureOverlap {
  readonly features: number;
  /** The features that occur with more than one sense. "None" is a sense. */
  readonly shared: number;
  /** Each shared feature once for each of its senses. */
  readonly sharedPairs: number;
  /** `shared / features`, as the thesis's text has it. Both shares are absent without features. */
  readonly share?: number;
  /** `sharedPairs / features`, as its table has it. It can exceed 1. */
  readonly pairShare?: number;
}

/** How far the senses of one term have the same contexts (McInnes, 2009, table 4.21). */
export function featureOverlap(source: FeatureSource, uses: readonly Instance[]): FeatureOverlap {
  const labelled = uses.filter(({ sense }) => sense !== undefined);
  const table = new FeatureTable(source, labelled);
  const { names, vector } = table.choose(table.allRows);
  const senses = names.map(() => new Set<string | undefined>());
  for (const [row, { sense }] of labelled.entries())
    for (const column of vector(row).indices) senses[column].add(sense);
  const sizes = senses.map(({ size }) => size).filter((size) => size > 1);
  const [features, shared, sharedPairs] = [names.length, sizes.length, sizes.reduce((sum, size) => sum + size, 0)];
  const shares = features > 0 && { share: shared / features, pairShare: sharedPairs / features };
  return { features, shared, sharedPairs, ...shares };
}
