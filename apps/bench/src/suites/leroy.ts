/** Leroy and Rindflesch (2005). */
import { createMethod, studyGoldStandard } from "@cuikit/annotator";
import { bootstrapInterval, pearson } from "@cuikit/classifiers";
import { dataSetMeasures } from "@cuikit/kcui";
import { inSubset } from "../data/words.js";
import { comparison } from "../experiments/comparison.js";
import { type Experiment, NotRun, places, type Row, type Suite } from "../experiments/experiment.js";
import { type Control, controlsTable, OTHER_FOLDS } from "../experiments/gaps.js";
import { type Entry, scoresOf } from "../experiments/scores.js";
import { OUR_INPUTS } from "./inputs.js";

const WORDS = { only: "Leroy" } as const;
const BASELINE: Entry = { label: "Majority sense", method: "commonest-label", published: 55 };

const SKIPPED: Control = {
  suspect: "the types that we infer for unmapped words",
  change: "those words skipped, which changes condition 1 too",
  options: { unmapped: "skip" },
};
/** The paper does not say what the logarithm is where no relation is found. */
const DIVIDED: Control = {
  suspect: "our form of the logarithm",
  change: "plain division",
  options: { normalisation: "division" },
};
const PRUNED: Control = { suspect: "pruning", change: "a pruned tree", options: { learner: "tree" } };

const condition = (name: string, published?: number): Entry => ({
  label: `Condition ${name}`,
  method: "leroy",
  options: { condition: name },
  published,
  controls: [SKIPPED, ...(name.endsWith("b") ? [DIVIDED] : []), OTHER_FOLDS],
});

const FIRST = { ...condition("1", 66), figure: "leroy.1" };
const LATER = Object.entries({ "2a": 55, "3a": 56, "2b": 56, "3b": 55, "4a": 60, "5a": 60, "4b": 61, "5b": 61 }).map(
  ([name, published]) => condition(name, published),
);

/** Each with its row of their table 2. */
const LEARNERS: readonly (Entry & { correlations: number[] })[] = [
  { ...FIRST, label: "Naive Bayes", correlations: [-0.1, -0.01, 0.07, -0.29, -0.2] },
  {
    label: "Decision tree",
    method: "leroy",
    options: { learner: "unpruned-tree" },
    published: 65,
    controls: [SKIPPED, PRUNED, OTHER_FOLDS],
    correlations: [0, -0.01, 0.04, 0.03, 0.06],
  },
  {
    label: "Neural network",
    method: "leroy",
    options: { learner: "perceptron" },
    published: 66,
    controls: [SKIPPED, OTHER_FOLDS],
    correlations: [0.04, 0.03, 0.13, -0.25, -0.12],
  },
];

const MEASURES = [
  ["Choices", "choices"],
  ["Smallest category", "smallestCategory"],
  ["Types in the phrase", "phraseTypes"],
  ["Types in the sentence", "sentenceTypes"],
  ["All types", "types"],
] as const;

function correlationCells(pairs: readonly (readonly number[])[], seed: number, published?: number): Row {
  const r = bootstrapInterval(
    pairs,
    (sample) =>
      pearson(
        sample.map(([x]) => x),
        sample.map(([, y]) => y),
      ),
    { seed },
  );
  const difference = r && published !== undefined ? r.estimate - published : undefined;
  return { Published: published, Ours: r?.estimate, Difference: difference, "95% from": r?.low, "95% to": r?.high };
}

const correlations: Experiment = {
  id: "leroy-correlations",
  title: "Table 2 and figure 4: what accuracy correlates with",
  note: "Pearson's r over the words, with a bootstrap interval. The paper finds none of these significant.",
  async run(bench) {
    const [kb, terms, { seed }] = [await bench.kb(), await bench.terms("nlm-wsd"), bench.options];
    const [baseline, ...all] = await Promise.all(
      [BASELINE, ...LEARNERS].map((it) => scoresOf(bench, "nlm-wsd", { ...it, ...WORDS })),
    );
    const measured = await Promise.all(
      baseline.map(({ term }) => dataSetMeasures(kb, terms.find(([it]) => it.term === term) ?? [])),
    );
    const rows = LEARNERS.flatMap(({ label, correlations }, learner) =>
      MEASURES.map(([name, field], i) => {
        const pairs = measured.map((word, place) => [word[field], all[learner][place].accuracy]);
        return {
          Of: `${label}: accuracy`,
          With: name,
          ...correlationCells(pairs, seed, bench.published(correlations[i])),
        };
      }),
    );
    const gains = baseline.map(({ accuracy }, place) => [accuracy, all[0][place].accuracy - accuracy]);
    return {
      rows: [
        ...rows,
        { Of: "Naive Bayes: gain over the baseline", With: "Baseline", ...correlationCells(gains, seed) },
      ],
      digits: places(2, "Published", "Ours", "Difference", "95% from", "95% to"),
    };
  },
};

const RATERS = new Map(
  Object.entries({ GS1: 66, GS2: 62, GS3: 54, GS4: 62, GS5: 64, GS6: 65, GS7: 63, GS9: 71, GS10: 68, GS11: 55 }),
);

const raters: Experiment = {
  id: "leroy-raters",
  title: "Table 3 and figure 5: each rater's own labels",
  async run(bench) {
    const instances = (await bench.terms("nlm-wsd-votes")).flat().filter(({ term }) => inSubset("Leroy", term));
    const kb = await bench.kb();
    const study = await studyGoldStandard(kb, await createMethod(kb, { method: "leroy" }), instances, {
      seed: bench.options.seed,
    });
    if (study.raters.length === 0) throw new NotRun("No instance has votes.");
    const rows = study.raters.map(({ rater, terms, accuracy, combined, pValue }) => {
      const scores = { Published: RATERS.get(rater), Ours: 100 * accuracy, "Combined labels": 100 * combined };
      return { Rater: rater, Words: terms, ...scores, p: pValue };
    });
    const r = study.correlations.find(({ measure }) => measure === "exampleAmbiguity")?.r;
    return {
      rows,
      digits: { p: 4 },
      note: r ? `Example ambiguity against the gain: r = ${r.toFixed(3)}; published, −0.379.` : undefined,
    };
  },
};

const shared = { set: "nlm-wsd", conditions: WORDS } as const;

export const leroy: Suite = {
  name: "leroy",
  title: "Leroy and Rindflesch (2005)",
  note: `${OUR_INPUTS} Their 15 words, ten stratified folds, None kept.`,
  kind: "accuracy",
  experiments: [
    ...comparison({
      ...shared,
      id: "leroy-conditions",
      title: "Table 1: the conditions, against the baseline",
      note: "The paper finds conditions 1, 5a and 5b above the baseline at p < 0.05.",
      entries: [BASELINE, condition("mw"), condition("mw-pos"), FIRST, ...LATER],
      againstFirst: true,
      byTerm: true,
    }),
    ...comparison({
      ...shared,
      id: "leroy-increments",
      title: "Table 1: the conditions, against condition 1",
      note: "The paper finds 2a, 2b, 3b, 4a, 4b and 5b below it at p < 0.05.",
      entries: [FIRST, ...LATER].map((entry) => ({ ...entry, published: undefined })),
      againstFirst: true,
    }),
    ...comparison({
      ...shared,
      id: "leroy-learners",
      title: "Figure 2: three learners",
      entries: LEARNERS,
      admits: "with labels",
      byTerm: true,
    }),
    correlations,
    raters,
    controlsTable(
      "leroy-gaps",
      [...LATER, ...LEARNERS].map((entry) => ({ ...WORDS, ...entry })),
    ),
  ],
};
