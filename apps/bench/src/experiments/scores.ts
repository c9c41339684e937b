/** From a table's entries to their results and cells. */
import { mean, meanInterval } from "@cuikit/classifiers";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import { inSubset, type Subset, untunedTerms } from "../data/words.js";
import type { Material, TermResult, Trial } from "../lab/trial.js";
import type { Row } from "./experiment.js";
import type { Control } from "./gaps.js";

export interface Entry extends Trial {
  readonly label: string;
  /** The default is the table's. */
  readonly set?: SetName;
  /** Reports these words of the trial, which still runs on all, so that other tables share it. */
  readonly subset?: Subset;
  /** In per cent. */
  readonly published?: number;
  /** What to try if ours is more than three points from it. */
  readonly controls?: readonly Control[];
  /** A trial that it cannot beat, labelled with the reason. */
  readonly ceiling?: Entry;
  /** Another entry whose figures the paper may have printed for this one. */
  readonly mayRepeat?: Entry;
  /** The name under which a target finds this figure. */
  readonly figure?: string;
}

export async function scoresOf(
  bench: Bench,
  set: SetName,
  entry: Trial & Pick<Entry, "subset">,
  material: Partial<Material> = {},
): Promise<TermResult[]> {
  const { method, options = {}, protocol, withoutNone, stratified, only, every, sample, subset } = entry;
  // The demonstration's few terms are in no published subset, so each subset is all of them.
  const words = bench.demonstration ? {} : { only, every };
  const sorted = Object.fromEntries(Object.entries(options).sort());
  const trial = { method, options: sorted, protocol, withoutNone, stratified, sample, ...words };
  const results = await bench.pool.run("runTrial", { ...(await bench.material(set)), ...material }, trial);
  return results.filter(({ term }) => bench.demonstration || inSubset(subset, term));
}

export const accuracies = (results: readonly Pick<TermResult, "accuracy">[]): number[] =>
  results.map(({ accuracy }) => accuracy);

export const meanAccuracy = (results: readonly Pick<TermResult, "accuracy">[]): number =>
  results.length > 0 ? mean(accuracies(results)) : Number.NaN;

export function intervalCells(values: readonly number[]): Row {
  const interval = meanInterval(values);
  return { "95% from": interval?.low, "95% to": interval?.high };
}

/** The mean of `values` with its interval, beside a published figure. */
export function besidePublished(values: readonly number[], published?: number): Row {
  const ours = values.length > 0 ? mean(values) : Number.NaN;
  const difference = published === undefined ? undefined : ours - published;
  return { Published: published, Ours: ours, Difference: difference, ...intervalCells(values) };
}

/** The mean over the terms on which our defaults were not tuned. */
export async function otherTerms(
  bench: Bench,
  set: SetName,
  results: readonly TermResult[],
): Promise<number | undefined> {
  const all = (await bench.terms(set)).map(([{ term }]) => term);
  const others = bench.demonstration ? undefined : untunedTerms(set, all);
  return others && meanAccuracy(results.filter(({ term }) => others.has(term)));
}
