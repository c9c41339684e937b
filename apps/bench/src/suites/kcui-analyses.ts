/** The tables of chapter 4 that describe features and errors. */
import { type MethodOptions, measureFor } from "@cuikit/annotator";
import { mean, pearson } from "@cuikit/classifiers";
import { featureOverlap } from "@cuikit/kcui";
import { evenSample } from "@cuikit/profiles";
import { type Instance, senseId, termKey } from "@cuikit/text";
import type { Bench } from "../bench.js";
import { type Experiment, places } from "../experiments/experiment.js";
import { publishedByWord } from "../experiments/published.js";
import { besidePublished, scoresOf } from "../experiments/scores.js";
import { featureSource } from "../lab/features.js";
import { BASELINE, FREQUENCY, LEARNERS, MMI, type Setting, SIMILARITY, THESIS_FOLDS, WINDOWS } from "./kcui-entries.js";

const withLearner = (bench: Bench, learner: string) =>
  scoresOf(bench, "nlm-wsd", { method: "kcui", options: { learner }, ...THESIS_FOLDS });

/** Why two cutoffs can keep the same features: the levels that all of a hierarchy shares put a floor under the score. */
async function floorOfWup(bench: Bench): Promise<string> {
  const [kb, terms] = [await bench.kb(), await bench.terms("nlm-wsd")];
  const wup = measureFor(kb, "wup", { virtualRoot: true });
  const senses = terms.map(([use]) => use.senses.map(senseId).filter((id) => wup.has(id)));
  const sample = evenSample(
    new Int32Array(kb.size).map((_, at) => at),
    2000,
  );
  const concepts = Array.from(sample, (at) => kb.conceptAt(at).id).filter((id) => wup.has(id));
  const least = wup.matrix(senses.flat(), concepts).reduce((low, score) => Math.min(low, score), 1);
  const bare = senses.filter(({ length }) => length === 0).length;
  return `In our hierarchy, whose top levels all concepts share, wup between a sense and a sample of concepts is never under ${least.toFixed(2)}, so all cutoffs below that keep the same features. Under a similarity cutoff, the ${bare} words with no sense in the hierarchy have no features.`;
}

/** A table's setting with no window or cutoff. */
const wholeOf = (settings: readonly Setting[]): Setting =>
  settings.find(({ options }) => Object.keys(options).length === 0) ?? settings[0];

export const featureCounts: Experiment = {
  id: "kcui-feature-counts",
  title: "Tables 4.5, 4.9 and 4.12: features",
  note: "Means over words and folds. The thesis gives three different sizes for the abstract window with no cutoff; each is beside its own table. These are counts, not accuracies: a smaller vocabulary maps fewer words, and gives each fewer candidates.",
  async run(bench) {
    const material = await bench.material("nlm-wsd");
    const count = (options: MethodOptions) => bench.pool.run("countFeatures", material, options);
    const groups = Object.entries({ "Section 4.1": WINDOWS, "4.5": FREQUENCY, "4.9": MMI, "4.12": SIMILARITY });
    const rows = groups.flatMap(([table, settings]) =>
      settings.map(async ({ label, options, counts }) => {
        const counted = await count(options);
        const sizes = counted.map(({ features }) => features);
        return {
          Table: table,
          "Feature set": label,
          ...besidePublished(sizes, bench.published(counts?.[0])),
          "Kept %, published": bench.published(counts && (100 * counts[0]) / (wholeOf(settings).counts?.[0] ?? 0)),
          "Kept %, ours":
            (100 * mean(sizes)) / mean((await count(wholeOf(settings).options)).map(({ features }) => features)),
          "Non-zero, published": bench.published(counts?.[1]),
          "Non-zero, ours": mean(counted.map(({ nonZero }) => nonZero)),
        };
      }),
    );
    return { rows: await Promise.all(rows), note: await floorOfWup(bench) };
  },
};

export const rareFeatures: Experiment = {
  id: "kcui-rare-features",
  title: "Table 4.6: concepts that occur once in the training data and in a test instance",
  note: "For the thesis's example, pathology, or else the first word. Each instance is tested against all the others.",
  detail: true,
  async run(bench) {
    const [kb, terms] = [await bench.kb(), await bench.terms("nlm-wsd")];
    const uses = terms.find(([{ term }]) => termKey(term) === "pathology") ?? terms[0];
    const source = await featureSource(kb);
    const observed = uses.map((use) => source.observe(use, use.senses).values);
    const total = (feature: string): number => observed.reduce((sum, values) => sum + (values.get(feature) ?? 0), 0);
    const rows = uses.slice(0, 10).map(({ id }, i) => {
      const once = [...observed[i]].filter(([feature, count]) => total(feature) - count === 1);
      return { Instance: id, Count: once.length, Concepts: once.map(([it]) => source.describe(it).text).join("; ") };
    });
    return { rows };
  },
};

export const errors: Experiment = {
  id: "kcui-errors",
  title: "Table 4.20: each word against its majority sense",
  detail: true,
  async run(bench) {
    const baseline = await scoresOf(bench, "nlm-wsd", { ...BASELINE, ...THESIS_FOLDS });
    const columns = await Promise.all(
      LEARNERS.map(async ([name, learner]) => {
        const published = await publishedByWord(bench, `kcui learner=${learner}`);
        return { name, published, results: await withLearner(bench, learner) };
      }),
    );
    const rows = baseline.map(({ term, accuracy }, i) => {
      const cells = columns.flatMap(({ name, published, results }) => [
        [`${name}, published`, published(term)],
        [name, results[i].accuracy],
        [`${name} less baseline`, results[i].accuracy - accuracy],
      ]);
      return { Word: term, Baseline: accuracy, ...Object.fromEntries(cells) };
    });
    return {
      rows: rows.sort((a, b) => a.Baseline - b.Baseline),
      chart: { kind: "scatter", x: "Baseline", y: ["Naive Bayes", "SVM"], axis: "Accuracy" },
    };
  },
};

export const overlap: Experiment = {
  id: "kcui-overlap",
  title: "Table 4.21: concepts that occur with more than one sense",
  detail: true,
  async run(bench) {
    const [source, results] = [await featureSource(await bench.kb()), await withLearner(bench, "svm")];
    const published = await publishedByWord(bench, "overlap");
    const rowOf = (uses: Instance[]) => {
      const [{ term }] = uses;
      const { features, sharedPairs, pairShare = 0 } = featureOverlap(source, uses);
      const accuracy = results.find((it) => it.term === term)?.accuracy ?? Number.NaN;
      const shares = { "Overlap %, published": published(term), "Overlap %": 100 * pairShare };
      return { Word: term, Shared: sharedPairs, Features: features, ...shares, SVM: accuracy };
    };
    const rows = (await bench.terms("nlm-wsd")).map(rowOf).sort((a, b) => a["Overlap %"] - b["Overlap %"]);
    const r = pearson(
      rows.map((row) => row["Overlap %"]),
      rows.map((row) => row.SVM),
    );
    return {
      rows,
      digits: places(0, "SVM"),
      note: `A shared concept counts once for each of its senses. Pearson's r with accuracy is ${r?.toFixed(2)}.`,
      chart: { kind: "scatter", x: "Overlap %", y: ["SVM"], axis: "Accuracy" },
    };
  },
};
