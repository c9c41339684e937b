/** Runs a peer's script, which prints one line of JSON with the `versions` that it used. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Bench } from "../bench.js";
import { NotRun } from "../experiments/experiment.js";
import { inApp } from "../home.js";

const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

const run = (program: string, args: readonly string[]) =>
  promisify(execFile)(program, args, { maxBuffer: 2 ** 28, env: { ...process.env, ...ONE_THREAD } });

const inPeers = ({ options: { peers } }: Bench, program: string): string =>
  peers ? join(peers, "bin", program) : program;

const missing = (name: string): NotRun =>
  new NotRun(`${name} is not installed, or does not start. See peers/install.sh.`);

async function call<T>(bench: Bench, name: string, program: string, probe: string[], args: string[]): Promise<T> {
  await bench.memo.get(["peer", name], () => run(program, probe).catch(() => Promise.reject(missing(name))));
  const { versions, ...result } = JSON.parse((await run(program, args)).stdout);
  for (const [peer, version] of Object.entries(versions)) bench.versions.set(peer, String(version));
  return result;
}

export function python<T>(bench: Bench, module: string, script: string, args: string[]): Promise<T> {
  return call(bench, module, inPeers(bench, "python3"), ["-c", `import ${module}`], [inApp("peers", script), ...args]);
}

export function rscript<T>(bench: Bench, library: string, script: string, args: string[]): Promise<T> {
  return call(
    bench,
    library,
    inPeers(bench, "Rscript"),
    ["-e", `library(${library})`],
    [inApp("peers", script), ...args],
  );
}

export function weka<T>(bench: Bench, args: string[]): Promise<T> {
  const jar = process.env.CUIKIT_WEKA || "/usr/share/java/weka.jar";
  if (!existsSync(jar)) throw missing("WEKA");
  return call(bench, "Java", "java", ["-version"], ["-cp", jar, inApp("peers", "WekaFolds.java"), ...args]);
}

/** What a peer's script reports of its own process, start-up included. */
export interface PeerCost {
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

/** A peer's result, or why it did not run, for a table that has figures of its own to show. */
export async function attempt<T>(work: () => Promise<T>): Promise<{ result?: T; notRun?: string }> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof NotRun) return { notRun: `Not run: ${error.message}` };
    throw error;
  }
}
