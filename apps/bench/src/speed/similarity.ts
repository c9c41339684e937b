import { writeFile } from "node:fs/promises";
import { MEASURES } from "@cuikit/annotator";
import type { Bench } from "../bench.js";
import { type Experiment, places, type Suite } from "../experiments/experiment.js";
import { attempt, rscript } from "../peers/peer.js";
import { readsText, sampleOf } from "../probes/similarity.js";
import { runProbe } from "./cost.js";

const RATE = "Million pairs a second";

async function ontologySimilarity(bench: Bench): Promise<number> {
  const kb = await bench.kb();
  const [{ from, to }, ids] = [kb.edges({ types: ["PAR"] }), sampleOf(kb, bench.options.seed)];
  const [edges, sample] = [bench.scratch("edges.tsv"), bench.scratch("sample.txt")];
  await writeFile(
    edges,
    Array.from(from, (child, i) => `${kb.conceptAt(child).id}\t${kb.conceptAt(to[i]).id}\n`).join(""),
  );
  await writeFile(sample, `${ids.join("\n")}\n`);
  const { seconds } = await rscript<{ seconds: number }>(bench, "ontologySimilarity", "lin.R", [edges, sample]);
  return ids.length ** 2 / 1e6 / seconds;
}

const race: Experiment = {
  id: "lin-race",
  title: "Lin on random concepts",
  note: "The best of five runs on each side. HESML's published record is 0.8 million pairs a second.",
  async run(bench) {
    const [ours] = (await runProbe("scorePairs", await bench.kbPath(), ["lin"], bench.options.seed, 5)).rates;
    const { result: theirs, notRun } = await attempt(() => ontologySimilarity(bench));
    const rates = Object.entries({ "cuikit, matrix": ours.matrix, "cuikit, scattered calls by id": ours.score });
    return {
      rows: [
        ...rates.map(([name, rate]) => ({ Tool: name, Concepts: ours.concepts, [RATE]: rate })),
        { Tool: "ontologySimilarity, grid", Concepts: ours.concepts, [RATE]: theirs, Note: notRun },
      ],
      figures: { "lin.matrix": theirs && ours.matrix / theirs, "lin.score": theirs && ours.score / theirs },
      chart: { kind: "bars", label: "Tool", value: RATE },
    };
  },
};

const everyMeasure: Experiment = {
  id: "measure-rates",
  title: "Every measure",
  note: "Millions of pairs a second. The target leaves out upath: its routes do not follow from the concepts’ ancestors, so it has to search the graph.",
  async run(bench) {
    const names = [...new Set(["lin", ...MEASURES.keys()])];
    const { rates } = await runProbe(
      "scorePairs",
      await bench.kbPath(),
      names,
      bench.options.seed,
      bench.size(0.4, 0.02),
    );
    const shareOf = ({ matrix }: { matrix: number }): number => matrix / rates[0].matrix;
    const judged = rates.filter(({ name }) => !readsText(name) && name !== "upath");
    return {
      rows: rates.map((it) => ({
        Measure: it.name,
        Concepts: it.concepts,
        Matrix: it.matrix,
        "Share of Lin": shareOf(it),
        "Scattered calls": it.score,
      })),
      digits: places(3, "Matrix", "Share of Lin", "Scattered calls"),
      figures: { "measures.slowest": Math.min(...judged.map(shareOf)) },
    };
  },
};

export const similaritySpeed: Suite = {
  name: "similarity-speed",
  title: "Speed of similarity",
  kind: "speed",
  experiments: [race, everyMeasure],
};
