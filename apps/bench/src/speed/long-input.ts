/** Time and memory against the size of the input. */
import { rm, writeFile } from "node:fs/promises";
import type { Bench } from "../bench.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { attempt } from "../peers/peer.js";
import { abstracts } from "./abstracts.js";
import { COST_DIGITS, type Cost, costCells, inTurn, runCommand, runProbe } from "./cost.js";
import { slopeRatio } from "./growth.js";
import { samples, withFile } from "./samples.js";

async function annotate(bench: Bench, name: string, content: string): Promise<Cost> {
  const path = bench.scratch(name);
  await writeFile(path, content);
  const out = bench.scratch("annotated.jsonl");
  const cost = await runCommand("annotate", path, "--kb", await bench.kbPath(), "--jobs", "1", "--out", out);
  await rm(out);
  await rm(path);
  return cost;
}

async function shapes(bench: Bench): Promise<Record<string, string>> {
  const { lines } = await abstracts(bench);
  return {
    Abstracts: lines
      .slice(0, 10_000)
      .map((line) => `${JSON.parse(line).text}\n\n`)
      .join(""),
    "Two sentences, repeated": "Cough persists.\n\nPneumonia is likely. ",
    "One endless, ambiguous sentence": "no cold or fever and cortex lens ",
  };
}

const longDocuments: Experiment = {
  id: "long-documents",
  title: "One long document",
  note: "Time per character is net of what a document of one line costs. Memory is judged by its slope, since the heap’s spare room hides much of a small document: what a megabyte adds above each inner size, over what it adds below, on average. That is 1 for linear growth and 2.9 for quadratic.",
  async run(bench) {
    const longest = bench.size(10, 0.2);
    const idle = await annotate(bench, "short.txt", "No fever, only a cold.");
    const all = await inTurn(Object.entries(await shapes(bench)), ([shape, piece]) =>
      inTurn(
        [1, 3, 5, 10].map((tenths) => (tenths * longest) / 10),
        async (size) => {
          const text = piece.repeat(Math.ceil((size * 1e6) / piece.length)).slice(0, size * 1e6);
          return { shape, size, ...(await annotate(bench, "long.txt", text)) };
        },
      ),
    );
    const time = all.map(
      ([short, , , long]) => (long.cpuSeconds - idle.cpuSeconds) / (short.cpuSeconds - idle.cpuSeconds) / 10,
    );
    const memory = all.map((runs) => slopeRatio(runs.map(({ size, peakMegabytes }) => [size, peakMegabytes])));
    return {
      rows: all.flat().map(({ shape, size, ...cost }) => ({ Text: shape, MB: size, ...costCells(cost) })),
      digits: { ...COST_DIGITS, MB: bench.size(0, 2) },
      figures: { "length.time": Math.max(...time), "length.memory": Math.max(...memory) },
    };
  },
};

const manyDocuments: Experiment = {
  id: "many-documents",
  title: "Many short documents",
  note: "Each has a word of its own, so a cache without a bound would show.",
  async run(bench) {
    const most = bench.size(1_000_000, 10_000);
    const line = (id: number): string =>
      `{"id":"${id}","text":"Patient x${id.toString(36)} has no fever, only a cold."}\n`;
    const costs = await inTurn([most / 10, most], async (count) => ({
      count,
      ...(await annotate(bench, "many.jsonl", Array.from({ length: count }, (_, id) => line(id)).join(""))),
    }));
    const rows = costs.map(({ count, ...cost }) => ({ Documents: count, ...costCells(cost) }));
    return { rows, digits: COST_DIGITS, figures: { "many.growth": costs[1].peakMegabytes / costs[0].peakMegabytes } };
  },
};

const largeFiles: Experiment = {
  id: "large-files",
  title: "Each reader on a gigabyte",
  note: "Live memory is the heap and buffers after a collection.",
  async run(bench) {
    const all = await inTurn(samples(bench), async (sample) => ({
      label: sample.label,
      ...(await attempt(() =>
        withFile(bench, sample, bench.size(1000, 10), (path) =>
          runProbe("streamMemory", path, sample.ofInstances ?? false),
        ),
      )),
    }));
    const rows = all.map(({ label, result, notRun }) => {
      const live = { "Live MB after a tenth": result?.early, "Most after that": result?.most };
      return { Format: label, Records: result?.records, ...live, ...costCells(result?.cost ?? {}), Note: notRun };
    });
    const growth = Math.max(...all.map(({ result }) => (result ? result.most - result.early : Number.NaN)));
    return { rows, digits: COST_DIGITS, figures: { "readers.growth": growth } };
  },
};

export const longInput: Suite = {
  name: "long-input",
  title: "Long input",
  kind: "speed",
  experiments: [longDocuments, manyDocuments],
};

export const gigabyte: Suite = {
  name: "gigabyte",
  title: "Memory of the readers",
  kind: "speed",
  onRequest: true,
  experiments: [largeFiles],
};
