import { featureOf } from "@cuikit/profiles";
import { measure } from "@cuikit/similarity";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FeatureSet } from "../src/classic/feature-set.js";
import { acui } from "../src/classic/index.js";
import { SecondOrder } from "../src/classic/second-order.js";
import { firstShare, share, use, world } from "./classic-world.js";

const space = world();
const CORPUS = [
  ...Array(6).fill("Coryza, sneezing and tissues in viral season."),
  ...Array(5).fill("Low temperature, freezing and mittens."),
  ...Array(2).fill("Low temperature and mittens and sleds."),
];
const mapped = world(CORPUS);
const answer = (options, instance, where = space) => acui(where, options).disambiguate(instance).sense;

describe("first-order vectors of words", () => {
  // The context has four words. It shares two of the first definition's three, and one of the second's two.
  const instance = use("Viral cold, sneezing and sneezing in mountain air.");
  test.each([
    ["cosine", share(2 / Math.sqrt(12), 1 / Math.sqrt(8))],
    ["dice", share(4 / 7, 2 / 6)],
    ["euclidean", share(1 / (1 + Math.sqrt(3)), 1 / (1 + 2))],
  ])("%s", (metric, expected) => {
    expect(firstShare(acui(space, { metric }), instance)).toBeCloseTo(expected, 12);
  });

  test.each([
    [["CUI", "PAR"], "Forecasters expect cold."],
    [["sib"], "Flakes in the cold."],
    [["PT"], "A low, cold reading."],
    [["AT"], "The temperature was cold."],
  ])("%s gives words that the definition lacks", (representation, text) => {
    expect(firstShare(acui(space), use(text))).toBe(0.5);
    expect(firstShare(acui(space, { representation }), use(text))).toBe(0);
  });

  test.each(["SY", "RO", "QB"])("follows the relation %s", (type) => {
    const relation = { kind: "relation", id: "chill", concept: "fever", type, source: "LOCAL" };
    expect(answer({ representation: [type] }, use("Heat after cold."), world([], undefined, [relation]))).toBe("chill");
  });

  test("a sense without a definition has its names, or nothing", () => {
    const instance = use("A cold sensation.", ["sick", { id: "x", name: "Cold Sensation" }]);
    expect(answer({}, instance)).toBe("x");
    expect(acui(space, { fallback: "none" }).disambiguate(instance).confidence).toBe(0.5);
  });

  test("uses a definition given in place", () => {
    expect(answer({}, use("A cold stare.", ["sick", { id: "x", definition: "An unkind stare." }]))).toBe("x");
  });

  test("the window and the stop list leave words out", () => {
    const instance = use("Viral infection is rare. The air felt cold.");
    expect(answer({}, instance)).toBe("sick");
    for (const options of [{ window: "sentence" }, { window: "2" }, { stopWords: ["Viral", "infections"] }]) {
      expect(firstShare(acui(space, options), instance)).toBe(0);
    }
  });

  test("a feature occurs more than five times in the corpus", () => {
    expect(firstShare(acui(mapped), use("Sneezing from cold."))).toBe(1);
    expect(firstShare(acui(mapped), use("Freezing from cold."))).toBe(0.5);
    expect(firstShare(acui(mapped, { frequencyCutoff: 4 }), use("Freezing from cold."))).toBe(0);
  });

  test("names the words that decided", () => {
    const { evidence } = acui(space).disambiguate(instance, { explain: true });
    expect(evidence.map(({ text }) => text).sort()).toEqual(["Viral", "sneezing"]);
  });
});

