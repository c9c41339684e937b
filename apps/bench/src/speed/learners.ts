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
import { arffFiles, type FeatureSource, kcuiFeatures, leroyFeatures } from "@cuikit/kcui";
import { termKey } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import type { Bench } from "../bench.js";
import { type Experiment, places, type Suite } from "../experiments/experiment.js";
import { weka } from "../peers/peer.js";
import { cpuSecondsOf, inTurn } from "./cost.js";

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
}

async function featureFile(bench: Bench, place: number, name: string, source: FeatureSource) {
  const terms = await bench.terms("nlm-wsd");
  const uses = terms.find(([{ term }]) => termKey(term) === WORDS[place]) ?? terms[place];
  const [{ train }] = arffFiles(source, uses);
  const path = bench.scratch(`features-${place}-${name.replace(/\W/g, "")}.arff`);
  await writeFile(path, train);
  return { data: `“${uses[0].term}”, ${name}`, path };
}

async function cases(bench: Bench): Promise<Case[]> {
  const kb = await bench.kb();
  const words = async (place: number, frequencyCutoff: number) => {
    const source = await kcuiFeatures(kb, { features: "words", frequencyCutoff });
    return featureFile(bench, place, `words seen ${frequencyCutoff} times`, source);
  };
  const common = [await words(0, 2), await words(1, 2)];
  // WEKA's perceptron would take hours on all the words, so that learner gets the frequent ones.
  const frequent = await words(1, bench.size(40, 2));
  const types = await featureFile(bench, 1, "Leroy's condition 1", await leroyFeatures(kb, {}));
  const small = bench.has("formats")
    ? SMALL_SETS.map((data) => ({ data, path: join(bench.path("formats"), "arff", `${data}.arff`) }))
    : [];
  function filesFor(learner: LearnerName) {
    // WEKA's multinomial takes numeric features only.
    if (learner === "multinomial") return [...common, ...small.slice(0, 1)];
    return learner === "perceptron" ? [frequent, ...small] : [...common, types, ...small];
  }
  return PEERS.flatMap(([learner, peer]) => filesFor(learner).map((file) => ({ learner, peer, ...file })));
}

/** Runs are timed in batches of at least this many seconds, which the clocks can measure. */
const BATCH = 0.01;

/** The time of one run in the best batch, after `budget` seconds of them. WekaFolds.java does the same. */
async function bestSeconds(run: () => unknown, budget: number): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let spent = 0; spent < budget; ) {
    const start = performance.now();
    const elapsed = (): number => (performance.now() - start) / 1000;
    let runs = 0;
    const cpu = await cpuSecondsOf(() => {
      for (; runs === 0 || elapsed() < BATCH; runs++) run();
    });
    // CPU time counts the compiler's threads too, which Java's clock leaves out.
    const seconds = Math.min(cpu || elapsed(), elapsed());
    least = Math.min(least, seconds / runs);
    spent += seconds;
  }
  return least;
}

async function compare(
  { learner, data: name, path }: Case,
  theirs: { seconds: number; answers: number[] },
  seed: number,
  budget: number,
) {
  const data = await readArffDataset(openText(path));
  const run = () => crossValidate(createClassifier(learner), data, { seed });
  const seconds = await bestSeconds(run, budget);
  const { predictions, accuracy } = run();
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
  return { Learner: learner, Data: name, ...accuracies, ...times };
}

type Compared = Awaited<ReturnType<typeof compare>>;

const slowest = (rows: readonly Compared[]): number => Math.min(...rows.map((row) => row["Times as fast"]));

function figuresOf(rows: readonly Compared[]) {
  const of = (learner: LearnerName): Compared[] => rows.filter(({ Learner }) => Learner === learner);
  const gap = (learner: LearnerName): number => Math.abs(mean(of(learner).map((row) => row.Accuracy - row["WEKA's"])));
  return {
    "weka.agreement": Math.min(...[...of("naive-bayes"), ...of("svm")].map((row) => row["Agreement %"])),
    "weka.gap": Math.max(gap("tree"), gap("unpruned-tree"), gap("perceptron")),
    "weka.ratio": slowest(rows),
    "weka.ratio.nlm": slowest(rows.filter(({ Data }) => !SMALL_SETS.includes(Data))),
  };
}

const race: Experiment = {
  id: "weka",
  title: "Ten folds beside WEKA",
  note: "Without start-up or reading. Each side repeats a case for the same time, so that both are compiled, and its best batch of runs counts.",
  async run(bench) {
    const [all, { seed }, budget] = [await cases(bench), bench.options, bench.size(1.5, 0.02)];
    const args = [String(seed), String(budget), String(BATCH), ...all.flatMap(({ path, peer }) => [path, peer])];
    const { runs } = await weka<{ runs: { seconds: number; answers: number[] }[] }>(bench, args);
    const rows = await inTurn(all.keys(), (i) => compare(all[i], runs[i], seed, budget));
    return {
      rows,
      figures: figuresOf(rows),
      digits: places(3, "Milliseconds", "WEKA's time"),
    };
  },
};

export const learners: Suite = { name: "learners", title: "The learners", kind: "speed", experiments: [race] };
