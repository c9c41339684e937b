/** The speed of choosing senses, of evaluating and of training. */
import type { Experiment, Suite } from "../experiments/experiment.js";
import { attempt } from "../peers/peer.js";
import { scikitLearn } from "../peers/scikit-learn.js";
import { COST_DIGITS, costCells, inTurn, medianRun, runCommand, runProbe } from "./cost.js";

const RATE = "Instances a second";

const withoutLabels: Experiment = {
  id: "method-rates",
  title: "Choosing senses in MSH WSD on one core",
  note: "Through the library, by CPU time, from cold caches.",
  async run(bench) {
    const { kb, path } = await bench.material("msh-wsd");
    const rows = await inTurn(["unsupervised", "acui", "senserelate", "lesk", "humphrey"], async (name) => {
      const { instances, seconds } = await runProbe("disambiguateAll", kb, path, name, name === "unsupervised" ? 1 : 4);
      return { Method: name, Instances: instances, [RATE]: instances / seconds };
    });
    return {
      rows,
      digits: { [RATE]: 0 },
      figures: { "rate.unsupervised": rows[0][RATE] },
      chart: { kind: "bars", label: "Method", value: RATE },
    };
  },
};

const evaluating: Experiment = {
  id: "evaluate-race",
  title: "Cross-validating NLM-WSD on one core",
  note: "Whole processes, from raw text to a score, on the same folds. Each is the median of three runs. The target is against the pipeline, which, as cuikit does, takes nothing from a test fold.",
  async run(bench) {
    const { kb, path, seed } = await bench.material("nlm-wsd");
    const runs = bench.size(3, 1);
    const ours = await inTurn(["supervised", "kcui"], async (method) => {
      const flags = ["--kb", kb, "--method", method, "--seed", String(seed), "--jobs", "1", "--json"];
      const cost = await medianRun(runs, () => runCommand("evaluate", path, ...flags));
      return {
        name: `cuikit evaluate, ${method}`,
        result: { ...cost, accuracy: 100 * JSON.parse(cost.output).accuracy },
        notRun: undefined,
      };
    });
    const [pipeline, once] = await inTurn(["counts-nb", "counts-once-nb"] as const, (name) =>
      attempt(() => medianRun(runs, () => scikitLearn(bench, "nlm-wsd", name))),
    );
    const all = [
      ...ours,
      { name: "scikit-learn: a pipeline of CountVectorizer and MultinomialNB", ...pipeline },
      { name: "scikit-learn: the same, vectorised once before the folds", ...once },
    ];
    return {
      rows: all.map(({ name, result, notRun }) => ({
        Tool: name,
        ...costCells({ ...result, seconds: undefined }),
        Accuracy: result?.accuracy,
        Note: notRun,
      })),
      digits: COST_DIGITS,
      figures: { "evaluate.ratio": pipeline.result && pipeline.result.cpuSeconds / ours[0].result.cpuSeconds },
    };
  },
};

const growth: Experiment = {
  id: "training-growth",
  title: "Training on many instances of one term",
  note: "The instances are generated, of about 250 characters each, from pieces of NLM-WSD's first word.",
  async run(bench) {
    const { kb, path } = await bench.material("nlm-wsd");
    const most = bench.size(100_000, 2000);
    const rows = await inTurn([most / 10, most], async (count) => {
      const { seconds, cost } = await runProbe("trainOn", kb, path, count);
      return { Instances: count, "CPU seconds": seconds, [RATE]: count / seconds, "Peak MB": cost.peakMegabytes };
    });
    return {
      rows,
      digits: { ...COST_DIGITS, [RATE]: 0 },
      figures: { "training.growth": rows[0][RATE] / rows[1][RATE] },
    };
  },
};

export const methodSpeed: Suite = {
  name: "method-speed",
  title: "Speed of disambiguation",
  kind: "speed",
  experiments: [withoutLabels, evaluating],
};

export const training: Suite = {
  name: "training",
  title: "Growth of training",
  kind: "speed",
  onRequest: true,
  experiments: [growth],
};
