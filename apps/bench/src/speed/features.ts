/** What every feature costs, through the library and through the command, on a small input and a large one. */
import { writeFile } from "node:fs/promises";
import { instanceToRecord } from "@cuikit/formats";
import { seededRandom } from "@cuikit/vectors";
import type { Bench } from "../bench.js";
import { type Experiment, places, type Suite } from "../experiments/experiment.js";
import type { Feature, Use } from "../probes/features.js";
import { sampleOf } from "../probes/similarity.js";
import { abstracts } from "./abstracts.js";
import { inTurn, runCommand, runProbe } from "./cost.js";

interface Input {
  readonly small: number;
  readonly large: number;
  readonly header?: string;
  /** The first lines of the input. There may be fewer than `count`. */
  lines(bench: Bench, count: number): Promise<readonly string[]>;
}

const INPUTS = {
  documents: {
    small: 100,
    large: 10_000,
    lines: async (bench, count) => (await abstracts(bench)).lines.slice(0, count),
  },
  instances: {
    small: 100,
    large: 5000,
    async lines(bench, count) {
      const uses = (await bench.terms("nlm-wsd")).flat().slice(0, count);
      return uses.map((use) => JSON.stringify(instanceToRecord(use)));
    },
  },
  pairs: {
    small: 100,
    large: 100_000,
    header: "a\tb\n",
    async lines(bench, count) {
      const [ids, random] = [sampleOf(await bench.kb(), bench.options.seed), seededRandom(bench.options.seed)];
      const draw = (): string => ids[Math.floor(random() * ids.length)];
      return Array.from({ length: count }, () => `${draw()}\t${draw()}`);
    },
  },
} satisfies Record<string, Input>;

interface Command {
  readonly feature: Feature;
  readonly input: keyof typeof INPUTS;
  /** Its methods or measures. A demonstration has the first. */
  readonly names?: readonly string[];
  flags(use: Use): string[];
}

const onOneCore = ({ path, kb }: Use): string[] => [path, "--kb", kb, "--jobs", "1"];
const withMethod = ({ path, kb, name }: Use): string[] => [path, "--kb", kb, "--method", name];
const WITH_LABELS = ["supervised", "kcui", "leroy"];

const COMMANDS: readonly Command[] = [
  { feature: "annotate", input: "documents", flags: onOneCore },
  { feature: "convert", input: "documents", flags: ({ path }) => [path, "--to", "jsonl"] },
  {
    feature: "disambiguate",
    input: "instances",
    names: ["unsupervised", "acui", "senserelate", "lesk", "humphrey"],
    flags: withMethod,
  },
  { feature: "train", input: "instances", names: WITH_LABELS, flags: withMethod },
  { feature: "adapt", input: "instances", flags: onOneCore },
  { feature: "evaluate", input: "instances", names: WITH_LABELS, flags: (use) => [...withMethod(use), "--jobs", "1"] },
  { feature: "cluster", input: "instances", flags: ({ path }) => [path] },
  {
    feature: "similarity",
    input: "pairs",
    names: ["lin", "relatedness"],
    flags: ({ path, kb, name }) => ["--pairs", path, "--kb", kb, "--measure", name],
  },
];

type Size = "small" | "large";

function fileOf(bench: Bench, kind: keyof typeof INPUTS, size: Size): Promise<{ path: string; count: number }> {
  return bench.memo.get(["feature input", kind, size], async () => {
    const input: Input = INPUTS[kind];
    const [path, lines] = [bench.scratch(`${kind}-${size}.txt`), await input.lines(bench, input[size])];
    await writeFile(path, `${input.header ?? ""}${lines.join("\n")}\n`);
    return { path, count: lines.length };
  });
}

async function measure(bench: Bench, { feature, input, flags }: Command, name: string, size: Size) {
  const { path, count } = await fileOf(bench, input, size);
  const use = { kb: await bench.kbPath(), path, name };
  const { cost: library } = await runProbe("useFeature", feature, use);
  const command = await runCommand(feature, ...flags(use), "--out", bench.scratch(`${feature}-${name}-${size}.out`));
  return {
    Feature: name ? `${feature}, ${name}` : feature,
    Input: `${count} ${input}`,
    "Library, CPU seconds": library.cpuSeconds,
    "Library, peak MB": library.peakMegabytes,
    "Command, CPU seconds": command.cpuSeconds,
    "Command, peak MB": command.peakMegabytes,
  };
}

const costs: Experiment = {
  id: "feature-costs",
  title: "Each feature, small and large",
  note: "Whole processes on one core, with start-up and reading. The command also writes its result. Documents are from OHSUMED, instances from NLM-WSD, and pairs are random. A demonstration has the small inputs and the first method alone.",
  async run(bench) {
    const sizes: Size[] = bench.demonstration ? ["small"] : ["small", "large"];
    const runs = COMMANDS.flatMap((command) =>
      (command.names ?? [""])
        .slice(0, bench.size(Infinity, 1))
        .flatMap((name) => sizes.map((size) => ({ command, name, size }))),
    );
    return {
      rows: await inTurn(runs, ({ command, name, size }) => measure(bench, command, name, size)),
      digits: {
        ...places(2, "Library, CPU seconds", "Command, CPU seconds"),
        ...places(0, "Library, peak MB", "Command, peak MB"),
      },
    };
  },
};

export const featureCosts: Suite = {
  name: "features",
  title: "The cost of each feature",
  kind: "speed",
  experiments: [costs],
};
