import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Accumulator,
  cosine,
  dice,
  euclidean,
  HashedSum,
  IntIndex,
  IntRows,
  largest,
  softmax,
  sparse,
} from "../src/index.js";

const entries = fc.array(fc.tuple(fc.nat(3000), fc.integer({ min: -3, max: 3 })));

test("cosine, Dice and Euclidean distance", () => {
  const a = sparse([3, 4].entries());
  const b = sparse([0, 4, 3].entries());
  expect([cosine(a, b), dice(a, b), euclidean(a, b)]).toEqual([0.64, 0.64, Math.sqrt(18)]);
  expect([cosine(a, sparse([])), dice(sparse([]), sparse([]))]).toEqual([undefined, undefined]);
});

test("an accumulator sums like the plain constructor, and is empty afterwards", () => {
  const accumulator = new Accumulator();
  fc.assert(
    fc.property(entries, (pairs) => {
      for (const [index, value] of pairs) accumulator.add(index, value);
      expect(accumulator.take()).toEqual(sparse(pairs));
    }),
  );
});

test("a hashed sum keeps the order of arrival, grows, and is empty afterwards", () => {
  const sum = new HashedSum();
  const pairs = fc.array(fc.tuple(fc.nat(5000), fc.integer({ min: 1, max: 3 })), { maxLength: 1500, size: "max" });
  fc.assert(
    fc.property(pairs, fc.nat(1500), (all, count) => {
      for (const some of [all, all.slice(0, count % 40)]) {
        const arrived = [...new Set(some.map(([index]) => index))];
        for (const [index, value] of some) sum.add(index, value);
        expect(arrived.map((index) => sum.placeOf(index))).toEqual([...arrived.keys()]);
        expect(sum.take()).toEqual(sparse(some));
        expect(arrived.filter((index) => sum.placeOf(index) >= 0)).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
});

test("a hashed sum finds its own indices among many others for a dot product", () => {
  const indices = fc.uniqueArray(fc.nat(3000), { maxLength: 400, size: "max" });
  fc.assert(
    fc.property(indices, indices, (own, other) => {
      const sum = new HashedSum();
      for (const index of own) sum.add(index, 1);
      const found = sum.dotByPlace(Int32Array.from(other), Int16Array.from(other), Float64Array.from(own));
      expect(found).toBe(other.reduce((total, index) => total + (own.includes(index) ? index * index : 0), 0));
    }),
    { numRuns: 30 },
  );
});

test("largest keeps the top values, earlier ones on a tie", () => {
  fc.assert(
    fc.property(entries, fc.nat(6), (pairs, count) => {
      const vector = sparse(pairs);
      const ranked = Array.from(vector.indices, (index, i) => [index, vector.values[i]]).sort((a, b) => b[1] - a[1]);
      expect(largest(vector, count)).toEqual(sparse(ranked.slice(0, count)));
    }),
  );
});

test("an index finds each key's position", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat()), fc.nat(), (keys, other) => {
      const index = new IntIndex(keys);
      for (const key of [...keys, other]) expect(index.indexOf(key)).toBe(keys.indexOf(key));
    }),
  );
});

test("rows group and transpose", () => {
  const rows = IntRows.group(3, [2, 0, 2], [1, 1, 0]);
  expect([0, 1, 2].map((row) => [...rows.row(row)])).toEqual([[1], [], [1, 0]]);
  expect([...rows.transpose(2).row(1)]).toEqual([0, 2]);
});

test("softmax survives extreme logits", () => {
  expect(softmax([1e6, 1e6, -Infinity])).toEqual([0.5, 0.5, 0]);
});
