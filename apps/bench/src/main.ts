import { existsSync } from "node:fs";
import { availableParallelism, constants } from "node:os";
import { join, resolve } from "node:path";
import { CuikitError } from "@cuikit/text";
import { Command, InvalidArgumentError, Option } from "commander";
import { Bench } from "./bench.js";
import { inApp } from "./home.js";
import { describeUserMethod } from "./lab/methods.js";
import { reportPage } from "./report/html.js";
import { resultsPage, summary } from "./report/markdown.js";
import { chooseSuites, runSuites } from "./run.js";
import { Store, save } from "./store.js";
import { SUITES } from "./suites/index.js";

interface Flags {
  out: string;
  data?: string;
  kb?: string;
  peers?: string;
  cache?: string;
  method?: string[];
  merge?: string[];
  markdown?: string;
  reportOnly?: boolean;
  seed: number;
  jobs: number;
}

const log = (message: string): void => void process.stderr.write(`${message}\n`);
const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function positive(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 up.");
}

function existing(path: string): string {
  if (existsSync(path)) return resolve(path);
  throw new CuikitError("BAD_OPTION", "There is no such file or folder.", { file: path, fix: "Check the path." });
}

async function openBench(flags: Flags): Promise<Bench> {
  const [data, kb, peers] = [flags.data, flags.kb, flags.peers].map((path) => (path ? existing(path) : undefined));
  const methods = await Promise.all((flags.method ?? []).map((path) => describeUserMethod(existing(path))));
  const cache = resolve(flags.cache ?? inApp("node_modules/.cache/knowledge-bases"));
  return new Bench({ data, kb, peers, methods, cache, seed: flags.seed, jobs: flags.jobs, log });
}

async function main(names: string[], flags: Flags): Promise<void> {
  const chosen = chooseSuites(names).map(({ name }) => name);
  const bench = flags.reportOnly ? undefined : await openBench(flags);
  const store = await Store.open(flags.out, flags.merge ?? [], bench?.demonstration);
  if (bench) {
    log(`Running ${chosen.join(", ")}.`);
    await runSuites(bench, names, (result) => store.add(result));
  }
  const { results } = store;
  const page = join(flags.out, "index.html");
  await save(page, reportPage(results));
  if (flags.markdown) await save(flags.markdown, resultsPage(results));
  process.stdout.write(`${summary(results)}The report is ${resolve(page)}\n`);
  const ran = results.suites.filter(({ name }) => bench && chosen.includes(name));
  if (ran.some(({ tables }) => tables.some(({ failed }) => failed))) process.exitCode = 1;
}

const listing = SUITES.map(
  ({ name, kind, title, onRequest }) => `  ${name.padEnd(18)}${title} (${onRequest ? "only when named" : kind})`,
);

const program = new Command("bench")
  .description("Rerun both papers, measure cuikit's defaults and race the peers.")
  .argument("[suites...]", "suites by name, or accuracy or speed for all of a kind (default: both kinds)")
  .requiredOption("-o, --out <folder>", "gets index.html and results.json; earlier results of other suites stay")
  .addOption(new Option("--data <folder>", "the real data sets (default: a demonstration)").env("CUIKIT_DATA"))
  .addOption(new Option("--peers <folder>", "where the peers are installed (default: the PATH)").env("CUIKIT_PEERS"))
  .option("--method <file>", "a module with a Disambiguator of your own; repeat it for several", repeated)
  .option("--kb <file>", "a knowledge base of your own, in place of MeSH with OHSUMED")
  .option("--cache <folder>", "where built knowledge bases are kept")
  .option("--seed <number>", "the seed of folds and samples", positive, 1)
  .option("-j, --jobs <count>", "threads for the accuracy suites", positive, Math.min(8, availableParallelism()))
  .option("--merge <file>", "another run's results.json to take in; repeat it for several", repeated)
  .option("--markdown <file>", "also write the results as a page for the docs")
  .option("--report-only", "run nothing, and make the report from the results that exist")
  .addHelpText("after", `\nSuites:\n${listing.join("\n")}\n\nExample:\n  bench kcui leroy --data data --out report`)
  .action(main);

// Leaving through `exit` removes the scratch folder.
for (const signal of ["SIGINT", "SIGTERM"] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

await program.parseAsync().catch((error: Error) => {
  log(`bench: ${error instanceof CuikitError ? error.message : error.stack}`);
  process.exit(1);
});
