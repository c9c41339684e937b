import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import type { Bench } from "../bench.js";
import { checksum } from "../data/sets.js";
import { type Experiment, NotRun, places, type Suite } from "../experiments/experiment.js";
import { abstracts } from "./abstracts.js";
import { inTurn, runCommand } from "./cost.js";

/** The corpus is read this many times over, so that start-up is a small part of the run. */
const PASSES = 3;

async function oneAndTwo(bench: Bench, args: readonly string[]) {
  const [kb, out] = [await bench.kbPath(), bench.scratch("jobs.out")];
  const [one, two] = await inTurn(["1", "2"], async (count) => {
    const { seconds } = await runCommand(...args, "--kb", kb, "--jobs", count, "--out", out);
    const sum = await checksum(out);
    await rm(out);
    return { seconds, sum };
  });
  const times = {
    "One job, seconds": one.seconds,
    "Two jobs": two.seconds,
    "Times as fast": one.seconds / two.seconds,
  };
  return { Command: args[0], ...times, Output: one.sum === two.sum ? "the same" : "differs" };
}

/** What the machine allows: two commands at once that share nothing, each with half as much input. */
async function twoProcesses(bench: Bench): Promise<number> {
  const [kb, half] = [await bench.kbPath(), Array<string>(PASSES).fill((await abstracts(bench, 2)).path)];
  const outs = ["first.jsonl", "second.jsonl"].map((name) => bench.scratch(name));
  const runs = await Promise.all(
    outs.map((out) => runCommand("annotate", ...half, "--kb", kb, "--jobs", "1", "--out", out)),
  );
  await Promise.all(outs.map((out) => rm(out)));
  return Math.max(...runs.map(({ seconds }) => seconds));
}

const second: Experiment = {
  id: "two-jobs",
  title: "A second job",
  note: `By the clock. annotate reads OHSUMED ${PASSES} times over; adapt and evaluate read MSH WSD.`,
  async run(bench) {
    if (availableParallelism() < 2) throw new NotRun("This machine has one core.");
    const corpus = Array<string>(PASSES).fill((await abstracts(bench)).path);
    const commands = [
      ["annotate", ...corpus, "--to", "jsonl"],
      ["adapt", bench.path("msh-wsd")],
      ["evaluate", bench.path("msh-wsd"), "--json"],
    ];
    const rows = await inTurn(commands, (args) => oneAndTwo(bench, args));
    const figures = {
      "jobs.annotate": rows[0]["Times as fast"],
      "jobs.differing": rows.filter(({ Output }) => Output === "differs").length,
    };
    const apart = rows[0]["One job, seconds"] / (await twoProcesses(bench));
    const note = `For comparison, two separate annotate commands with half the input each are ${apart.toFixed(2)} times as fast as one job.`;
    return { rows, figures, note, digits: places(2, "Times as fast") };
  },
};

export const jobs: Suite = { name: "jobs", title: "Every core", kind: "speed", experiments: [second] };
