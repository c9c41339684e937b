/** The usual experiment, written as data: methods side by side on a sense-tagged set. */
import { pairedTTest } from "@cuikit/classifiers";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import type { Conditions, TermResult } from "../lab/trial.js";
import { type Experiment, type Findings, places, type Row } from "./experiment.js";
import { causeOfGap } from "./gaps.js";
import { keyOf, publishedByWord, publishedP } from "./published.js";
import {
  accuracies,
  besidePublished,
  type Entry,
  intervalCells,
  meanAccuracy,
  otherTerms,
  scoresOf,
} from "./scores.js";

export interface Comparison extends Pick<Experiment, "id" | "title" | "note"> {
  readonly set: SetName;
  /** For every entry that does not say otherwise. */
  readonly conditions?: Conditions & Pick<Entry, "subset">;
  readonly entries: readonly Entry[];
  /** Which of a user's own methods join the table. */
  readonly admits?: "with labels" | "without labels";
  /** Adds the mean over the terms that our defaults were not tuned on. */
  readonly otherTerms?: boolean;
  /** Adds each entry's paired difference from the first. */
  readonly againstFirst?: boolean;
  /** Adds a table with a row for each term. */
  readonly byTerm?: boolean;
  /** Adds a table of paired t-tests, beside those of this table of the thesis. */
  readonly pValues?: string;
}

interface Scored {
  readonly entry: Entry;
  readonly results: readonly TermResult[];
}

function score(bench: Bench, { set, conditions, entries, admits }: Comparison): Promise<Scored[]> {
  const own = bench.options.methods.filter((it) => admits === (it.learnsFromLabels ? "with labels" : "without labels"));
  const all = [...entries, ...own].map((entry): Entry => ({ ...conditions, ...entry }));
  return Promise.all(all.map(async (entry) => ({ entry, results: await scoresOf(bench, entry.set ?? set, entry) })));
}

/** The accuracies of the terms that both have. */
function paired(a: Scored, b: Scored): [number[], number[]] {
  const shared = (one: Scored, other: Scored) =>
    one.results.filter(({ term }) => other.results.some((it) => it.term === term));
  return [accuracies(shared(a, b)), accuracies(shared(b, a))];
}

/** The p-value is one-tailed, in the direction of the difference, as in the thesis. */
function contrast(a: Scored, b: Scored): { differences: number[]; difference?: number; p?: number } {
  const [first, second] = paired(a, b);
  const test = pairedTTest(first, second);
  return {
    differences: first.map((it, i) => it - second[i]),
    difference: test?.difference,
    p: test && test.twoTailed / 2,
  };
}

async function summaryRow(bench: Bench, table: Comparison, scored: Scored, first: Scored): Promise<Row> {
  const { entry, results } = scored;
  const published = bench.published(entry.published);
  const change = table.againstFirst && scored !== first ? contrast(scored, first) : undefined;
  return {
    Method: entry.label,
    ...besidePublished(accuracies(results), published),
    "Other terms": table.otherTerms ? await otherTerms(bench, entry.set ?? table.set, results) : undefined,
    "Change from the first row": change?.difference,
    p: change?.p,
    "Cause of the gap": await causeOfGap(bench, entry, results),
  };
}

async function summary(bench: Bench, table: Comparison): Promise<Findings> {
  const scored = await score(bench, table);
  const rows = await Promise.all(scored.map((one) => summaryRow(bench, table, one, scored[0])));
  const figures = scored.flatMap(({ entry: { figure }, results }, i) =>
    figure
      ? [
          [figure, meanAccuracy(results)],
          [`${figure}.other`, rows[i]["Other terms"]],
        ]
      : [],
  );
  return {
    rows,
    digits: { p: 4 },
    figures: Object.fromEntries(figures),
    chart: { kind: "compare", label: "Method", value: "Ours" },
  };
}

async function byTerm(bench: Bench, table: Comparison): Promise<Findings> {
  const scored = await score(bench, table);
  const published = await Promise.all(scored.map(({ entry }) => publishedByWord(bench, keyOf(entry))));
  const rows = scored[0].results.map(({ term }) => {
    const cells = scored.flatMap(({ entry: { label }, results }, i) => [
      [label, results.find((it) => it.term === term)?.accuracy],
      [`${label}, published`, table.set === "nlm-wsd" ? published[i](term) : undefined],
    ]);
    return { Term: term, ...Object.fromEntries(cells) };
  });
  return { rows };
}

async function pValues(bench: Bench, table: Comparison, number: string): Promise<Findings> {
  const scored = await score(bench, table);
  const pairs = scored.flatMap((a, i) => scored.slice(0, i).map((b) => [a, b]));
  const rows = pairs.map(async ([a, b]) => {
    const { differences, difference, p } = contrast(a, b);
    const published = await publishedP(bench, number, a.entry, b.entry);
    return {
      A: a.entry.label,
      B: b.entry.label,
      "Published p": published,
      "Our p": p,
      "A − B": difference,
      ...intervalCells(differences),
    };
  });
  return { rows: await Promise.all(rows), digits: places(6, "Published p", "Our p") };
}

export function comparison(table: Comparison): Experiment[] {
  const { id, title, note, pValues: number } = table;
  const experiments: Experiment[] = [{ id, title, note, run: (bench) => summary(bench, table) }];
  if (table.byTerm) {
    experiments.push({
      id: `${id}-terms`,
      title: `${title}, by term`,
      detail: true,
      run: (bench) => byTerm(bench, table),
    });
  }
  if (number) {
    experiments.push({
      id: `${id}-p`,
      title: `Table ${number}: paired t-tests over words`,
      note: "One-tailed, in the direction of the difference.",
      detail: true,
      run: (bench) => pValues(bench, table, number),
    });
  }
  return experiments;
}
