/** Each learner beside WEKA, on the same ARFF files and folds. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  createClassifier,
  crossValidate,
  type LearnerName,
  makeFolds,
  mean,
  readArffDataset,
} from "@cuikit/classifiers";
import { arffFiles, kcuiFeatures } from "@cuikit/kcui";
import { termKey } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import type { Bench } from "../bench.js";
import { type Experiment, places, type Suite } from "../experiments/experiment.js";
import { weka } from "../peers/peer.js";
import { inTurn, leastSeconds } from "./cost.js";

const PEERS: readonly (readonly [LearnerName, string])[] = [
  ["naive-bayes", "bayes.NaiveBayes"],
  ["multinomial", "bayes.NaiveBayesMultinomial"],
  ["svm", "functions.SMO"],
  ["tree", "trees.J48"],
  ["unpruned-tree", "trees.J48 -U"],
  ["knn", "lazy.IBk"],
  ["perceptron", "functions.MultilayerPerceptron"],
];

const WORDS = ["adjustment", "growth"];
const SMALL_SETS = ["iris", "vote", "labor"];

interface Case {
  readonly learner: LearnerName;
  readonly peer: string;
  readonly data: string;
  readonly path: string;
  readonly ofWords: boolean;
}

/** A word's unigrams. WEKA's perceptron would take hours on them all, so that learner gets the frequent ones. */
async function wordFile(bench: Bench, place: number, frequencyCutoff: number) {
  const terms = await bench.terms("nlm-wsd");
  const uses = terms.find(([{ term }]) => termKey(term) === WORDS[place]) ?? terms[place];
  const [{ train }] = arffFiles(await kcuiFeatures(await bench.kb(), { features: "words", frequencyCutoff }), uses);
  const path = bench.scratch(`words-${place}-${frequencyCutoff}.arff`);
  await writeFile(path, train);
  return { data: `“${uses[0].term}”, words seen ${frequencyCutoff} times`, path, ofWords: true };
}

async function cases(bench: Bench): Promise<Case[]> {
  const common = [await wordFile(bench, 0, 2), await wordFile(bench, 1, 2)];
  const frequent = await wordFile(bench, 1, bench.size(40, 2));
  const small = bench.has("formats")
    ? SMALL_SETS.map((data) => ({ data, path: join(bench.path("formats"), "arff", `${data}.arff`), ofWords: false }))
    : [];
  return PEERS.flatMap(([learner, peer]) => {
    const numericOnly = learner === "multinomial" || learner === "perceptron";
    const files = [...(learner === "perceptron" ? [frequent] : common), ...small.slice(0, numericOnly ? 1 : undefined)];
    return files.map((file) => ({ learner, peer, ...file }));
  });
}

async function compare(
  { learner, data: name, path, ofWords }: Case,
  theirs: { seconds: number; answers: number[] },
  seed: number,
  budget: number,
) {
  const data = await readArffDataset(openText(path));
  const run = () => crossValidate(createClassifier(learner), data, { seed });
  const { predictions, accuracy } = run();
  const seconds = await leastSeconds(run, 30, budget);
  const order = makeFolds(data.labels, { seed }).flatMap(({ test }) => [...test]);
  const agreeing = (labels: ArrayLike<number>): number =>
    100 * mean(order.map((row, i) => Number(labels[row] === theirs.answers[i])));
  const accuracies = {
    "Agreement %": agreeing(predictions),
    Accuracy: 100 * accuracy,
    "WEKA's": agreeing(data.labels),
  };
  const times = {
    Milliseconds: 1000 * seconds,
    "WEKA's time": 1000 * theirs.seconds,
    "Times as fast": theirs.seconds / seconds,
  };
  return { ofWords, Learner: learner, Data: name, ...accuracies, ...times };
}

type Compared = Awaited<ReturnType<typeof compare>>;

function figuresOf(rows: readonly Compared[]) {
  const of = (learner: LearnerName): Compared[] => rows.filter(({ Learner }) => Learner === learner);
  const gap = (learner: LearnerName): number => Math.abs(mean(of(learner).map((row) => row.Accuracy - row["WEKA's"])));
  function ratio(learner: LearnerName): number {
    const onWords = of(learner).filter(({ ofWords }) => ofWords);
    return mean(onWords.map((row) => row["WEKA's time"])) / mean(onWords.map((row) => row.Milliseconds));
  }
  return {
    "weka.agreement": Math.min(...[...of("naive-bayes"), ...of("svm")].map((row) => row["Agreement %"])),
    "weka.gap": Math.max(gap("tree"), gap("unpruned-tree"), gap("perceptron")),
    "weka.ratio": Math.min(...PEERS.map(([learner]) => ratio(learner))),
  };
}

const race: Experiment = {
  id: "weka",
  title: "Ten folds beside WEKA",
  note: "The best of repeated runs on each side, without start-up or reading. The speed target is on word features, the work that cuikit gives its learners; the small dense sets show where the lead ends.",
  async run(bench) {
    const [all, { seed }, budget] = [await cases(bench), bench.options, bench.size(0.3, 0.02)];
    const args = [String(seed), String(budget), ...all.flatMap(({ path, peer }) => [path, peer])];
    const { runs } = await weka<{ runs: { seconds: number; answers: number[] }[] }>(bench, args);
    const rows = await inTurn(all.keys(), (i) => compare(all[i], runs[i], seed, budget));
    return {
      rows: rows.map(({ ofWords, ...row }) => row),
      figures: figuresOf(rows),
      digits: places(2, "Milliseconds", "WEKA's time"),
    };
  },
};

export const learners: Suite = { name: "learners", title: "The learners", kind: "speed", experiments: [race] };
