import { tabulate } from "../experiments/experiment.js";
import type { Results, Table } from "../results.js";

export const DEMONSTRATION =
  "These figures are a demonstration, from a small model-labelled set and generated data. They show that each suite runs, and are no evidence of accuracy or speed.";

/** How the figures were made: each run, and the data that the runs read. */
export function provenanceTables({ suites }: Results): Table[] {
  const runs = [...new Set(suites.map(({ run }) => run.date))].sort().map((date) => {
    const own = suites.filter(({ run }) => run.date === date);
    const { command, seed, hardware, load } = own[0].run;
    const versions = Object.entries(Object.assign({}, ...own.map(({ run }) => run.versions)));
    return {
      Command: command,
      Date: date.slice(0, 10),
      Seed: seed,
      Hardware: hardware,
      "Load before": load,
      Versions: versions.map((it) => it.join(" ")).join(", "),
      Suites: own.map(({ name }) => name).join(", "),
    };
  });
  const sums = new Map(
    suites
      .flatMap(({ run }) => Object.entries(run.checksums))
      .map(([set, sum]) => [`${set} ${sum}`, { Set: set, "SHA-256": sum }]),
  );
  return [
    { id: "runs", title: "Runs", ...tabulate({ rows: runs }) },
    { id: "data", title: "Data", detail: true, ...tabulate({ rows: [...sums.values()] }) },
  ];
}
