import { readFileSync } from "node:fs";
import { inputFromText } from "@cuikit/text";
import { seededRandom } from "@cuikit/vectors";
import { describe, expect, it } from "vitest";
import { createClassifier, loadModel, readArffDataset } from "../src/index.js";
import { solveSvm } from "../src/learners/svm-solver.js";
import { expectClose, row, table } from "./data.js";

const fit = (name, data, options = {}) => createClassifier(name, options).fit(data);

describe("the learners", () => {
  it("count absent nominal values in Naive Bayes, and skip missing ones", () => {
    const model = fit(
      "naive-bayes",
      table(
        [
          [1, 0],
          [1, 0],
          [Number.NaN, 0],
          [0, 1],
        ],
        { arities: [2] },
      ),
    );
    // 4/6 × 1/4 against 2/6 × 2/3.
    expectClose(model.probabilities(row(0)), [3 / 7, 4 / 7]);
    expectClose(model.probabilities(row(Number.NaN)), [2 / 3, 1 / 3]);
  });

  it("round numbers to their precision in Naive Bayes", () => {
    // Each class has the least deviation, so its own step holds ±3σ and the next one the tail.
    const model = fit(
      "naive-bayes",
      table([
        [0, 0],
        [2, 1],
      ]),
    );
    expect(model.probabilities(row(1))[1]).toBeCloseTo(0.001349898 / (1 - 0.001349898), 8);
    expect(model.predict(row(1.01))).toBe(1);
  });

  it.each([1.7e9, -1.7e9, 1.7e12])("keep the variance of values near %d in Naive Bayes", (offset) => {
    // Both classes have the deviation √2, and their means are 5 apart.
    const lines = Array.from({ length: 10 }, (_, i) => [offset + i, Math.floor(i / 5)]);
    const { parameters } = fit("naive-bayes", table([...lines, [Number.NaN, 0]])).toJSON().state;
    expectClose(parameters, [offset + 2, Math.SQRT2, offset + 7, Math.SQRT2]);
  });

  it("count omitted zeros beside large values in Naive Bayes", () => {
    const lines = [0, 2e9, 1e9, 3e9].map((value, i) => [value, i >> 1]);
    expectClose(fit("naive-bayes", table(lines)).toJSON().state.parameters, [1e9, 1e9, 2e9, 1e9]);
  });

  it("count words in multinomial Naive Bayes", () => {
    const model = fit(
      "multinomial",
      table([
        [2, 0, 0],
        [0, 2, 1],
      ]),
    );
    // (3/4)² × 1/4 against (1/4)² × 3/4.
    expectClose(model.probabilities(row(2, 1)), [0.75, 0.25]);
    expect(() => model.predict(row(-1))).toThrow("negative");
  });

  it("find the widest margin, with a free bias", () => {
    const rows = {
      starts: Int32Array.of(0, 1, 2, 3, 4),
      indices: new Int32Array(4),
      values: Float64Array.of(1, 2, 4, 9),
    };
    const signs = Float64Array.of(-1, -1, 1, 1);
    const { weights, bias } = solveSvm({
      rows,
      places: Int32Array.of(0, 1, 2, 3),
      signs,
      costs: new Float64Array(4).fill(100),
      width: 1,
      tolerance: 1e-6,
    });
    expectClose([weights[0], bias], [1, -3], 4);
  });

  it.each([1, 1e200])("weigh thousands of features in Naive Bayes, in rows of weight %d", (weight) => {
    const repeated = (value, count) => new Array(count).fill(value);
    const lines = [0, 1].map((label) => [...repeated(label + 1, 2001), label]);
    const model = fit("naive-bayes", table(lines, { arities: repeated(3, 2001), weights: [weight, weight] }));
    // One class falls far behind and then draws level, and the last feature decides.
    const [first, second] = model.probabilities(row(...repeated(1, 1000), ...repeated(2, 1001)));
    expect(Math.log10(first / second)).toBeCloseTo(weight === 1 ? Math.log10(1 / 2) : -75);
  });

  it("settle on the larger class in an SVM whose feature cannot pay for a margin", () => {
    const lines = [5, 4, 5, 5, 4, 4, 5].map((x, i) => [x, Number(i < 2)]);
    const { weights, biases } = fit("svm", table(lines)).toJSON().state;
    expectClose([...weights, ...biases], [0, -1], 2);
  });

  it.each([0, 1])("settle on class %d, the larger, in an SVM with a small cost", (larger) => {
    const lines = Array.from({ length: 41 }, (_, i) => [Number(i < 2), (i + larger) % 2]);
    expectClose(fit("svm", table(lines), { cost: 0.01 }).toJSON().state.biases, [2 * larger - 1], 1);
  });

  it.each(["svm", "knn", "ridge", "tree", "perceptron"])("are not upset by a large offset in %s", (name) => {
    const lines = Array.from({ length: 20 }, (_, i) => [1e12 + i, -1e12 - i, Number(i >= 10)]);
    const model = fit(name, table(lines));
    expect([2, 17].map((i) => model.predict(row(1e12 + i, -1e12 - i)))).toEqual([0, 1]);
  });

  it("split at a training value, with zeros between negative and positive values", () => {
    const lines = [-3, -2, -1, 0, 0, 0, 4, 5, 6].map((x) => [x, Math.sign(x) + 1]);
    const model = fit("tree", table(lines));
    expect([-1, -0.9, 0, 0.1].map((x) => model.predict(row(x)))).toEqual([0, 1, 1, 2]);
    expectClose(model.probabilities(row(Number.NaN)), [1 / 3, 1 / 3, 1 / 3]);
  });

  it("prune what a tree learns from noise", () => {
    const random = seededRandom(1);
    const bit = (chance) => Number(random() < chance);
    const data = table(Array.from({ length: 200 }, () => [...Array.from({ length: 8 }, () => bit(0.5)), bit(0.2)]));
    const nodes = (name) => fit(name, data).toJSON().state.features.length;
    expect(nodes("tree")).toBeLessThan(nodes("unpruned-tree") / 2);
  });

  it.each([0, 0.2, 0.9])("learn exclusive or in a hidden layer, with momentum %d", (momentum) => {
    const data = table([
      [0, 0, 0],
      [0, 1, 1],
      [1, 0, 1],
      [1, 1, 0],
    ]);
    const model = fit("perceptron", data, { hidden: 5, epochs: 20_000, rate: 1, momentum });
    expect(data.rows.map(model.predict)).toEqual(data.labels);
  });

  it("let tied neighbours vote, and compare by direction on request", () => {
    expect(
      fit(
        "knn",
        table([
          [1, 0],
          [3, 1],
          [3, 1],
          [9, 0],
        ]),
      ).predict(row(2)),
    ).toBe(1);
    const data = table([
      [9, 0, 0],
      [1, 1, 1],
    ]);
    expect(fit("knn", data).predict(row(1, 0.6))).toBe(1);
    expect(fit("knn", data, { distance: "cosine" }).predict(row(1, 0.3))).toBe(0);
  });

  it("refuse an unknown name, and a model past the limit", () => {
    expect(() => createClassifier("constructor")).toThrow("naive-bayes, multinomial");
    expect(() => fit("perceptron", table([[1, 0]], { featureCount: 20_000 }))).toThrow("the limit is");
  });

  it("open models saved in the first format", () => {
    const lines = readFileSync(new URL("fixtures/models-1.jsonl", import.meta.url), "utf8")
      .trim()
      .split("\n");
    expect(lines).toHaveLength(9);
    for (const { model, answer } of lines.map((line) => JSON.parse(line))) {
      expectClose(loadModel(model).probabilities(row(2.5, 1)), answer);
    }
  });
});

describe("readArffDataset", () => {
  const text =
    "@relation r\n@attribute id string\n@attribute c {y,n}\n@attribute f {p,q}\n@attribute x real\n@data\na,n,q,?\n{3 2},{4}\nb,?,p,0";
  const read = (options) => readArffDataset(inputFromText(text), options);

  it("numbers labels, and keeps missing values apart from omitted ones", async () => {
    const data = await read({ classAttribute: "c", ignore: ["id"] });
    expect(data).toMatchObject({ labels: [1, 0, -1], weights: [1, 4, 1], arities: [2, 0], classNames: ["y", "n"] });
    expect(data.rows).toEqual([row(1, Number.NaN), row(0, 2), row()]);
  });

  it("names attributes that cannot be learned from", async () => {
    await expect(read()).rejects.toThrow("no list of labels");
    await expect(read({ classAttribute: "c" })).rejects.toThrow("Attribute 1 is of type string");
    await expect(read({ classAttribute: "C" })).rejects.toThrow('no attribute "C"');
  });
});
