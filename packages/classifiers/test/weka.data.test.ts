import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openText } from "@cuikit/text/io";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createClassifier, crossValidate, makeFolds, mean, readArff, readArffDataset } from "../src/index.js";
import { wordBags } from "./word-bags.js";

const DATA = process.env.CUIKIT_DATA;
const JAR = process.env.CUIKIT_WEKA ?? "/usr/share/java/weka.jar";
const sample = (name) => join(DATA, "formats/arff", `${name}.arff`);

it.each([
  ["weather.nominal", 5, 14],
  ["weather.numeric", 5, 14],
  ["iris", 5, 150],
  ["vote", 17, 435],
  ["labor", 17, 57],
  ["airline", 2, 144],
  ["InstancesTest", 6, 21],
  ["medical-train", 1494, 333],
])("reads the sample %s", async (name, attributeCount, rowCount) => {
  const { attributes, batches } = await readArff(openText(sample(name)));
  let rows = 0;
  for await (const batch of batches) rows += batch.length;
  expect([attributes.length, rows]).toEqual([attributeCount, rowCount]);
});

// A jar that CUIKIT_WEKA names must be there.
describe.skipIf(!process.env.CUIKIT_WEKA && !existsSync(JAR))("beside WEKA, on the same ten folds", () => {
  const BAGS = {
    adjustment: ["adjustment", { least: 4 }],
    "cold-nominal": ["cold", { least: 3, nominal: true }],
    "growth-frequent": ["growth", { least: 50 }],
  };
  let folder = "";
  const pathOf = (name) => (name in BAGS ? join(folder, `${name}.arff`) : sample(name));

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "cuikit-weka-"));
    for (const [name, recipe] of Object.entries(BAGS)) writeFileSync(pathOf(name), wordBags(DATA, ...recipe));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** The share of predictions that agree, and the gap in accuracy. */
  async function compare(learner, peer, file) {
    const command = ["-cp", JAR, ...`weka.classifiers.${peer}`.split(" "), "-t", file, "-x", "10", "-p", "0"];
    const output = execFileSync("java", command, { encoding: "utf8", stdio: "pipe" });
    const theirs = [...output.matchAll(/^ +\d+ +(\d+):\S* +(\d+):/gm)].map((match) => [match[1] - 1, match[2] - 1]);
    const data = await readArffDataset(openText(file));
    const order = makeFolds(data.labels).flatMap(({ test }) => [...test]);
    expect(theirs.map(([label]) => label)).toEqual(order.map((i) => data.labels[i]));
    const { predictions, accuracy } = crossValidate(createClassifier(learner), data);
    return {
      agreement: mean(theirs.map(([, given], k) => Number(given === predictions[order[k]]))),
      gap: Math.abs(accuracy - mean(theirs.map(([label, given]) => Number(label === given)))),
    };
  }

  const ALL = ["weather.numeric", "iris", "vote", "labor", "adjustment", "cold-nominal"];
  describe.each([
    ["naive-bayes", "bayes.NaiveBayes", ALL],
    ["multinomial", "bayes.NaiveBayesMultinomial", ["adjustment"]],
    ["svm", "functions.SMO", ALL],
    ["tree", "trees.J48", ALL],
    ["unpruned-tree", "trees.J48 -U", ["labor", "adjustment"]],
    ["perceptron", "functions.MultilayerPerceptron", ["weather.numeric", "iris", "labor", "growth-frequent"]],
    ["knn", "lazy.IBk", ["vote", "adjustment"]],
    ["majority", "rules.ZeroR", ["labor"]],
  ])("%s", (learner, peer, names) => {
    it.each(names)("gives its answers on %s", async (name) => {
      const { agreement, gap } = await compare(learner, peer, pathOf(name));
      expect(agreement).toBeGreaterThanOrEqual(0.99);
      expect(gap).toBeLessThanOrEqual(0.02);
    });
  });
});
