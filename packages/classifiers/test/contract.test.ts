import { sparse } from "@cuikit/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createClassifier, crossValidate, LEARNER_NAMES, loadModel, makeFolds, subset } from "../src/index.js";
import { expectClose, row, table, topics } from "./data.js";

const MISSING = Number.NaN;
const orMissing = (values) =>
  fc.oneof({ arbitrary: values, weight: 5 }, { arbitrary: fc.constant(MISSING), weight: 1 });
const line = fc.tuple(...[1, 3, 2, 40].map((most) => orMissing(fc.nat(most))), fc.nat(2));
const mixedSets = fc
  .array(line, { minLength: 1, maxLength: 30, size: "max" })
  .map((lines) => table(lines, { classCount: 3, arities: [2, 4, 0, 0] }));
const code = (name) => expect.objectContaining({ code: name });

describe.each(LEARNER_NAMES)("the learner %s", (name) => {
  const classifier = createClassifier(name, name === "perceptron" ? { epochs: 60, hidden: 4 } : {});
  const data = topics(60);
  const answers = (model, rows = data.rows) => rows.map((each) => model.probabilities(each));

  it.skipIf(name === "majority")("learns words, and nominal values among missing ones", () => {
    expect(crossValidate(classifier, data, { folds: 3 }).accuracy).toBeGreaterThan(0.8);
    const lines = Array.from({ length: 60 }, (_, i) => [i === 7 ? MISSING : 1 + (i % 3), i % 2, i % 3]);
    const model = classifier.fit(table(lines, { arities: [4, 2] }));
    expect([1, 2, 3].map((value) => model.predict(row(value, 1)))).toEqual([0, 1, 2]);
  });

  it("gives probabilities, and the same ones after saving", () => {
    fc.assert(
      fc.property(mixedSets, mixedSets, (train, test) => {
        const model = classifier.fit(train);
        const given = answers(model, test.rows);
        for (const shares of given) {
          expect(shares.filter((share) => share >= 0)).toHaveLength(3);
          expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(1);
        }
        expect(answers(loadModel(JSON.parse(JSON.stringify(model))), test.rows)).toEqual(given);
      }),
      { numRuns: 40 },
    );
  });

  it("gives in cross-validation what a model of the training rows alone gives", () => {
    fc.assert(
      fc.property(mixedSets, (set) => {
        fc.pre(set.rows.length >= 3);
        const { probabilities } = crossValidate(classifier, set, { folds: 3 });
        for (const { train, test } of makeFolds(set.labels, { folds: 3 })) {
          const alone = answers(classifier.fit(subset(set, train)), subset(set, test).rows);
          expectClose(
            [...test].flatMap((i) => probabilities[i]),
            alone.flat(),
          );
        }
      }),
      { numRuns: 25 },
    );
  });

  it("keeps nothing between fits, and leaves its data alone", () => {
    const first = classifier.fit(data);
    classifier.fit(topics(10, 2, 5));
    expect(answers(classifier.fit(data))).toEqual(answers(first));
    expect(data).toEqual(topics(60));
  });

  it("answers the only class that it saw", () => {
    expect(
      classifier
        .fit(
          table(
            [
              [1, 1],
              [2, 1],
            ],
            { classCount: 3 },
          ),
        )
        .predict(row(1)),
    ).toBe(1);
    expect(classifier.fit(table([[1, 0]])).probabilities(row(5))).toEqual([1]);
  });

  it("follows the weightier class where there are no features", () => {
    expect(classifier.fit(table([[0], [0], [1]], { weights: [1, 1, 5] })).predict(row())).toBe(1);
  });

  it("ignores unlabelled rows, weightless rows, stored zeros and unseen features", () => {
    const padded = data.rows.map(({ indices, values }) =>
      indices[0] === 0
        ? { indices, values }
        : { indices: Int32Array.of(0, ...indices), values: Float64Array.of(0, ...values) },
    );
    const more = {
      rows: [...padded, row(9), row(7)],
      labels: [...data.labels, -1, 0],
      weights: [...data.labels.map(() => 1), 1, 0],
    };
    const model = classifier.fit({ ...data, ...more });
    expectClose(answers(model).flat(), answers(classifier.fit(data)).flat());
    expect(
      model.probabilities(
        sparse([
          [31, 1],
          [5000, 1],
        ]),
      ),
    ).toEqual(model.probabilities(sparse([[31, 1]])));
  });

  it("refuses bad data and options", () => {
    for (const change of [
      { rows: [], labels: [] },
      { labels: [0] },
      { classCount: 2 },
      { featureCount: 5 },
      { arities: Array(60).fill(1) },
      { weights: data.labels.map(() => -1) },
      { rows: [row(Infinity)], labels: [0] },
      { rows: [{ indices: Int32Array.of(2, 1), values: Float64Array.of(1, 1) }], labels: [0] },
    ]) {
      expect(() => classifier.fit({ ...data, ...change })).toThrow(code("BAD_DATA"));
    }
    expect(() => createClassifier(name, { colour: 1 })).toThrow(code("BAD_OPTION"));
  });

  it("refuses a damaged or newer model", () => {
    const saved = classifier.fit(data).toJSON();
    for (const [field, list] of Object.entries(saved.state)) {
      const { [field]: _, ...rest } = saved.state;
      expect(() => loadModel({ ...saved, state: rest })).toThrow(code("BAD_MODEL"));
      expect(() => loadModel({ ...saved, state: { ...rest, [field]: [null, ...list] } })).toThrow(code("BAD_MODEL"));
    }
    expect(() => loadModel({ ...saved, classCount: 0 })).toThrow(code("BAD_MODEL"));
    expect(() => loadModel({ ...saved, format: 99 })).toThrow("Upgrade");
  });
});
