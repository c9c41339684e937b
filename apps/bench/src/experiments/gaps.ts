/** What can be said of a figure that is far from the published one. */
import { mean, pairedTTest } from "@cuikit/classifiers";
import type { Bench } from "../bench.js";
import { inSubset } from "../data/words.js";
import type { Material, TermResult, Trial } from "../lab/trial.js";
import { type Experiment, NotRun, places } from "./experiment.js";
import { keyOf, publishedByWord } from "./published.js";
import { type Entry, meanAccuracy, scoresOf } from "./scores.js";
import { type Finding, GAP, type Judgement, judge, wordingOf } from "./verdicts.js";

/** The same trial with one thing changed. */
export interface Control extends Partial<Pick<Trial, "method" | "options">> {
  /** What is at fault, if the change closes the gap. */
  readonly suspect: string;
  readonly change: string;
  /** Whether the change only stands in for what the paper had, and so cannot clear the suspect. */
  readonly isRough?: boolean;
  /** Throws `NotRun` where it cannot be had. */
  material?(bench: Bench): Promise<Partial<Material>>;
}

export const OTHER_FOLDS: Control = {
  suspect: "the draw of the folds",
  change: "the next seed",
  material: async ({ options }) => ({ seed: options.seed + 1 }),
};

/** A paper's figures repeat another row's if this share of the words are equal. */
const REPEATED = 0.9;

export function hasGap(bench: Bench, entry: Pick<Entry, "published">, ours: number): boolean {
  const published = bench.published(entry.published);
  return published !== undefined && Math.abs(ours - published) > GAP;
}

/** Our figure and the paper's, for each word that it gives one for. */
async function byWord(bench: Bench, entry: Entry, results: readonly TermResult[]): Promise<[number[], number[]]> {
  const published = await publishedByWord(bench, keyOf(entry));
  const known = results.filter(({ term }) => published(term) !== undefined);
  return [known.map(({ accuracy }) => accuracy), known.map(({ term }) => published(term) ?? 0)];
}

/** The mean is over the entry's words. The distance from the paper's figures is over all that the trial ran on. */
async function tryControl(bench: Bench, entry: Entry, control: Control): Promise<Control & Judgement> {
  const trial = { ...entry, subset: undefined };
  const changed = {
    ...trial,
    method: control.method ?? entry.method,
    options: { ...entry.options, ...control.options },
  };
  const material = await control.material?.(bench);
  const sides = await Promise.all([scoresOf(bench, "nlm-wsd", trial), scoresOf(bench, "nlm-wsd", changed, material)]);
  const [before, after] = await Promise.all(
    sides.map(async (results) => {
      const [ours, theirs] = await byWord(bench, entry, results);
      const accuracy = meanAccuracy(results.filter(({ term }) => inSubset(entry.subset, term)));
      return { accuracy, distances: ours.map((figure, i) => Math.abs(figure - theirs[i])) };
    }),
  );
  return { ...control, ...judge(entry.published ?? Number.NaN, before, after) };
}

async function tryControls(bench: Bench, entry: Entry): Promise<(Control & Judgement)[]> {
  const tried = (entry.controls ?? []).map((control) =>
    tryControl(bench, entry, control).catch((error) => (error instanceof NotRun ? [] : Promise.reject(error))),
  );
  return (await Promise.all(tried)).flat();
}

/** A fault in the paper's own tables that accounts for the gap. */
async function misprint(bench: Bench, entry: Entry, results: readonly TermResult[]): Promise<string | undefined> {
  const [, theirs] = await byWord(bench, entry, results);
  if (theirs.length === results.length && Math.abs(meanAccuracy(results) - mean(theirs)) <= GAP) {
    return `the paper's own figures for these words average ${mean(theirs).toFixed(1)}`;
  }
  if (entry.mayRepeat === undefined) return undefined;
  const [own, other] = await Promise.all([entry, entry.mayRepeat].map((it) => publishedByWord(bench, keyOf(it))));
  const both = results.filter(({ term }) => own(term) !== undefined && other(term) !== undefined);
  const equal = both.filter(({ term }) => own(term) === other(term)).length;
  if (equal <= REPEATED * both.length) return undefined;
  return `the paper repeats its figures for “${entry.mayRepeat.label}” on ${equal} of ${both.length} words`;
}

/** A ceiling below the published figure accounts for the gap down to it. */
async function outOfReach(bench: Bench, { ceiling, subset, published = 0 }: Entry, ours: number) {
  if (ceiling === undefined) return undefined;
  const most = meanAccuracy(await scoresOf(bench, "nlm-wsd", { ...ceiling, subset }));
  if (most >= published) return undefined;
  return { reason: `${ceiling.label}, so at most ${most.toFixed(1)} can be right`, isAll: most - ours <= GAP };
}

/** For an entry on NLM-WSD, the one set that the papers use. */
export async function causeOfGap(
  bench: Bench,
  entry: Entry,
  results: readonly TermResult[],
): Promise<string | undefined> {
  if (!hasGap(bench, entry, meanAccuracy(results))) return undefined;
  const fault = await misprint(bench, entry, results);
  if (fault) return fault;
  const findings: Finding[] = await tryControls(bench, entry);
  const said = wordingOf(findings, pairedTTest(...(await byWord(bench, entry, results)))?.twoTailed);
  const limit = await outOfReach(bench, entry, meanAccuracy(results));
  if (limit === undefined) return said;
  return limit.isAll ? limit.reason : `in part, ${limit.reason}; the rest: ${said}`;
}

/** Every controlled experiment behind a suite's causes. An entry that several tables hold is shown once. */
export function controlsTable(id: string, entries: readonly Entry[]): Experiment {
  const distinct = new Map(entries.map((entry) => [`${keyOf(entry)} ${entry.subset}`, entry]));
  async function rowsOf(bench: Bench, entry: Entry) {
    const results = await scoresOf(bench, "nlm-wsd", entry);
    if (!hasGap(bench, entry, meanAccuracy(results)) || (await misprint(bench, entry, results))) return [];
    return (await tryControls(bench, entry)).map(({ change, accuracy, distances, p, verdict }) => ({
      Method: entry.subset ? `${entry.label}; ${entry.subset} subset` : entry.label,
      Change: change,
      Published: entry.published,
      Ours: meanAccuracy(results),
      Changed: accuracy,
      "Distance by word": distances?.[0],
      "Distance, changed": distances?.[1],
      p,
      "Explains the gap": verdict,
    }));
  }
  return {
    id,
    title: "The controlled experiments behind each gap",
    note: "Each row changes one thing. The distance is the mean over words of how far we are from the paper's figure for the word, and p is one-tailed, for its fall.",
    detail: true,
    async run(bench) {
      if (bench.demonstration) throw new NotRun("The demonstration set has no published figures to differ from.");
      // What the controls need is built at once, while a thread has nothing else to do. A failure shows when it is used.
      for (const control of new Set(entries.flatMap(({ controls = [] }) => controls)))
        control.material?.(bench).catch(() => {});
      const rows = await Promise.all([...distinct.values()].map((entry) => rowsOf(bench, entry)));
      return { rows: rows.flat(), digits: places(3, "p") };
    },
  };
}
