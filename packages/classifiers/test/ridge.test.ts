import { dot, seededRandom, sparse } from "@cuikit/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  argmax,
  DualRidge,
  fitRidge,
  foldRidges,
  gramMatrix,
  linearScores,
  oneHot,
  primalRidge,
  RowMatrix,
} from "../src/index.js";
import { expectClose, row, topics } from "./data.js";

const problems = fc
  .record({
    seed: fc.nat(),
    count: fc.integer({ min: 2, max: 14 }),
    outputs: fc.integer({ min: 1, max: 3 }),
    bias: fc.constantFrom(0, 1, 3, Infinity),
  })
  .map(({ seed, count, outputs, bias }) => {
    const random = seededRandom(seed);
    const numbers = (length) => Array.from({ length }, () => Math.fround(random() - 0.5));
    const rows = numbers(count).map(() => ({
      sparse: sparse(numbers(4).map((value) => [Math.floor(random() * 9) * 2e8, value])),
      dense: [numbers(2), numbers(3)],
    }));
    const rowWeights = numbers(count).map((value, i) => (i === 2 ? 0 : value + 1));
    return { rows, outputs, targets: numbers(count * outputs), options: { lambda: 0.3, bias, rowWeights } };
  });

describe("ridge regression", () => {
  it("solves a case worked by hand", () => {
    // The slope is Sxy / (Sxx + lambda) = 4 / 4, through the means (2, 4).
    const rows = [1, 2, 3].map((x) => ({ sparse: row(x) }));
    const weights = fitRidge(rows, [2, 4, 6], { lambda: 2, bias: Infinity });
    expectClose([...weights.sparse, ...weights.bias], [1, 2]);
    expectClose(linearScores(weights, { sparse: row(10, 99) }), [12]);
  });

  it("has every dot product in the Gram matrix", () => {
    fc.assert(
      fc.property(problems, ({ rows }) => {
        const product = (a, b) => dot(a.sparse, b.sparse) + dot(row(...a.dense.flat()), row(...b.dense.flat()));
        expectClose(
          gramMatrix(new RowMatrix(rows)).values,
          rows.flatMap((a) => rows.map((b) => product(a, b))),
        );
      }),
    );
  });

  it("finds the same weights in the dual and the primal", () => {
    fc.assert(
      fc.property(problems, ({ rows, targets, options }) => {
        const dual = fitRidge(rows, targets, options);
        const primal = primalRidge(new RowMatrix(rows), targets, { ...options, tolerance: 1e-12 });
        for (const part of ["features", "sparse", "dense", "bias"]) expectClose(primal[part], dual[part]);
      }),
    );
  });

  it("predicts a left-out row as a fit to the others does", () => {
    fc.assert(
      fc.property(problems, fc.nat(), ({ rows, targets, outputs, options }, pick) => {
        const out = pick % rows.length;
        const matrix = new RowMatrix(rows);
        const gram = gramMatrix(matrix);
        const others = [...rows.keys()].filter((i) => i !== out).reverse();
        const own = (table, i) => table.slice(i * outputs, (i + 1) * outputs);
        const rowWeights = others.map((i) => options.rowWeights[i]);
        const fit = new DualRidge(gram, { ...options, rows: others, rowWeights }).fit(
          others.flatMap((i) => own(targets, i)),
        );
        const expected = own(new DualRidge(gram, options).fit(targets).leaveOneOut(), out);
        expectClose(fit.predict([out]), expected);
        expectClose(linearScores(fit.weights(matrix), rows[out]), expected);
      }),
    );
  });

  it("fits a fold from the shared inverse as from its own rows alone", () => {
    fc.assert(
      fc.property(problems, fc.array(fc.nat(), { maxLength: 4 }), fc.boolean(), (problem, picks, repeats) => {
        const { rows, targets, outputs, options } = problem;
        const held = picks.map((pick) => 1 + (pick % (rows.length - 1)));
        const kept = [...rows.keys()].filter((i) => !held.includes(i)).reverse();
        if (repeats) kept.push(0);
        const own = kept.flatMap((i) => targets.slice(i * outputs, (i + 1) * outputs));
        const shared = foldRidges(gramMatrix(new RowMatrix(rows)), { lambda: 0.3 })(kept, options.bias).fit(own);
        const gram = gramMatrix(new RowMatrix(kept.map((i) => rows[i])));
        const alone = new DualRidge(gram, { lambda: 0.3, bias: options.bias }).fit(own);
        expectClose(shared.coefficients, alone.coefficients);
        expectClose(shared.bias, alone.bias);
        expectClose(shared.leaveOneOut(), alone.leaveOneOut());
      }),
    );
  });

  it("converges in the primal on features of very different scales", () => {
    const random = seededRandom(1);
    const scales = [1e-2, 1, 1e2, 1e4, 1e6];
    const units = Array.from({ length: 2000 }, () => scales.map(() => random() - 0.5));
    const rows = units.map((unit) => ({ sparse: row(...unit.map((x, f) => x * scales[f])) }));
    const targets = units.map((unit) => unit.reduce((a, b) => a + b));
    const weights = fitRidge(rows, targets, { lambda: 1e-6 });
    for (let i = 0; i < 20; i++) expect(linearScores(weights, rows[i])[0]).toBeCloseTo(targets[i], 2);
  });

  it("learns a set too large for the dual", () => {
    const { rows, labels } = topics(12_000);
    const mixed = rows.map((each) => ({ sparse: each }));
    const weights = fitRidge(mixed, oneHot(labels, 3));
    expect(mixed.slice(0, 99).map((each) => argmax(linearScores(weights, each)))).toEqual(labels.slice(0, 99));
    expect(() => gramMatrix(new RowMatrix(mixed))).toThrow("up to 10000");
  });

  it("names bad input", () => {
    expect(() => fitRidge([], [])).toThrow("no rows");
    expect(() => fitRidge([{}, {}], [1, 2, 3])).toThrow("3 targets for 2 rows");
    expect(() => fitRidge([{ dense: [[1]] }, {}], [1, 2])).toThrow("Row 1 has 0 dense values");
    expect(() => fitRidge([{ sparse: row(Number.NaN) }], [1])).toThrow("not finite");
    expect(() => fitRidge([{}], [1], { lambda: 0 })).toThrow("lambda");
    expect(() => new DualRidge({ size: 1, values: Float64Array.of(-1) })).toThrow("positive definite");
  });
});
