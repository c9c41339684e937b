import fc from "fast-check";
import { expect, test } from "vitest";
import { firstWhere } from "../src/index.js";

test("firstWhere agrees with a search from the start", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), fc.nat(21), (values, least) => {
      const sorted = values.toSorted((a, b) => a - b);
      expect(firstWhere(sorted.length, (i) => sorted[i] >= least)).toBe(sorted.filter((v) => v < least).length);
    }),
  );
});
