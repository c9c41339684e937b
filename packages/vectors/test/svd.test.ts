import fc from "fast-check";
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { expect, test } from "vitest";
import { sparse } from "../src/index.js";
import { truncatedSvd } from "../src/svd/index.js";

const matrices = fc.array(fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 7, maxLength: 7 }), { minLength: 1 });

test("finds the strongest singular values and their unit vectors", () => {
  fc.assert(
    fc.property(matrices, (matrix) => {
      const rows = matrix.map((row) => sparse(row.entries()));
      const { values, vectors } = truncatedSvd(rows, 7, 3, { iterations: 0 });
      const exact = new SingularValueDecomposition(new Matrix(matrix), { autoTranspose: true }).diagonal;
      expect(values).toHaveLength(Math.min(3, exact.filter((value) => value > 1e-9).length));
      for (const [k, value] of values.entries()) {
        const direction = Array.from({ length: 7 }, (_, column) => vectors[column * values.length + k]);
        expect(value).toBeCloseTo(exact[k], 5);
        expect(Math.hypot(...direction)).toBeCloseTo(1, 5);
        expect(new Matrix(matrix).mmul(Matrix.columnVector(direction)).norm()).toBeCloseTo(value, 4);
      }
    }),
  );
});

test("an empty matrix has no directions", () => {
  expect(truncatedSvd([], 5, 3).values).toEqual([]);
});
