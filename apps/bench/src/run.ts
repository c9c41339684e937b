/** Chooses suites and runs them. */
import { CuikitError } from "@cuikit/text";
import type { Bench } from "./bench.js";
import { runExperiment, type Suite, tabulate } from "./experiments/experiment.js";
import { startProvenance } from "./provenance.js";
import type { SuiteResult, Table } from "./results.js";
import { SUITES } from "./suites/index.js";

export const TIMING = "accuracy-time";

/** A name is a suite's, or `accuracy` or `speed` for all of that kind. */
export function chooseSuites(names: readonly string[]): Suite[] {
  const known = ["accuracy", "speed", ...SUITES.map(({ name }) => name)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new CuikitError("BAD_OPTION", `There is no suite "${unknown}".`, {
      fix: `Choose from: ${known.join(", ")}.`,
    });
  }
  return SUITES.filter(
    ({ name, kind, onRequest }) => names.includes(name) || (!onRequest && (names.length === 0 || names.includes(kind))),
  );
}

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

async function tablesOf({ kind, experiments }: Suite, bench: Bench): Promise<Table[]> {
  if (kind === "accuracy") return Promise.all(experiments.map((experiment) => runExperiment(experiment, bench)));
  const tables: Table[] = [];
  for (const experiment of experiments) tables.push(await runExperiment(experiment, bench));
  return tables;
}

/** It counts only where every suite had its data. The raters' votes are seldom to be had. */
function timingTable(results: readonly SuiteResult[], seconds: number, jobs: number): Table {
  const isWhole = results.every(({ tables }) => tables.every(({ id, notRun }) => !notRun || id === "leroy-raters"));
  return {
    id: TIMING,
    title: "All accuracy suites together",
    note: "By the clock, with any knowledge base that the cache lacked.",
    ...tabulate({ rows: [{ Threads: jobs, Minutes: seconds / 60 }] }),
    figures: isWhole ? { "accuracy.minutes": seconds / 60 } : {},
  };
}

/** Hands over each suite's result as soon as it is ready, so that an interrupted run keeps what it has done. */
export async function runSuites(
  bench: Bench,
  names: readonly string[],
  keep: (result: SuiteResult) => Promise<void>,
): Promise<void> {
  const chosen = chooseSuites(names);
  const provenance = startProvenance(bench, names);
  async function run(suite: Suite): Promise<SuiteResult> {
    const start = performance.now();
    const tables = await tablesOf(suite, bench);
    const result = {
      name: suite.name,
      title: suite.title,
      note: suite.note,
      seconds: secondsSince(start),
      run: await provenance(),
      tables,
    };
    bench.options.log(`${suite.name}: done after ${result.seconds.toFixed(0)} s.`);
    await keep(result);
    return result;
  }
  const start = performance.now();
  const accuracy = await Promise.all(chosen.filter(({ kind }) => kind === "accuracy").map(run));
  if (accuracy.length === chooseSuites(["accuracy"]).length) {
    const seconds = secondsSince(start);
    const tables = [timingTable(accuracy, seconds, bench.options.jobs)];
    await keep({ name: TIMING, title: "The benchmarks' own time", seconds, run: await provenance(), tables });
  }
  await bench.pool.rest();
  for (const suite of chosen) if (suite.kind === "speed") await run(suite);
  await bench.pool.rest();
}
