/** A bounded load test of `cuikit serve`, which it starts on a free loopback port. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Bench } from "../bench.js";
import type { Experiment, Findings, Row, Suite } from "../experiments/experiment.js";
import { abstracts } from "./abstracts.js";
import { drive, type Traffic } from "./clients.js";
import { COMMAND, runCommand } from "./cost.js";

const [JOBS, BATCH, CLIENTS, MEMORY_SAMPLES] = [2, 200, 64, 10];
const RATE = "Abstracts a second";

/** Resident memory, from /proc where there is one, else from ps. */
async function megabytesOf(pid: number): Promise<number> {
  const kilobytes = await readFile(`/proc/${pid}/status`, "utf8").then(
    (status) => /VmRSS:\s*(\d+)/.exec(status)?.[1],
    async () => (await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]).catch(() => undefined))?.stdout,
  );
  return Number(kilobytes) / 1024;
}

async function crowd(url: string, pid: number, lines: readonly string[], seconds: number) {
  const samples: Promise<number>[] = [];
  const timer = setInterval(() => samples.push(megabytesOf(pid)), (1000 * seconds) / MEMORY_SAMPLES);
  const traffic = await drive(url, CLIENTS, (turn) =>
    samples.length < MEMORY_SAMPLES ? lines[turn % lines.length] : undefined,
  );
  clearInterval(timer);
  return { ...traffic, megabytes: await Promise.all(samples) };
}

async function load(bench: Bench, settings: readonly string[], lines: readonly string[]) {
  const start = performance.now();
  const args = [COMMAND, "serve", "--port", "0", "--labels", bench.scratch("labels.db"), ...settings];
  const child = spawn(process.execPath, args, {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, CUIKIT_TOKEN: "" },
  });
  const stop = (): boolean => child.kill();
  process.once("exit", stop);
  try {
    const { value: origin } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (origin === undefined || child.pid === undefined) throw new Error("The server did not start.");
    const url = new URL("annotate", origin).href;
    const batches = await drive(url, 2 * JOBS, (turn) =>
      turn * BATCH < lines.length ? `[${lines.slice(turn * BATCH, (turn + 1) * BATCH)}]` : undefined,
    );
    const seconds = (performance.now() - start) / 1000;
    const alone = await drive(url, 1, (turn) => (turn < 2000 ? lines[turn] : undefined));
    return { batches: { ...batches, seconds }, alone, crowded: await crowd(url, child.pid, lines, bench.size(60, 1)) };
  } finally {
    process.off("exit", stop);
    if (stop()) await once(child, "exit");
  }
}

const cells = ({ requests, errors, seconds, median, p99 }: Traffic, documents = requests): Row => ({
  [RATE]: documents / seconds,
  Requests: requests,
  Errors: errors,
  "Median, ms": median,
  "99th percentile, ms": p99,
});

async function measure(bench: Bench): Promise<Findings> {
  const [{ path, lines }, out] = [await abstracts(bench), bench.scratch("annotated.jsonl")];
  const settings = ["--kb", await bench.kbPath(), "--jobs", String(JOBS)];
  const command = await runCommand("annotate", path, "--out", out, ...settings);
  await rm(out);
  const { batches, alone, crowded } = await load(bench, settings, lines);
  const { megabytes } = crowded;
  return {
    rows: [
      { Load: "The command", [RATE]: lines.length / command.seconds },
      { Load: `Batches of ${BATCH}`, ...cells(batches, lines.length) },
      { Load: "Single abstracts, one client", ...cells(alone) },
      { Load: `Single abstracts, ${CLIENTS} clients`, ...cells(crowded) },
    ],
    digits: { [RATE]: 0 },
    note: `The server's memory after each tenth of the last run, in MB: ${megabytes.map(Math.round).join(", ")}.`,
    figures: {
      "server.share": batches.errors > 0 ? 0 : command.seconds / batches.seconds,
      "server.errors": crowded.errors,
      "server.growth": megabytes[MEMORY_SAMPLES - 1] / megabytes[1],
    },
  };
}

const loadTest: Experiment = {
  id: "server-load",
  title: "POST /annotate on loopback",
  note: `By the clock, with ${JOBS} jobs. The command and the batches each include start-up, and the clients share the machine.`,
  run: measure,
};

export const server: Suite = { name: "server", title: "The server", kind: "speed", experiments: [loadTest] };
