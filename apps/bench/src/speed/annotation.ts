/** The main job beside dictionary matchers, its start-up, and the import that comes before it. */
import { rm, writeFile } from "node:fs/promises";
import type { Bench } from "../bench.js";
import { release } from "../data/knowledge-bases.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { attempt, type PeerCost, python } from "../peers/peer.js";
import { abstracts } from "./abstracts.js";
import { COST_DIGITS, costCells, inTurn, medianRun, runCommand, runNode, runProbe } from "./cost.js";

export const SENTENCE = "No fever, only a cold.";
const RATE = "Abstracts a second";

async function matcher(bench: Bench, module: string, every: number) {
  const terms = await bench.memo.get("term list", async () => {
    const all = new Set([...(await bench.kb()).entries()].flatMap(({ terms }) => terms.map(({ text }) => text)));
    await writeFile(bench.scratch("terms.txt"), [...all].join("\n"));
    return bench.scratch("terms.txt");
  });
  const { path, lines } = await abstracts(bench, every);
  const cost = await python<PeerCost & { matchSeconds: number; setUpSeconds: number }>(bench, module, "match.py", [
    module,
    terms,
    path,
  ]);
  return {
    Abstracts: lines.length,
    [RATE]: lines.length / cost.matchSeconds,
    "Set-up, seconds": cost.setUpSeconds,
    "Peak MB": cost.peakMegabytes,
  };
}

const race: Experiment = {
  id: "annotate-race",
  title: "Annotating OHSUMED on one core",
  note: "By CPU time. The command's time is the median of three runs, and holds everything: start-up, reading, disambiguation, negation and JSONL output to a file. The peers get the same terms and only find them; their set-up and reading are left out of their rate. PhraseMatcher runs on every second abstract.",
  async run(bench) {
    const [kb, { path, lines }, out] = [await bench.kbPath(), await abstracts(bench), bench.scratch("annotated.jsonl")];
    const args = ["annotate", path, "--kb", kb, "--jobs", "1", "--out", out];
    const command = await medianRun(bench.size(3, 1), () => runCommand(...args));
    await rm(out);
    const library = await runProbe("annotateAll", kb, path);
    const spacy = await attempt(() => matcher(bench, "spacy", 2));
    const automaton = await attempt(() => matcher(bench, "ahocorasick", 1));
    const rate = lines.length / command.cpuSeconds;
    return {
      rows: [
        { Tool: "cuikit annotate", Abstracts: lines.length, [RATE]: rate, "Peak MB": command.peakMegabytes },
        { Tool: "cuikit's Annotator, in memory", Abstracts: lines.length, [RATE]: lines.length / library.seconds },
        { Tool: "spaCy's PhraseMatcher", ...spacy.result, Note: spacy.notRun },
        { Tool: "pyahocorasick, with no tokens", ...automaton.result, Note: automaton.notRun },
      ],
      digits: { ...COST_DIGITS, [RATE]: 0 },
      figures: {
        "annotate.memory": command.peakMegabytes,
        "annotate.ratio": spacy.result && rate / spacy.result[RATE],
      },
      chart: { kind: "bars", label: "Tool", value: RATE },
    };
  },
};

const firstAnswer: Experiment = {
  id: "first-answer",
  title: "A fresh process",
  note: "The median of five runs.",
  async run(bench) {
    const [kb, runs] = [["--kb", await bench.kbPath()], bench.size(5, 1)];
    const node = await medianRun(runs, () => runNode(["-e", ""]));
    const annotate = await medianRun(runs, () => runCommand("annotate", "--text", SENTENCE, ...kb));
    const similarity = await medianRun(runs, () => runCommand("similarity", "fever", "cough", ...kb));
    const costs = Object.entries({
      "Node, doing nothing": node,
      "annotate, one sentence": annotate,
      "similarity, one pair": similarity,
    });
    return {
      rows: costs.map(([name, cost]) => ({ Process: name, ...costCells(cost) })),
      digits: { ...COST_DIGITS, Seconds: 3 },
      figures: { "first-answer.share": annotate.seconds / (3 * node.seconds + 0.3) },
    };
  },
};

const importing: Experiment = {
  id: "import",
  title: "Importing MeSH",
  async run(bench) {
    const args = ["kb", "import", await release(bench), "--out", bench.scratch("imported.db")];
    const costs = await inTurn([[], ["--corpus", bench.path("ohsumed")]], (corpus) => runCommand(...args, ...corpus));
    return {
      rows: ["Alone", "With the corpus"].map((name, i) => ({ Import: name, ...costCells(costs[i]) })),
      digits: COST_DIGITS,
      figures: { import: costs[0].seconds, "import.corpus": costs[1].seconds },
    };
  },
};

export const annotation: Suite = {
  name: "annotation",
  title: "Speed of annotation",
  kind: "speed",
  experiments: [race, firstAnswer, importing],
};