describe("the corpus", () => {
  test.each(["CUI50", "TERM 100"])("%s knows the words around a sense", (part) => {
    expect(firstShare(acui(mapped, { representation: [part] }), use("Mittens for the cold."))).toBe(0);
  });

  test("keeps only the most frequent words", () => {
    const sleds = (part) => firstShare(acui(mapped, { representation: [part], frequencyCutoff: 0 }), use("cold sleds"));
    expect([sleds("CUI4"), sleds("CUI5")]).toEqual([0.5, 0]);
  });

  test("a sense's most frequent word is the one with most occurrences, not most passages", () => {
    const where = world([...Array(2).fill("Coryza. Tissues, tissues, tissues and tissues."), "Coryza and honey."]);
    const method = acui(where, { representation: ["CUI1"], frequencyCutoff: 0, fallback: "none" });
    expect(firstShare(method, use("Tissues for the cold."))).toBe(1);
  });

  test("second-order vectors link words that only occur together", () => {
    expect(firstShare(acui(mapped, { order: 2, frequencyCutoff: 0 }), use("Mittens for the cold."))).toBe(0);
    expect(firstShare(acui(space, { order: 2 }), use("Flakes in the cold."))).toBe(0);
  });

  test("Dice counts shared elements, unless it is weighted", () => {
    // The rows of "viral" and "mittens" have no element in common, so each element of their mean is a half.
    const shareBy = (metric) =>
      firstShare(acui(mapped, { order: 2, frequencyCutoff: 0, metric }), use("Viral cold and mittens."));
    expect(shareBy("dice")).toBeCloseTo(share(10 / 15, 8 / 14));
    expect(shareBy("weighted-dice")).toBeCloseTo(share(5 / 7.5, 4 / 6.5));
  });

  test("a second-order vector is the weighted mean of rows of co-occurrence", () => {
    const word = fc.integer({ min: 0, max: 80 }).map((n) => `w${n}`);
    const texts = fc.array(fc.array(word, { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 15 });
    const property = fc.property(texts, fc.constantFrom(1, 0.5, 1 / 3, 250), (passages, weight) => {
      const where = world([...passages, ...passages].map((words) => words.join(" ")));
      const features = FeatureSet.of(where, { kind: "words", cutoff: 0, stopWords: [] });
      const bags = Array.from({ length: where.corpus.size }, (_, i) => [...where.corpus.bags.row(i).map(featureOf)]);
      const indices = features.list();
      const values = Float64Array.from(indices, (_, i) => (i % 3 === 0 ? weight : 1));
      const total = values.reduce((sum, value) => sum + value);
      const meet = (a, b) => bags.some((bag) => bag.includes(a) && bag.includes(b));
      const expected = [...indices].map((a) => values.reduce((sum, v, i) => sum + v * meet(a, indices[i]), 0) / total);
      const order = SecondOrder.over(where, features);
      const [mean, set] = [order.of({ indices, values }), order.setOf({ indices, values })];
      const sum = (of) => expected.reduce((sum, value, i) => sum + of(value, indices[i]), 0);
      expect(order.dot(mean, mean)).toBeCloseTo(
        sum((value) => value ** 2),
        5,
      );
      expect(order.dot(set, set)).toBe(sum((value) => Number(value > 0)));
      for (const feature of indices) {
        const row = order.of(features.vectorOf([feature]));
        expect(order.dot(mean, row)).toBeCloseTo(
          sum((value, column) => value * meet(feature, column)),
          5,
        );
      }
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe("concepts as features", () => {
  const options = { features: "concepts", measure: measure("path", space.kb) };
  const instance = use("A cough came with the cold.");

  test("elements are set by a threshold", () => {
    expect(firstShare(acui(space, options), instance)).toBeCloseTo(0.5);
    expect(firstShare(acui(space, { ...options, similarityCutoff: 0.2 }), instance)).toBe(1);
    expect(firstShare(acui(space, { ...options, similarityCutoff: 0.2, window: 1 }), instance)).toBe(0.5);
  });

  test("or weighted by the score", () => {
    expect(firstShare(acui(space, { ...options, weighted: true }), instance)).toBeCloseTo(share(1 / 3, 1 / 5));
  });

  test("second order goes through the concepts that occur together", () => {
    const where = world(["Fever and snow.", "Illness and cough."]);
    const own = { ...options, measure: measure("path", where.kb), similarityCutoff: 0.4, frequencyCutoff: 0 };
    expect(firstShare(acui(where, own), instance)).toBe(0.5);
    expect(firstShare(acui(where, { ...own, order: 2 }), instance)).toBe(1);
  });
});

test.each([
  [{ metric: "constructor" }, "metric"],
  [{ order: 3 }, "order"],
  [{ window: "phrase" }, "window"],
  [{ window: 0 }, "window"],
  [{ representation: ["DEF"] }, "CUI50"],
  [{ representation: "CUI" }, "list"],
  [{ representation: ["CUI50"] }, "needs a knowledge base with a corpus"],
  [{ frequencyCutoff: -1 }, "frequencyCutoff"],
  [{ weighted: true }, "no effect"],
  [{ features: "concepts" }, "need a measure"],
])("refuses %j", (options, message) => {
  expect(() => acui(space, options)).toThrow(message);
});
