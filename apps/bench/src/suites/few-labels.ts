import { TUNING_NOTE } from "../data/words.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { accuracies, intervalCells, meanAccuracy, otherTerms, scoresOf } from "../experiments/scores.js";

const SIZES = [1, 2, 5, 10, 20, 50];

const RIVALS = [
  { label: "Without its prior", method: "supervised-without", options: { signal: "prior" } },
  { label: "K-CUI", method: "kcui" },
];

function curve(set: "msh-wsd" | "nlm-wsd", title: string): Experiment {
  return {
    id: `curve-${set}`,
    title,
    note: "Ten folds, each trained on so many random labels of each sense. With none, the default is the method without labels. The interval is the default's.",
    async run(bench) {
      const material = await bench.material(set);
      const rivals = [...RIVALS, ...bench.options.methods.filter((it) => it.learnsFromLabels)];
      const [ours, ...others] = await Promise.all(
        [{ method: "supervised" }, ...rivals].map((it) => bench.pool.run("learningCurve", material, it, SIZES)),
      );
      const points = [await scoresOf(bench, set, { method: "unsupervised" }), ...ours];
      const rows = points.map(async (results, i) => ({
        "Labels per sense": [0, ...SIZES][i],
        "Our default": meanAccuracy(results),
        ...intervalCells(accuracies(results)),
        "Other terms": await otherTerms(bench, set, results),
        ...Object.fromEntries(rivals.map(({ label }, k) => [label, i > 0 ? meanAccuracy(others[k][i - 1]) : null])),
      }));
      const two = ours[SIZES.indexOf(2)];
      return {
        rows: await Promise.all(rows),
        figures: {
          [`two-labels.${set}`]: meanAccuracy(two),
          [`two-labels.${set}.other`]: await otherTerms(bench, set, two),
        },
        chart: {
          kind: "lines",
          x: "Labels per sense",
          y: ["Our default", ...rivals.map(({ label }) => label)],
          axis: "Accuracy",
        },
      };
    },
  };
}

const GOAL = 95;

const order: Experiment = {
  id: "labelling-order",
  title: "The order of labelling, on every sixth term of MSH WSD",
  note: "Labels are given to one half of each term, and accuracy is on the other half. No weight was chosen on these terms.",
  async run(bench) {
    const trial = { method: "supervised", every: bench.size(6, 1) };
    const points = await bench.pool.run("labellingOrder", await bench.material("msh-wsd"), trial, bench.size(50, 10));
    const [leastCertain, random] = (["leastCertain", "random"] as const).map(
      (by) => points.findIndex((it) => it[by] >= GOAL) + 1 || undefined,
    );
    const said = (count?: number): string => String(count ?? `more than ${points.length}`);
    const rows = points.map((it, i) => ({
      "Labels per term": i + 1,
      "Least certain first": it.leastCertain,
      "At random": it.random,
    }));
    return {
      rows: rows.filter((_, i) => i < 2 || i % 5 === 4),
      note: `Reaching ${GOAL}% takes ${said(leastCertain)} labels with the least certain first, and ${said(random)} at random.`,
      figures: { "order.least-certain": leastCertain, "order.random": random },
      chart: { kind: "lines", x: "Labels per term", y: ["Least certain first", "At random"], axis: "Accuracy" },
    };
  },
};

export const fewLabels: Suite = {
  name: "few-labels",
  title: "Learning from few labels",
  note: TUNING_NOTE,
  kind: "accuracy",
  experiments: [curve("msh-wsd", "Learning curve on MSH WSD"), curve("nlm-wsd", "Learning curve on NLM-WSD"), order],
};
