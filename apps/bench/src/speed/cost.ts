/** What a process or a function costs. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { places, type Row } from "../experiments/experiment.js";
import type { Probes } from "../probe.js";

export interface Cost {
  readonly seconds: number;
  /** User and system time of all threads: what the work takes on one core. */
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

export const costCells = ({ seconds, cpuSeconds, peakMegabytes }: Partial<Cost>): Row => ({
  Seconds: seconds,
  "CPU seconds": cpuSeconds,
  "Peak MB": peakMegabytes,
});

export const COST_DIGITS = { ...places(2, "Seconds", "CPU seconds"), "Peak MB": 0 };

// On Linux a child's maxRSS starts from its parent's size, so there the kernel's own high-water mark is read.
const REPORTER = `import { existsSync, readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => {
  const usage = process.resourceUsage();
  if (existsSync("/proc/self/status")) usage.maxRSS = Number(/VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
  writeSync(3, JSON.stringify(usage));
});`;

/** Runs Node in a fresh process, on its default heap. */
export async function runNode(args: readonly string[]): Promise<Cost & { output: string }> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", `data:text/javascript,${encodeURIComponent(REPORTER)}`, ...args], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  const streams = Promise.all([1, 2, 3].map((place) => text(child.stdio[place] as Readable)));
  const [status] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  const [output, errors, usage] = await streams;
  if (status !== 0) throw new Error(`A timed process failed: ${errors.trim()}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(usage);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024, output };
}

const bundled = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** The `cuikit` command, bundled as users get it. */
export const COMMAND = bundled("cli/main.mjs");

export const runCommand = (...args: string[]) => runNode([COMMAND, ...args]);

/** Measures the library in a process of its own, so that no earlier work has warmed or spoiled its compiled code. */
export async function runProbe<Name extends keyof Probes>(
  name: Name,
  ...args: Parameters<Probes[Name]>
): Promise<Awaited<ReturnType<Probes[Name]>> & { cost: Cost }> {
  const { output, ...cost } = await runNode(["--expose-gc", bundled("probe.mjs"), name, JSON.stringify(args)]);
  return { ...JSON.parse(output), cost };
}

/** The run of median length: by the clock, or else by CPU time. */
export async function medianRun<T extends Pick<Cost, "cpuSeconds"> & Partial<Cost>>(
  count: number,
  run: () => Promise<T>,
): Promise<T> {
  const runs = await inTurn(Array.from({ length: count }), run);
  return runs.sort((a, b) => (a.seconds ?? a.cpuSeconds) - (b.seconds ?? b.cpuSeconds))[count >> 1];
}

export async function cpuSecondsOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The least CPU time of up to `runs` runs. No run starts after `budget` seconds. */
export async function leastSeconds(work: () => unknown, runs: number, budget: number): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let run = 0, spent = 0; run < runs && spent < budget; run++) {
    const start = performance.now();
    // CPU time is coarse for short runs, and it counts the compiler's threads.
    const seconds = Math.min((await cpuSecondsOf(work)) || least, (performance.now() - start) / 1000);
    least = Math.min(least, seconds);
    spent += seconds;
  }
  return least;
}

/** `map` for timed work, which must not overlap. */
export async function inTurn<T, R>(items: Iterable<T>, work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
