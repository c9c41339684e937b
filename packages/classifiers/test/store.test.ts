import { floats, ints } from "@cuikit/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createClassifier, crossValidate, loadModel, makeFolds, subset } from "../src/index.js";
import { Ballot } from "../src/learners/neighbours/ballot.js";
import { IndexedSearch } from "../src/learners/neighbours/indexed.js";
import { ScanSearch } from "../src/learners/neighbours/scan.js";
import { Cells } from "../src/store/cells.js";
import { RowStore } from "../src/store/row-store.js";
import { sortTagged } from "../src/store/sort.js";
import { TrainingSet } from "../src/store/training-set.js";
import { expectClose, row, table } from "./data.js";

const MISSING = Number.NaN;
const orMissing = (values) =>
  fc.oneof({ arbitrary: values, weight: 5 }, { arbitrary: fc.constant(MISSING), weight: 1 });
const tenths = (min, max) => fc.integer({ min, max }).map((count) => count / 10);

/** Sets with weights and unlabelled rows, whose numbers are fractions from `least` up. */
function weightedSets(least) {
  const features = [tenths(least, 30), ...[tenths(least, 4), fc.nat(1), fc.nat(39)].map(orMissing)];
  const line = fc.tuple(...features, fc.constantFrom(0, 1, 2, 0, 1, 2, -1));
  return fc
    .array(fc.tuple(line, fc.constantFrom(1, 1, 1, 0.3, 2.5, 0)), { minLength: 20, maxLength: 50, size: "max" })
    .map((all) =>
      table(
        all.map(([each]) => each),
        { classCount: 3, arities: [0, 0, 2, 40], weights: all.map(([, weight]) => weight) },
      ),
    );
}

describe.each([
  ["naive-bayes", {}, -9],
  ["multinomial", { smoothing: 0.1 }, 0],
  ["tree", {}, -9],
  ["knn", { k: 3 }, -9],
  ["knn", { distance: "cosine" }, -9],
])("folds that share work in %s %o", (name, options, least) => {
  const classifier = createClassifier(name, options);

  it("answer as models of their training rows alone do", () => {
    fc.assert(
      fc.property(weightedSets(least), fc.integer({ min: 3, max: 11 }), (set, folds) => {
        const { probabilities } = crossValidate(classifier, set, { folds });
        for (const { train, test } of makeFolds(set.labels, { folds })) {
          const alone = classifier.fit(subset(set, train));
          for (const i of test) expectClose(probabilities[i], alone.probabilities(set.rows[i]));
        }
      }),
      { numRuns: 25 },
    );
  });

  it("take nothing from the other test rows, however extreme", () => {
    const plan = { folds: 4, stratified: false };
    fc.assert(
      fc.property(weightedSets(least), fc.nat(3), (set, fold) => {
        const [kept, ...others] = makeFolds(set.labels, plan)[fold].test;
        const spoil = (list, value) => list.map((old, i) => (others.includes(i) ? value : old));
        const spoiled = {
          ...set,
          rows: spoil(set.rows, row(1e100, 0.123, 1, 7)),
          labels: spoil(set.labels, 2),
          weights: spoil(set.weights, 1e20),
        };
        const [before, after] = [set, spoiled].map((each) => crossValidate(classifier, each, plan).probabilities[kept]);
        expectClose(after, before, 11);
      }),
      { numRuns: 25 },
    );
  });
});

it("gives a classifier from elsewhere plain rows, in the order of WEKA's folds", () => {
  const data = table([0, 1, -1, 1, 0, 1].map((label, i) => [i, label]));
  const given = [];
  const fit = (training) => {
    given.push({ ...training }.rows);
    return createClassifier("majority").fit(training);
  };
  crossValidate({ name: "spy", fit }, data, { folds: 3 });
  const labelled = makeFolds(data.labels, { folds: 3 }).map(({ train }) => train.filter((i) => i !== 2));
  expect(given).toEqual(labelled.map((train) => subset(data, train).rows));
});

