/** The papers' figures that are too many to write in an experiment's entry. */
import { termKey } from "@cuikit/text";
import type { Bench } from "../bench.js";
import { readRows } from "../data/tables.js";
import { inApp } from "../home.js";
import type { Trial } from "../lab/trial.js";

function rowsOf(bench: Bench, file: string, first: string): Promise<Map<string, string>[]> {
  return bench.memo.get(["published", file], async () =>
    bench.demonstration ? [] : readRows(inApp("published", file), [first]),
  );
}

const numberIn = (cell?: string): number | undefined => (cell ? Number(cell) : undefined);

/** As `kcui learner=svm window=phrase`. */
export function keyOf({ method, options = {}, withoutNone }: Trial): string {
  const settings = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return [method, ...settings.sort(), ...(withoutNone ? ["without-none"] : [])].join(" ");
}

/** A row of by-word.tsv, as a function from a word of NLM-WSD to its figure. */
export async function publishedByWord(bench: Bench, key: string): Promise<(word: string) => number | undefined> {
  const row = (await rowsOf(bench, "by-word.tsv", "trial")).find((it) => it.get("trial") === key);
  return (word) => numberIn(row?.get(termKey(word)));
}

/** The thesis's p-value for two trials, in either order. */
export async function publishedP(bench: Bench, table: string, a: Trial, b: Trial): Promise<number | undefined> {
  const pair = [keyOf(a), keyOf(b)].sort().join();
  const rows = await rowsOf(bench, "p-values.tsv", "table");
  return numberIn(
    rows.find((row) => row.get("table") === table && [row.get("a"), row.get("b")].sort().join() === pair)?.get("p"),
  );
}
