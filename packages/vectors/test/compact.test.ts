import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteMatrix, PackedRows, PackedRowsBuilder } from "../src/index.js";

test("packed rows come back sorted, repeats included", () => {
  const row = fc.array(fc.oneof(fc.nat(3), fc.nat(300), fc.nat()), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constant([]), row), { maxLength: 30, size: "max" }), (rows) => {
      const builder = new PackedRowsBuilder();
      for (const items of rows) {
        for (const item of items) builder.push(item);
        builder.endRow();
      }
      const packed = PackedRows.fromArrays(builder.build().toArrays());
      expect(packed.rowCount).toBe(rows.length);
      expect(rows.map((_, i) => [...packed.row(i)])).toEqual(rows.map((items) => items.toSorted((a, b) => a - b)));
      expect(rows.map((_, i) => packed.isEmpty(i))).toEqual(rows.map((items) => items.length === 0));
    }),
    { numRuns: 40 },
  );
});

test("a byte matrix of any width sums its rows as plain arithmetic does", () => {
  const terms = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: -1000, max: 1000 })), { maxLength: 90, size: "max" });
  const bytes = fc.int8Array({ minLength: 45, maxLength: 45 });
  fc.assert(
    fc.property(fc.nat(9), bytes, terms, (width, all, included) => {
      const matrix = new ByteMatrix(all.slice(0, 5 * width), width);
      const sum = new Float64Array(width).fill(1);
      for (const [row, weight] of included) matrix.include(row, weight / 1000);
      matrix.addTo(sum);
      matrix.addTo(sum);
      for (const [j, value] of sum.entries()) {
        const exact = included.reduce((total, [row, weight]) => total + (weight / 1000) * all[row * width + j], 1);
        const total = included.reduce((sizes, [, weight]) => sizes + Math.abs(weight / 1000), 0);
        const rounding = (included.length * 128 * total) / 2 ** 16;
        expect(Math.abs(value - exact)).toBeLessThanOrEqual(rounding + 1e-9);
      }
    }),
  );
});

test("a byte matrix is exact where its weights need no rounding", () => {
  fc.assert(
    fc.property(fc.int8Array({ minLength: 28, maxLength: 28 }), (bytes) => {
      const [matrix, sum, weights] = [new ByteMatrix(bytes, 7), new Float64Array(7), [1, -2, 4, -1]];
      for (const [row, weight] of weights.entries()) matrix.include(row, weight);
      matrix.addTo(sum);
      const exact = [...sum.keys()].map((j) =>
        weights.reduce((all, weight, row) => all + weight * bytes[7 * row + j], 0),
      );
      expect([...sum]).toEqual(exact);
    }),
  );
});

test("a byte matrix does not overflow on many extreme rows", () => {
  const matrix = new ByteMatrix(Int8Array.of(127, -128, 127, -128), 4);
  const sum = new Float64Array(4);
  for (let i = 0; i < 4096; i++) matrix.include(0, 1e9);
  matrix.addTo(sum);
  expect([...sum].map((value) => Math.round(value / 4096e9))).toEqual([127, -128, 127, -128]);
});
