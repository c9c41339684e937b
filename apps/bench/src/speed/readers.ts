import type { Bench } from "../bench.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { attempt } from "../peers/peer.js";
import { inTurn, runProbe } from "./cost.js";
import { type Sample, samples, withFile } from "./samples.js";

function rateOf(bench: Bench, sample: Sample) {
  return withFile(bench, sample, bench.size(20, 2), async (path, megabytes) => {
    const ours = await runProbe("readFile", path, sample.ofInstances ?? false);
    const saxes = sample.kind === "xml" ? await runProbe("readBySaxes", path) : undefined;
    return { rate: megabytes / ours.seconds, beside: saxes && ours.seconds / saxes.seconds };
  });
}

const throughput: Experiment = {
  id: "reader-rates",
  title: "From a file to records",
  note: "Samples repeated to 20 MB. Each side has a process of its own, and gives its least CPU time of three runs. saxes has empty handlers.",
  async run(bench) {
    const all = await inTurn(samples(bench), async (sample) => ({
      ...sample,
      ...(await attempt(() => rateOf(bench, sample))),
    }));
    const figures = (kind: Sample["kind"], field: "rate" | "beside"): number[] =>
      all.filter((it) => it.kind === kind).map(({ result }) => result?.[field] ?? Number.NaN);
    return {
      rows: all.map(({ label, kind, result, notRun }) => ({
        Format: label,
        Kind: kind,
        "MB/s": result?.rate,
        "Times saxes's time": result?.beside,
        Note: notRun,
      })),
      digits: { "MB/s": 0, "Times saxes's time": 2 },
      figures: {
        "readers.lines": Math.min(...figures("lines", "rate")),
        "readers.xml": Math.max(...figures("xml", "beside")),
      },
      chart: { kind: "bars", label: "Format", value: "MB/s" },
    };
  },
};

export const readers: Suite = {
  name: "readers",
  title: "Speed of the readers",
  kind: "speed",
  experiments: [throughput],
};
