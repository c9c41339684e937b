/** Our default without labels, beside the other methods. */
import { SIGNAL_WEIGHTS } from "@cuikit/acui";
import { withAmbiguousTerms } from "../data/knowledge-bases.js";
import { TUNING_NOTE } from "../data/words.js";
import { comparison } from "../experiments/comparison.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { besidePublished, type Entry, meanAccuracy, otherTerms, scoresOf } from "../experiments/scores.js";

const DEFAULT: Entry = { label: "Our default", method: "unsupervised" };

const OTHERS: Entry[] = [
  { label: "A-CUI", method: "acui" },
  { label: "SenseRelate", method: "senserelate" },
  { label: "Lesk", method: "lesk" },
  { label: "Simplified Lesk", method: "lesk-simplified" },
  { label: "Extended Lesk", method: "lesk-extended" },
  { label: "Lesk with annealing", method: "lesk-annealing" },
  { label: "After Humphrey and others", method: "humphrey" },
  { label: "Random", method: "expected-guess" },
  { label: "Majority sense", method: "commonest-label" },
];

const throughAnnotate: Experiment = {
  id: "through-annotate",
  title: "MSH WSD through annotate",
  note: "A table of each ambiguous term with its senses is merged into the knowledge base, and each whole text is annotated. A target is found when a mention covers it. Where that is a longer term with a concept of its own, as “intraocular lens” is, the target counts as wrong. With --overlaps the word inside it gets its own mention.",
  async run(bench) {
    const material = { ...(await bench.material("msh-wsd")), kb: await withAmbiguousTerms(bench) };
    const [terms, nested] = await Promise.all(
      [false, true].map((it) => bench.pool.run("throughAnnotate", material, it)),
    );
    const share = (part: "found" | "right", whole: "found" | "instances", among = terms) =>
      among.filter((it) => it[whole] > 0).map((it) => ({ term: it.term, accuracy: (100 * it[part]) / it[whole] }));
    const [found, right] = [share("found", "instances"), share("right", "found")];
    const direct = await scoresOf(bench, "msh-wsd", DEFAULT);
    const measures = {
      "Targets found": found,
      "Right, of those found": right,
      "Right, of all": share("right", "instances"),
      "With --overlaps: targets found": share("found", "instances", nested),
      "With --overlaps: right, of those found": share("right", "found", nested),
      "Right when the target is given": direct,
    };
    const rows = Object.entries(measures).map(async ([name, results]) => ({
      Measure: name,
      ...besidePublished(results.map(({ accuracy }) => accuracy)),
      "Other terms": await otherTerms(bench, "msh-wsd", results),
    }));
    const figures = {
      "annotate.found": meanAccuracy(found),
      "annotate.loss": meanAccuracy(direct) - meanAccuracy(right),
    };
    return { rows: await Promise.all(rows), figures };
  },
};

const shared = { admits: "without labels", otherTerms: true } as const;

export const withoutLabels: Suite = {
  name: "without-labels",
  title: "Without labels",
  note: `Accuracy is the mean over terms, in per cent, with its 95% interval over terms. ${TUNING_NOTE}`,
  kind: "accuracy",
  experiments: [
    ...comparison({
      ...shared,
      id: "unsupervised-msh",
      title: "MSH WSD, one instance at a time",
      note: "Published methods that use definitions score 78 to 84, on all 203 terms.",
      set: "msh-wsd",
      entries: [{ ...DEFAULT, figure: "unsupervised.msh" }, ...OTHERS],
      byTerm: true,
    }),
    ...comparison({
      id: "adapted",
      title: "MSH WSD, adapted to unlabelled text",
      note: "The skew keeps all of one sense, which rotates by term, and a tenth of each other. The best published figure without labels is 94.3, on all 203 terms. Clustering is told the number of senses, and is scored by the best one-to-one map.",
      set: "msh-wsd",
      otherTerms: true,
      entries: [
        { ...DEFAULT, label: "Not adapted" },
        { ...DEFAULT, label: "Adapted", protocol: "adapted", figure: "adapted" },
        { ...DEFAULT, label: "Skewed 10:1, not adapted", protocol: "skewed" },
        { ...DEFAULT, label: "Skewed 10:1, adapted", protocol: "adapted-skewed", figure: "adapted.skewed" },
        {
          ...DEFAULT,
          label: "Adapted to one half, scored on the other",
          protocol: "adapted-unseen",
          figure: "adapted.unseen",
        },
        { label: "Clustering", method: "cluster" },
      ],
    }),
    throughAnnotate,
    ...comparison({
      ...shared,
      id: "unsupervised-nlm",
      title: "NLM-WSD without None",
      note: "The thesis's best is 55.",
      set: "nlm-wsd",
      conditions: { withoutNone: true },
      entries: [
        { ...DEFAULT, figure: "unsupervised.nlm" },
        { ...DEFAULT, label: "Our default, adapted", protocol: "adapted" },
        ...OTHERS,
      ],
      byTerm: true,
    }),
    ...(["msh-wsd", "nlm-wsd"] as const).flatMap((set) =>
      comparison({
        id: `unsupervised-ablation-${set}`,
        title: `Ablation on ${set === "msh-wsd" ? "MSH WSD" : "NLM-WSD without None"}`,
        set,
        conditions: set === "nlm-wsd" ? { withoutNone: true } : {},
        entries: [
          DEFAULT,
          ...Object.keys(SIGNAL_WEIGHTS)
            .filter((signal) => signal !== "none")
            .map((signal) => ({ label: `Without ${signal}`, method: "unsupervised-without", options: { signal } })),
        ],
        againstFirst: true,
        otherTerms: true,
      }),
    ),
  ],
};
