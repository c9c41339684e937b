import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createClassifier, crossValidate, makeFolds } from "../src/index.js";
import { table } from "./data.js";

describe("cross-validation", () => {
  it("makes the folds that WEKA makes", () => {
    const folds = makeFolds([..."aaaaabbbccb"], { folds: 3, seed: 7 });
    expect(folds.map(({ train, test }) => ({ train: [...train], test: [...test] }))).toEqual([
      { train: [6, 0, 7, 5, 2, 1, 9], test: [8, 10, 3, 4] },
      { train: [7, 4, 10, 6, 3, 1, 8], test: [9, 5, 0, 2] },
      { train: [5, 8, 2, 10, 9, 3, 4, 0], test: [7, 6, 1] },
    ]);
  });

  it("tests every row once, and spreads each class evenly when stratified", () => {
    const anyLabels = fc.array(fc.nat(3), { minLength: 5, maxLength: 60, size: "max" });
    fc.assert(
      fc.property(
        anyLabels,
        fc.integer({ min: 2, max: 5 }),
        fc.integer(),
        fc.boolean(),
        (labels, folds, seed, stratified) => {
          const made = makeFolds(labels, { folds, seed, stratified });
          const expectAll = (places) => expect(places.sort((a, b) => a - b)).toEqual([...labels.keys()]);
          expectAll(made.flatMap(({ test }) => [...test]));
          for (const { train, test } of made) expectAll([...train, ...test]);
          const counts = made.map(({ test }) => test.filter((i) => !stratified || labels[i] === 0).length);
          expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
        },
      ),
    );
  });

  it("says what to do about too few rows or folds", () => {
    expect(() => makeFolds([0, 1, 0])).toThrow("Use at most 3 folds");
    expect(() => makeFolds([0, 1], { folds: 1 })).toThrow("from 2 up");
  });

  it("never shows a model its test rows, and pools labelled rows by weight", () => {
    const data = table(
      [
        [0, 0],
        [1, 0],
        [5, 1],
        [9, -1],
      ],
      { weights: [1, 1, 2, 1] },
    );
    const { predictions, accuracy } = crossValidate(createClassifier("knn"), data, { folds: 4 });
    expect([...predictions]).toEqual([0, 0, 0, 1]);
    expect(accuracy).toBe(0.5);
  });
});
