import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import type { Bench } from "./bench.js";
import { inApp } from "./home.js";
import type { Provenance } from "./results.js";

function hardware(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${process.platform} ${process.arch}`;
}

/** The command that repeats a run. Paths are placeholders, since results are shared. */
function commandOf({ options: { data, kb, seed, methods } }: Bench, names: readonly string[]): string {
  const flags = [
    data && "--data DATA",
    kb && "--kb KB",
    seed !== 1 && `--seed ${seed}`,
    ...methods.map(({ label }) => `--method ${label}`),
  ];
  return ["npx -y pnpm@10 run bench", ...names, ...flags.filter(Boolean), "--out OUT"].join(" ");
}

/** Notes the start of a run. The function that it gives describes the run so far. */
export function startProvenance(bench: Bench, names: readonly string[]): () => Promise<Provenance> {
  const { version } = JSON.parse(readFileSync(inApp("../cli/package.json"), "utf8"));
  const start = {
    command: commandOf(bench, names),
    date: new Date().toISOString(),
    seed: bench.options.seed,
    hardware: hardware(),
    load: loadavg()[0],
  };
  return async () => ({
    ...start,
    versions: { cuikit: version, node: process.versions.node, ...Object.fromEntries(bench.versions) },
    checksums: await bench.checksums(),
  });
}