it("finds the same neighbours by scanning as by the index", () => {
  const queries = fc.tuple(...[tenths(-50, 50), tenths(-9, 9), fc.nat(1), fc.nat(39)].map(orMissing));
  fc.assert(
    fc.property(weightedSets(-9), queries, fc.integer({ min: 1, max: 60 }), (set, query, k) => {
      const training = TrainingSet.of(set);
      const vote = (search) => new Ballot(training, k).vote(row(...query), search);
      expectClose(vote(new ScanSearch(training.store).among(training)), vote(new IndexedSearch(training)));
    }),
  );
});

it.each(["euclidean", "cosine"])("gives the first class a tied vote of %s neighbours, in any order", (distance) => {
  const classifier = createClassifier("knn", { distance });
  // Each class weighs 0.6, but the sums round apart in some orders. The last row is only tested.
  const data = table(
    [0, 0, 0, 1, 1, 1, -1].map((label) => [1, label]),
    { weights: [0.3, 0.2, 0.1, 0.1, 0.2, 0.3, 1] },
  );
  for (let seed = 0; seed < 20; seed++) {
    const plan = { folds: 7, seed };
    const { train } = makeFolds(data.labels, plan).find(({ test }) => test[0] === 6);
    expect(crossValidate(classifier, data, plan).predictions[6]).toBe(0);
    expect(classifier.fit(subset(data, train)).predict(data.rows[6])).toBe(0);
  }
});

it("refuses a neighbours model whose rows are damaged", () => {
  const saved = createClassifier("knn")
    .fit(table([[1, 2, 0]]))
    .toJSON();
  expect(() => loadModel({ ...saved, state: { ...saved.state, indices: [1, 0] } })).toThrow("damaged");
});

it("splits a node whose few errors a small branch of many can mend", () => {
  const lines = [0, 0, 0, 1, 1, 1, 2].map((value) => [value, Number(value === 2)]);
  const model = createClassifier("unpruned-tree").fit(table(lines, { arities: [3] }));
  expect(model.predict(row(2))).toBe(1);
});

it("cuts a number only among enough rows, however much they weigh, as J48 does", () => {
  const nodes = (values) => {
    const data = table(
      values.map((value) => [value, Number(value > 2)]),
      { weights: values.map(() => 5) },
    );
    return createClassifier("tree").fit(data).toJSON().state.features.length;
  };
  expect([nodes([1, 2, 3, MISSING]), nodes([1, 2, 3, 4])]).toEqual([1, 3]);
});

it("has one cell for each value and class of a numeric feature, rising, with missing values last", () => {
  const store = new RowStore(table([MISSING, 3, -1, 3, 0, MISSING, 3].map((value, i) => [value, Number(i === 6)])));
  const cells = new Cells(store);
  const tallies = cells.empty();
  for (const i of store.rows.keys()) cells.add(tallies, i, 1);
  expect([...tallies.subarray(0, 2)]).toEqual([6, 1]);
  const own = [...cells.values.keys()].slice(cells.firsts[0], cells.ends[0]);
  expect(own.map((cell) => cells.values[cell])).toEqual([-1, 3, 3, MISSING]);
  expect(own.map((cell) => `${tallies[cell]} in ${cells.labels[cell]}`).sort()).toEqual([
    "1 in 0",
    "1 in 1",
    "2 in 0",
    "2 in 0",
  ]);
});

it("sorts values with their tags", () => {
  fc.assert(
    fc.property(fc.array(tenths(-40, 40), { maxLength: 200, size: "max" }), (given) => {
      const [values, tags] = [Float64Array.from(given), Int32Array.from(given.keys())];
      sortTagged(values, tags, 0, given.length);
      expect([...values]).toEqual(given.toSorted((a, b) => a - b));
      expect(Array.from(tags, (tag) => given[tag])).toEqual([...values]);
      expect(new Set(tags).size).toBe(given.length);
    }),
  );
});

it("hands out arrays of zeros that do not overlap", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(floats, ints), fc.nat(1100))), (requests) => {
      const arrays = requests.map(([make, length], i) => {
        const array = make(length);
        expect([array.length, array.some(Boolean)]).toEqual([length, false]);
        return array.fill(i + 1);
      });
      expect(arrays.every((array, i) => array.every((value) => value === i + 1))).toBe(true);
    }),
  );
});
