import { expectedCalibrationError, mean } from "@cuikit/classifiers";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { type Entry, scoresOf } from "../experiments/scores.js";

const RUNS: readonly (Entry & { set: SetName })[] = [
  { label: "No labels, MSH WSD", set: "msh-wsd", method: "unsupervised", figure: "calibration.unsupervised" },
  {
    label: "Adapted, MSH WSD",
    set: "msh-wsd",
    method: "unsupervised",
    protocol: "adapted",
    figure: "calibration.adapted",
  },
  { label: "No labels, NLM-WSD", set: "nlm-wsd", method: "unsupervised", withoutNone: true, figure: "calibration.nlm" },
  { label: "Labels, MSH WSD", set: "msh-wsd", method: "supervised" },
  { label: "Labels, NLM-WSD", set: "nlm-wsd", method: "supervised" },
];

const BINS = 10;
const FEWEST_IN_A_BIN = 20;

function answersOf(bench: Bench) {
  return Promise.all(
    RUNS.map(async (run) => (await scoresOf(bench, run.set, run)).flatMap(({ answers = [] }) => answers)),
  );
}

const error: Experiment = {
  id: "calibration-error",
  title: "Expected calibration error",
  note: "Over all instances, in ten bins of equal width.",
  async run(bench) {
    const rows = (await answersOf(bench)).map((answers, i) => {
      const [confidences, right] = [answers.map(([it]) => it), answers.map(([, it]) => Number(it))];
      const means = { "Mean confidence": 100 * mean(confidences), Accuracy: 100 * mean(right) };
      return {
        Run: RUNS[i].label,
        Instances: answers.length,
        ...means,
        Error: expectedCalibrationError(confidences, right),
      };
    });
    const figures = RUNS.flatMap(({ figure }, i) => (figure ? [[figure, rows[i].Error]] : []));
    return { rows, digits: { Error: 3 }, figures: Object.fromEntries(figures) };
  },
};

const reliability: Experiment = {
  id: "calibration-bins",
  title: "Accuracy by confidence",
  note: `Each row is the middle of a bin. A bin with under ${FEWEST_IN_A_BIN} answers is empty.`,
  async run(bench) {
    const all = await answersOf(bench);
    const rows = Array.from({ length: BINS }, (_, bin) => {
      const cells = all.map((answers, i) => {
        const within = answers.filter(([confidence]) => Math.min(BINS - 1, Math.floor(confidence * BINS)) === bin);
        return [
          RUNS[i].label,
          within.length < FEWEST_IN_A_BIN ? null : 100 * mean(within.map(([, it]) => Number(it))),
        ] as const;
      });
      return cells.some(([, cell]) => cell !== null)
        ? { Confidence: (100 * (bin + 0.5)) / BINS, ...Object.fromEntries(cells) }
        : [];
    });
    return {
      rows: rows.flat(),
      chart: { kind: "lines", x: "Confidence", y: RUNS.map(({ label }) => label), axis: "Accuracy" },
    };
  },
};

export const calibration: Suite = {
  name: "calibration",
  title: "Calibration",
  kind: "accuracy",
  experiments: [error, reliability],
};
