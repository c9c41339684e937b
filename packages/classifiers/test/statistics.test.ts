import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  bootstrapInterval,
  confusionTable,
  expectedCalibrationError,
  mean,
  meanInterval,
  pairedTTest,
  pearson,
  ranks,
  spearman,
} from "../src/index.js";
import { normalCdf } from "../src/statistics/distributions.js";
import { expectClose } from "./data.js";

// The expected values for these samples, and those of the normal distribution, are SciPy's.
const a = [0.9, 0.8, 0.85, 0.7, 0.95, 0.8];
const b = [0.85, 0.82, 0.8, 0.6, 0.9, 0.8];

describe("statistics", () => {
  it("tests paired scores on one tail and two", () => {
    const { t, twoTailed, oneTailed } = pairedTTest(a, b);
    expectClose(
      [t, twoTailed, oneTailed, pairedTTest(b, a).oneTailed],
      [2.2030005, 0.0787956, 0.0393978, 0.9606022],
      6,
    );
    expect(pairedTTest(a, a)).toMatchObject({ t: 0, twoTailed: 1, oneTailed: 0.5 });
    expect(pairedTTest([2, 3], [1, 2])).toMatchObject({ t: Infinity, twoTailed: 0 });
    expect(pairedTTest([1], [2])).toBeUndefined();
    expect(() => pairedTTest(a, [1])).toThrow("6 and 1");
  });

  it("correlates, with ties at their mean rank", () => {
    expectClose([pearson(a, b), spearman(a, b)], [0.91176797, 0.86764706]);
    expect([...ranks([5, 1, 5, 7])]).toEqual([2.5, 1, 2.5, 4]);
    expect(pearson([0.1, 0.1, 0.1], [1, 2, 3])).toBeUndefined();
    expect(spearman([], [])).toBeUndefined();
    expect(() => spearman([Number.NaN, 1], [1, 2])).toThrow("not finite");
  });

  it("gives any rising function a rank correlation of 1", () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(99), { minLength: 2 }), (values) => {
        expect(spearman(values, values.map(Math.exp))).toBeCloseTo(1, 12);
      }),
    );
  });

  it("gives intervals from t and from the bootstrap", () => {
    const { low, high } = meanInterval(a);
    expectClose([low, high], [0.7414453, 0.9252214], 6);
    const many = Array.from({ length: 400 }, (_, i) => i % 2);
    const sampled = bootstrapInterval(many, mean);
    expectClose([sampled.low, sampled.estimate, sampled.high], [0.451, 0.5, 0.549], 2);
    expect(bootstrapInterval(many, mean)).toEqual(sampled);
    expect(() => meanInterval(a, 95)).toThrow("level");
  });

  it.each([
    [-20, 2.7536241186061556e-89],
    [-6, 9.865876450376946e-10],
    [-3.51, 0.00022405334699109302],
    [-3.49, 0.00024151027356783604],
    [0, 0.5],
    [2, 0.9772498680518208],
  ])("has the normal distribution at %d", (z, expected) => {
    expect(normalCdf(z) / expected).toBeCloseTo(1, 11);
  });

  it("measures calibration", () => {
    expect(expectedCalibrationError([0.75, 0.75, 1, 1], [true, false, true, true])).toBeCloseTo(0.125);
    expect(expectedCalibrationError([], [])).toBeUndefined();
    expect(() => expectedCalibrationError([75], [true])).toThrow("from 0 to 1");
  });

  it("tabulates confusions", () => {
    const result = confusionTable(["x", "x", "x", "__proto__"], ["x", "x", "__proto__", "__proto__"], ["unused"]);
    expect(result).toMatchObject({ labels: ["unused", "x", "__proto__"], accuracy: 0.75, kappa: 0.5 });
    expect(result.counts[1]).toEqual([0, 2, 1]);
    expect(result.scores[1]).toEqual({ label: "x", support: 3, precision: 1, recall: 2 / 3, f1: 0.8 });
    expect(result.scores[0].f1).toBeUndefined();
  });
});
