import { describe, expect, test } from "vitest";
import { judge, wordingOf } from "../src/experiments/verdicts.js";
import { slopeRatio } from "../src/speed/growth.js";

test.each([
  ["linear, on a large base", (size) => 107 + 37 * size, 1],
  ["quadratic", (size) => 130 + 4 * size ** 2, 2.875],
  ["half quadratic at the largest size", (size) => 130 + 20 * size + 2 * size ** 2, (46 / 28 + 50 / 32) / 2],
  ["flat", () => 130, 1],
  ["flat, and then rising", (size) => (size > 5 ? 500 : 130), (370 / 7 + 74) / 2],
])("the slope ratio of growth that is %s", (_, cost, ratio) => {
  expect(slopeRatio([1, 3, 5, 10].map((size) => [size, cost(size)]))).toBeCloseTo(ratio);
});

describe("a controlled experiment", () => {
  const before = { accuracy: 40, distances: [20, 30, 25, 35, 20] };
  const [nearer, shuffled] = [
    [2, 5, 3, 8, 1],
    [35, 20, 30, 20, 25],
  ];

  test.each([
    [49, nearer, "yes"],
    [44, nearer, "in part"],
    [50, shuffled, "in the mean only"],
    [43, shuffled, "no"],
    [35, nearer, "no"],
    [65, shuffled, "in the mean only"],
    [41, [19, 29, 24.5, 34, 19], "no"],
  ])("that gives %d against 50, with distances %j, explains the gap: %s", (accuracy, distances, verdict) => {
    expect(judge(50, before, { accuracy, distances }).verdict).toBe(verdict);
  });

  test("names no cause where the paper has no figures by word", () => {
    const [ours, changed] = [40, 50].map((accuracy) => ({ accuracy, distances: [] }));
    expect(judge(50, ours, changed)).toEqual({ accuracy: 50, verdict: "in the mean only" });
  });

  test("is worded as a cause only where it is one", () => {
    const finding = (verdict, suspect) => ({ verdict, suspect, change: "a change", accuracy: 49 });
    const [no, mean] = [finding("no", "ties"), finding("in the mean only", "size")];
    expect(wordingOf([no, finding("yes", "names")], 0.2)).toBe("names (49.0 with a change)");
    expect(wordingOf([no, mean], 0.2)).toBe(
      "unknown; within chance over words (p = 0.200); possibly size (49.0 with a change); not explained by ties",
    );
    expect(wordingOf([{ ...no, isRough: true }])).toBe("unknown");
    expect(wordingOf([finding("in part", "names")])).toBe("in part names (49.0 with a change); the rest unknown");
  });
});
