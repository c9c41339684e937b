import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { sparse } from "@cuikit/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { measure, Taxonomy } from "../src/index.js";

const defined = (definitions: Record<string, string>) =>
  knowledgeBaseFrom(Object.entries(definitions).map(([id, definition]) => ({ id, terms: [id], definition })));

/** The lengths of the shared phrases, by trying every position, longest first. */
function naivePhrases(first: string[], second: string[]) {
  const [a, b, lengths] = [[...first], [...second], []];
  for (let length = a.length; length > 0; length--) {
    for (let i = 0; i + length <= a.length; i++) {
      const j = b.findIndex((_, at) => a.slice(i, i + length).every((word, k) => word !== "" && word === b[at + k]));
      if (j < 0) continue;
      a.fill("", i, i + length);
      b.fill("", j, j + length);
      lengths.push(length);
    }
  }
  return lengths;
}

it("reads no hierarchy for a measure that has no use for one", () => {
  const kb = defined({ a: "sore throat", b: "sore foot" });
  expect(measure("overlap", kb).score("a", "b")).toBe(1);
  expect(kb.info().indexes).toEqual([]);
});

it.each([4, 400])("a matrix of vectors among %i dimensions equals its pairs", (dimensions) => {
  const entry = fc.tuple(fc.nat(dimensions), fc.integer({ min: -2, max: 9 }));
  const vectors = fc.array(fc.uniqueArray(entry, { selector: ([at]) => at }), { minLength: 9, maxLength: 14 });
  fc.assert(
    fc.property(vectors, (all) => {
      const ids = all.map((_, concept) => `c${concept}`);
      const vectorOf = (concept) => sparse(all[concept].filter(([, value]) => value !== 0));
      const subject = measure("relatedness", Taxonomy.fromEdges([], ids), { profiles: { vectorOf } });
      const pairs = ids.flatMap((a) => ids.slice(3).map((b) => subject.score(a, b) ?? Number.NaN));
      expect([...subject.matrix(ids, ids.slice(3))]).toEqual(pairs);
    }),
  );
});

describe("definition measures", () => {
  const kb = knowledgeBaseFrom([
    { id: "limb", terms: ["limb"], definition: "A jointed appendage." },
    {
      id: "arm",
      terms: ["arm", "upper limb"],
      parents: ["limb"],
      definition: "The long bones of the shoulder girdle.",
    },
    { id: "leg", terms: ["leg", "lower limb"], parents: ["limb"], definition: "A long bone below the pelvic girdle." },
    { id: "air", terms: ["air"], definition: "A mixture of gases." },
  ]);

  it("count stems of content words, and square the phrases of extended definitions", () => {
    expect(measure("overlap", kb).score("arm", "leg")).toBe(3);
    expect(measure("lesk", kb).explain("arm", "leg")).toEqual({
      score: 9,
      shared: ["long bone", "joint appendag", "girdl"],
    });
    expect(measure("o1vector", kb).score("arm", "leg")).toBeCloseTo(5 / 6, 12);
    expect(measure("lesk", kb).score("arm", "air")).toBe(0);
  });

  it("take the chosen parts", () => {
    const lesk = (...definitions) => measure("lesk", kb, { definitions }).score("arm", "leg");
    expect([lesk("CUI"), lesk("par"), lesk("TERM"), lesk("CUI", "SIB"), lesk("CHD")]).toEqual([5, 4, 1, 32, undefined]);
    expect(measure("lesk", kb, { definitionSources: ["OTHER"] }).score("arm", "leg")).toBeUndefined();
    expect(() => lesk("UNCLE")).toThrow(/no part of a definition/);
  });

  it("relate definitions with no word in common through the company that their words keep", () => {
    const drugs = defined({ a: "aspirin", b: "ibuprofen", c: "aspirin headache", d: "ibuprofen headache" });
    expect(measure("o1vector", drugs).score("a", "b")).toBe(0);
    expect(measure("vector", drugs).score("a", "b")).toBeCloseTo(1 / 5, 12);
  });

  it("find the phrases that a naive search finds", () => {
    const text = fc.array(fc.constantFrom("bone", "skin", "vein"), { minLength: 1, maxLength: 14, size: "max" });
    fc.assert(
      fc.property(text, text, (a, b) => {
        const pair = defined({ a: a.join(" "), b: b.join(" ") });
        const lengths = naivePhrases(a, b);
        expect(measure("lesk", pair).score("b", "a")).toBe(lengths.reduce((sum, length) => sum + length ** 2, 0));
        expect(measure("overlap", pair).score("a", "b")).toBe(lengths.reduce((sum, length) => sum + length, 0));
      }),
      { numRuns: 300 },
    );
  });
});
