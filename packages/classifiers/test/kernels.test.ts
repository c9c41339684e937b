import { seededRandom } from "@cuikit/vectors";
import fc from "fast-check";
import { expect, it } from "vitest";
import { JavaRandom } from "../src/java-random.js";
import { quickNormalCdf } from "../src/learners/bayes/normal-table.js";
import { DenseLayer } from "../src/learners/perceptron/dense-layer.js";
import { sigmoid } from "../src/learners/perceptron/sigmoid.js";
import { SparseLayer } from "../src/learners/perceptron/sparse-layer.js";
import { xLog } from "../src/learners/tree/entropy.js";
import { normalCdf } from "../src/statistics/distributions.js";
import { expectClose, row } from "./data.js";

it.each([
  ["the normal distribution", quickNormalCdf, normalCdf, -18.5, 30, 1e-10],
  ["the sigmoid", sigmoid, (x) => 1 / (1 + Math.exp(-x)), -45, 60, 1e-9],
  ["x log x of small weights", xLog, (x) => x * Math.log2(x), 1e-6, 0.99, 1e-11],
  ["x log x of large weights", xLog, (x) => x * Math.log2(x), 2, 2e6, 1e-13],
])("the table for %s is as good as the formula", (_, quick, exact, low, high, tolerance) => {
  let worst = 0;
  for (let step = 0; step <= 20_000; step++) {
    const x = low + ((high - low) * step) / 20_000;
    worst = Math.max(worst, Math.abs(quick(x) / exact(x) - 1));
  }
  expect(worst).toBeLessThan(tolerance);
});

it("draws Java's numbers for any seed and bound", () => {
  const bounds = fc.oneof(fc.integer({ min: 1, max: 1000 }), fc.constantFrom(1, 2, 64, 2 ** 30));
  fc.assert(
    fc.property(fc.maxSafeInteger(), bounds, (seed, bound) => {
      const state = BigInt.asUintN(48, (BigInt(seed) ^ 0x5deece66dn) * 0x5deece66dn + 11n);
      const [bits, size] = [state >> 17n, BigInt(bound)];
      expect(new JavaRandom(seed).nextInt(bound)).toBe(
        Number(bound & (bound - 1) ? bits % size : (bits * size) >> 31n),
      );
    }),
  );
});

it("the sparse and the dense hidden layer learn the same weights", () => {
  const sizes = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(fc.nat(), sizes, sizes, fc.constantFrom(0, 0.2, 0.7), (seed, count, hidden, momentum) => {
      const random = seededRandom(seed);
      const numbers = (length) => Array.from({ length }, () => (random() < 0.4 ? 0 : random() - 0.5));
      const settings = { rows: numbers(count).map(() => row(...numbers(5))), origin: numbers(5), hidden, momentum };
      const first = new Float64Array(numbers(6 * hidden));
      const [dense, sparse] = [DenseLayer, SparseLayer].map((Layer) => {
        const layer = new Layer(settings, first);
        for (let step = 0; step < 5 * count; step++) {
          layer.advance(step % count);
          for (let h = 0; h < hidden; h++) layer.steps[h] = 0.1 * (0.7 - layer.activations[h]);
        }
        return layer.finish();
      });
      expectClose(sparse.hiddenWeights, dense.hiddenWeights);
      expectClose(sparse.hiddenBiases, dense.hiddenBiases);
    }),
  );
});
