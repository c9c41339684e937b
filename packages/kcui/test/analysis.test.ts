import { readArffDataset } from "@cuikit/classifiers";
import { inputFromText } from "@cuikit/text";
import { describe, expect, it } from "vitest";
import {
  arffFiles,
  dataSetMeasures,
  featureCounts,
  featureOverlap,
  kcuiFeatures,
  labelledBy,
  leroyFeatures,
  mergeSenses,
  raterAgreement,
  ratersOf,
} from "../src/index.js";
import { kb, USES, use } from "./toy.js";

const FEW = [use("[Cold], snow, snow.", "CHILL"), use("[Cold], fever.", "RHINITIS"), use("[Cold], snow, wind.")];
const SPLIT = { train: Int32Array.of(0, 1), test: Int32Array.of(2) };

it("writes training and test rows in the training rows' features", async () => {
  const [{ train, test }] = arffFiles(await kcuiFeatures(kb), FEW, [SPLIT]);
  const attributes = ["CHILL", "FEVER", "RHINITIS", "SNOW"].map((name) => `@attribute ${name} numeric\n`).join("");
  const header = `@relation cold\n\n${attributes}@attribute @@sense@@ {RHINITIS,CHILL}\n\n@data\n`;
  expect([...train].join("")).toBe(`${header}{0 1,2 1,3 1,4 CHILL}\n{0 1,1 1,2 1,4 RHINITIS}\n`);
  expect([...test].join("")).toBe(`${header}{0 1,2 1,3 1,4 ?}\n`);
});

it("declares the main word and the part of speech nominal", async () => {
  const [{ train }] = arffFiles(await leroyFeatures(kb, { condition: "mw-pos" }), USES);
  const data = await readArffDataset(inputFromText([...train].join("")));
  expect([Array.from(data.arities), data.rows.length]).toEqual([[2, 12], 8]);
});

it("counts features, and those that senses share", async () => {
  const source = await kcuiFeatures(kb);
  expect(featureCounts(source, FEW, [SPLIT])).toEqual({ features: 4, nonZero: 3 });
  expect(featureOverlap(source, FEW)).toEqual({ features: 4, shared: 2, sharedPairs: 4, share: 0.5, pairShare: 1 });
});

const RATED = [
  use("The [cold] virus gave a fever and a cough.", "RHINITIS", { votes: { a: "RHINITIS", b: "RHINITIS" } }),
  use("In the [cold] we had snow and fever.", "CHILL", { votes: { a: "CHILL", b: "CHILL", c: "" } }),
  use("It was [cold].", "CHILL", { votes: { a: "CHILL", b: "RHINITIS" } }),
  use("So [cold].", "CHILL", { votes: { b: "CHILL" } }),
];

it("measures a data set", async () => {
  const measures = { choices: 2, smallestCategory: 1, phraseTypes: 0.25, sentenceTypes: 0.75, types: 1 };
  expect(await dataSetMeasures(kb, RATED)).toEqual({ ...measures, unresolved: 1, exampleAmbiguity: 2 });
  expect(await dataSetMeasures(kb, RATED, 7)).toMatchObject({ exampleAmbiguity: 14 });
  expect(await dataSetMeasures(kb, USES)).not.toHaveProperty("unresolved");
});

describe("raters", () => {
  it("gives their agreement and Fleiss's kappa", () => {
    expect(raterAgreement(RATED)).toEqual({ instances: 3, observed: 2 / 3, kappa: expect.closeTo(1 / 3) });
    expect(raterAgreement(RATED.slice(0, 1))).toEqual({ instances: 1, observed: 1 });
    expect(raterAgreement(USES)).toBeUndefined();
  });

  it("gives each one's own gold standard", () => {
    expect(ratersOf(RATED)).toEqual(["a", "b"]);
    expect(labelledBy(RATED, "b").map(({ sense }) => sense)).toEqual(["RHINITIS", "CHILL", "RHINITIS", "CHILL"]);
    expect(labelledBy(RATED, "a")).toHaveLength(3);
    expect(labelledBy(RATED, "constructor")).toEqual([]);
  });
});

describe("merging senses", () => {
  const senses = ["M1", { id: "M2", name: "Second" }, "M3"];
  const cold = use("[cold]", "M1", { senses, votes: { a: "M1", b: "M3" } });
  const other = { ...cold, term: "other" };

  it("renames lists, labels and votes, in the named term alone", () => {
    const expected = { ...cold, senses: senses.slice(1), sense: "M2", votes: { a: "M2", b: "M3" } };
    expect(mergeSenses([cold, other], [{ term: "Cold", senses: ["M2", "M1"] }])).toEqual([expected, other]);
    expect(mergeSenses([cold, other], [{ senses: ["M2", "M1"] }])[1].sense).toBe("M2");
  });

  it.each([{ senses: ["M1"] }, { senses: ["M1", "M9"] }, { term: "hot", senses: ["M1", "M2"] }])(
    "refuses %o",
    (merge) => {
      expect(() => mergeSenses([cold], [merge])).toThrow(expect.objectContaining({ code: "BAD_OPTION" }));
    },
  );
});
