import fc from "fast-check";
import { expect, test } from "vitest";
import { dotOfPlanes, PlaneSum } from "../src/classic/bit-planes.js";

const WIDTH = 2;
const bit = (row, column) => (row[column >>> 5] >>> (column & 31)) & 1;
const elements = (valueAt) => Array.from({ length: 32 * WIDTH }, (_, column) => valueAt(column));

test("sums and dot products are those of plain numbers, and a sum can be used again", () => {
  const row = fc.int32Array({ minLength: WIDTH, maxLength: WIDTH });
  const rows = fc.array(fc.tuple(row, fc.oneof(fc.constant(1), fc.nat(1000))), { maxLength: 70, size: "max" });
  const sum = new PlaneSum(WIDTH);
  const property = fc.property(rows, rows, (...both) => {
    const planes = both.map((added) => {
      for (const [bits, times] of added) sum.add(bits, times);
      return sum.take();
    });
    const [a, b] = both.map((added) =>
      elements((at) => added.reduce((n, [bits, times]) => n + times * bit(bits, at), 0)),
    );
    expect(elements((at) => planes[0].reduce((n, plane, digit) => n + 2 ** digit * bit(plane, at), 0))).toEqual(a);
    expect(dotOfPlanes(planes[0], planes[0])).toBe(a.reduce((n, value) => n + value * value, 0));
    expect(dotOfPlanes(planes[0], planes[1])).toBe(a.reduce((n, value, i) => n + value * b[i], 0));
  });
  fc.assert(property);
});
