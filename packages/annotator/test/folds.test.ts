import { makeFolds } from "@cuikit/classifiers";
import { expect, test } from "vitest";
import { foldsOf, type Instance } from "../src/index.js";

const use = (id: number, text: string, start = 0): Instance => {
  return { id: `n${id}`, term: "cold", text, start, end: start + 4, senses: ["a", "b"], sense: id % 2 ? "a" : "b" };
};

test("equal texts and spans share a fold, whatever their ids and labels", () => {
  const uses = Array.from({ length: 45 }, (_, i) => use(i, `cold ${i % 15}`));
  const folds = foldsOf(uses);
  expect(folds.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual([...uses.keys()]);
  for (const { train, test } of folds) {
    const learned = new Set(Array.from(train, (row) => uses[row].text));
    expect(test.some((row) => learned.has(uses[row].text))).toBe(false);
  }
});

test("instances without copies have WEKA's folds, though two be in one text", () => {
  const uses = Array.from({ length: 30 }, (_, i) => use(i, `cold cold ${i >> 1}`, 5 * (i % 2)));
  expect(foldsOf(uses, { seed: 3 })).toEqual(
    makeFolds(
      uses.map(({ sense }) => sense),
      { seed: 3 },
    ),
  );
});
