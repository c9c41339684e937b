/** What a vocabulary of the UMLS's size costs, measured on a synthetic one through the command line. */
import { rm, stat } from "node:fs/promises";
import { openKnowledgeBase } from "@cuikit/umls-core/sqlite";
import type { Bench } from "../bench.js";
import { release } from "../data/knowledge-bases.js";
import type { Findings, Suite } from "../experiments/experiment.js";
import { writeSyntheticUmls } from "../synthetic/release.js";
import { abstracts } from "./abstracts.js";
import { SENTENCE } from "./annotation.js";
import { COST_DIGITS, costCells, medianRun, runCommand } from "./cost.js";

async function importSynthetic(bench: Bench, scale: number, kb: string) {
  const folder = bench.scratch("synthetic");
  writeSyntheticUmls(folder, { scale, real: await release(bench), seed: bench.options.seed });
  const cost = await runCommand("kb", "import", folder, "--corpus", bench.path("ohsumed"), "--out", kb);
  await rm(folder, { recursive: true });
  return cost;
}

async function describe(path: string): Promise<string> {
  const kb = openKnowledgeBase(path);
  const { concepts, terms, relations } = kb.info().counts;
  kb.close();
  const [a, b, c, size] = [concepts, terms, relations, (await stat(path)).size / 2 ** 20].map((it) =>
    Math.round(it).toLocaleString("en"),
  );
  return `${a} concepts, ${b} names and ${c} relations, in a file of ${size} MB.`;
}

async function measure(bench: Bench, name: string, scale: number, passes: number): Promise<Findings> {
  const [kb, out] = [bench.scratch("synthetic.db"), bench.scratch("annotated.jsonl")];
  const imported = await importSynthetic(bench, scale, kb);
  const corpus = Array<string>(passes).fill((await abstracts(bench)).path);
  const annotate = (on: string) => runCommand("annotate", ...corpus, "--kb", on, "--jobs", "1", "--out", out);
  const answer = await medianRun(3, () => runCommand("annotate", "--text", SENTENCE, "--kb", kb));
  const score = await medianRun(3, () => runCommand("similarity", "fever", "cough", "--kb", kb));
  const [large, small] = [await annotate(kb), await annotate(await bench.kbPath())];
  const note = `${await describe(kb)} Annotation is of ${passes} × OHSUMED, on one core.`;
  await Promise.all([rm(kb), rm(out)]);
  const costs = {
    "Import, with the corpus": imported,
    "First answer": answer,
    "First similarity score": score,
    Annotation: large,
    "Annotation on MeSH alone": small,
  };
  const figures = {
    minutes: imported.seconds / 60,
    "import-memory": imported.peakMegabytes,
    "first-answer": answer.seconds,
    "first-score": score.seconds,
    memory: large.peakMegabytes,
    speed: small.cpuSeconds / large.cpuSeconds,
  };
  return {
    rows: Object.entries(costs).map(([step, cost]) => ({ Step: step, ...costCells(cost) })),
    digits: COST_DIGITS,
    figures: Object.fromEntries(Object.entries(figures).map(([key, figure]) => [`${name}.${key}`, figure])),
    note,
  };
}

const SIZES = [
  { name: "umls", size: "a hundredth of the size", scale: 0.01, passes: 1, onRequest: false },
  { name: "umls-tenth", size: "a tenth of the size", scale: 0.1, passes: 1, onRequest: true },
  { name: "umls-full", size: "full size", scale: 1, passes: 3, onRequest: true },
];

export const syntheticUmls = SIZES.map(
  ({ name, size, scale, passes, onRequest }): Suite => ({
    name,
    title: `A synthetic UMLS, at ${size}`,
    note: "The vocabulary is generated, with MeSH folded in so that real text matches. These are not figures for the real UMLS.",
    kind: "speed",
    onRequest,
    experiments: [
      {
        id: name,
        title: "Import and use",
        run: (bench) => measure(bench, name, bench.size(scale, scale / 20), passes),
      },
    ],
  }),
);
