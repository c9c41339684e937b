import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CuikitError } from "@cuikit/text";
import { writeAtomically } from "@cuikit/text/io";
import { RESULTS_VERSION, type Results, readResults, type SuiteResult } from "./results.js";
import { TIMING } from "./run.js";
import { SUITES } from "./suites/index.js";
import { targetsTable } from "./targets.js";

export const save = (path: string, text: string): Promise<void> =>
  writeAtomically(path, (partial) => writeFile(partial, text));

const ORDER = [...SUITES.map(({ name }) => name), TIMING];

/** A folder's results.json. A suite that runs again replaces its earlier result, and the others stay. */
export class Store {
  private readonly suites = new Map<string, SuiteResult>();
  private writing = Promise.resolve();

  /** @param demonstration - What is about to be run, if anything. Real and demonstration figures never mix. */
  static async open(folder: string, others: readonly string[], demonstration?: boolean): Promise<Store> {
    const own = join(folder, "results.json");
    const files = [
      ...(existsSync(own) || (demonstration === undefined && others.length === 0) ? [own] : []),
      ...others,
    ];
    const earlier = await Promise.all(files.map(readResults));
    const store = new Store(own, demonstration ?? earlier[0].demonstration);
    for (const [i, results] of earlier.entries()) {
      if (results.demonstration !== store.demonstration) {
        const problem = "Figures from the demonstration set and from real data cannot be merged.";
        throw new CuikitError("BAD_OPTION", problem, { file: files[i], fix: "Give each its own --out folder." });
      }
      for (const suite of results.suites) store.suites.set(suite.name, suite);
    }
    await store.write();
    return store;
  }

  private constructor(
    private readonly path: string,
    private readonly demonstration: boolean,
  ) {}

  get results(): Results {
    const { demonstration } = this;
    const suites = [...this.suites.values()].sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
    return { version: RESULTS_VERSION, demonstration, targets: targetsTable(suites, demonstration), suites };
  }

  add(result: SuiteResult): Promise<void> {
    this.suites.set(result.name, result);
    return this.write();
  }

  private write(): Promise<void> {
    this.writing = this.writing.then(() => save(this.path, `${JSON.stringify(this.results)}\n`));
    return this.writing;
  }
}
