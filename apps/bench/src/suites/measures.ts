/** The experiment that the thesis proposes: which measure chooses senses best. */
import { comparison } from "../experiments/comparison.js";
import type { Suite } from "../experiments/experiment.js";
import type { Entry } from "../experiments/scores.js";

const MEASURES = {
  path: ["path", "wup", "lch", "nam"],
  IC: ["res", "lin", "jcn"],
  relatedness: ["lesk", "vector", "relatedness"],
};

const SAMPLE = 20;

const senseRelate: Entry[] = Object.entries(MEASURES).flatMap(([family, names]) =>
  names.map((measure) => ({
    label: `SenseRelate, ${measure} (${family})`,
    method: "senserelate",
    options: { measure, window: 5, restrict: true },
  })),
);

const asFeatures: Entry[] = ["path", "lin"].flatMap((measure) =>
  [false, true].map((weighted) => ({
    label: `A-CUI on concepts, ${measure}, ${weighted ? "weighted" : "by threshold"}`,
    method: "acui",
    options: { features: "concepts", measure, weighted },
  })),
);

const entries = [{ label: "Random", method: "expected-guess" }, ...senseRelate, ...asFeatures];

export const measures: Suite = {
  name: "measures",
  title: "Similarity measures for disambiguation",
  note: `The thesis proposes this comparison and has no figures for it. SenseRelate sees five concepts on each side. Each term gives ${SAMPLE} random instances, since the vector measure is slow.`,
  kind: "accuracy",
  experiments: [
    ...comparison({
      id: "measures-msh",
      title: "Every third term of MSH WSD",
      set: "msh-wsd",
      conditions: { every: 3, sample: SAMPLE },
      entries,
      againstFirst: true,
    }),
    ...comparison({
      id: "measures-nlm",
      title: "NLM-WSD without None",
      set: "nlm-wsd",
      conditions: { withoutNone: true, sample: SAMPLE },
      entries,
      againstFirst: true,
    }),
  ],
};
