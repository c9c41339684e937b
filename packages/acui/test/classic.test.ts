import { measure } from "@cuikit/similarity";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anneal } from "../src/classic/annealing.js";
import { humphrey, lesk, randomSense, senseRelate } from "../src/classic/index.js";
import { firstShare, share, use, world } from "./classic-world.js";

const space = world();

describe("SenseRelate", () => {
  // By path, a sense scores 1/3 with its siblings and 1/5 with its cousins.
  const shareWith = (options, instance) => firstShare(senseRelate(space, measure("path", space.kb), options), instance);
  const instance = use("Snow delayed trains; cough, cold and the fever.");

  test.each([
    [{}, share(1 / 3, 1 / 5)],
    [{ restrict: true }, share(2 / 3 + 1 / 5, 2 / 5 + 1 / 3)],
    [{ window: 4 }, share(2 / 3 + 1 / 5, 2 / 5 + 1 / 3)],
    [{ window: "sentence", aggregator: "max" }, 0.5],
    [{ window: 4, distanceWeighted: true }, share(5 / 18 + 1 / 30, 5 / 30 + 1 / 18)],
  ])("%j", (options, expected) => {
    expect(shareWith(options, instance)).toBeCloseTo(expected, 12);
  });

  test("the mean leaves out terms without a score, and the sum does not", () => {
    const scores = new Map(Object.entries({ "sick cough": 0.4, "sick fever": 0.4, "chill cough": 0.6 }));
    const given = { kind: "similarity", has: () => true, score: (a, b) => scores.get(`${a} ${b}`) };
    expect(senseRelate(space, given).disambiguate(instance).sense).toBe("chill");
    expect(senseRelate(space, given, { aggregator: "sum" }).disambiguate(instance).sense).toBe("sick");
  });

  test("a distance favours the nearer sense", () => {
    expect(senseRelate(space, measure("cdist", space.kb)).disambiguate(use("Snow and cold.")).sense).toBe("chill");
  });

  test("prefers another tool's analysis, and takes the best of its candidates", () => {
    const alternatives = [{ concept: "snow", confidence: 0.5 }];
    const analysis = { mentions: [{ start: 0, end: 5, concept: "not in the vocabulary", alternatives }] };
    expect(shareWith({}, use("Fever and cold."))).toBeCloseTo(5 / 8);
    expect(shareWith({}, { ...use("Fever and cold."), analysis })).toBeCloseTo(3 / 8);
  });

  test("a missing sense is stood in for by the concepts that it mentions", () => {
    expect(shareWith({}, use("Ice and cold.", ["sick", { id: "x", name: "Bad weather" }]))).toBeCloseTo(2 / 7);
  });

  test("other uses of the target are no context", () => {
    expect(shareWith({ window: 1 }, use("A cold, cold snow."))).toBeCloseTo(3 / 8);
  });
});

describe("Lesk", () => {
  // "cough" shares the phrase "viral infection" with the first sense, and the text has "air" from the second.
  const instance = use("A cough in cold air.");

  test.each([
    [{ variant: "simplified" }, 0],
    [{}, share(2, 1)],
    [{ variant: "extended", representation: ["CUI"] }, share(4, 1)],
    [{ variant: "extended" }, share(8, 1)],
    [{ variant: "annealing" }, share(2, 1)],
  ])("%j", (options, expected) => {
    expect(firstShare(lesk(space, options), instance)).toBeCloseTo(expected, 12);
  });

  test("annealing counts only the sense that a neighbour takes", () => {
    const entries = [
      ["sick", "cold", "virus nose"],
      ["chill", "cold", "winter wind frost"],
      ["bug1", "bug", "virus nose tiny harmful microbe cell"],
      ["bug2", "bug", "beetle winter wind frost"],
      ["germ", "germ", "tiny harmful microbe cell"],
    ];
    const where = world(
      [],
      entries.map(([id, term, definition]) => ({ id, terms: [term], definition })),
    );
    const sentence = use("The germ is a cold bug.");
    expect(lesk(where).disambiguate(sentence).sense).toBe("chill");
    expect(lesk(where, { variant: "annealing" }).disambiguate(sentence).sense).toBe("sick");
  });

  test("annealing finds the most redundant choice of a small problem", () => {
    const gloss = fc.uniqueArray(fc.nat(14), { maxLength: 5 }).map((words) => new Set(words));
    const terms = fc.array(fc.array(gloss, { minLength: 2, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    const property = fc.property(gloss, terms, (fixed, open) => {
      const redundancy = (chosen) => {
        const words = [fixed, ...chosen].flatMap((each) => [...each]);
        return words.length - new Set(words).size;
      };
      const all = open.reduce((partial, senses) => partial.flatMap((some) => senses.map((s) => [...some, s])), [[]]);
      const found = anneal([fixed], open).map((sense, term) => open[term][sense]);
      expect(redundancy(found)).toBe(Math.max(...all.map(redundancy)));
    });
    fc.assert(property);
  });
});

describe("Humphrey", () => {
  const method = humphrey(space);
  const typed = (...types) => types.map((type) => ({ id: type, name: "", semanticTypes: [type] }));

  test("needs only the senses' semantic types", () => {
    const senses = typed("dsyn", "npop");
    expect(method.disambiguate(use("A cold with viral infection.", senses)).sense).toBe("dsyn");
    expect(method.disambiguate(use("Flakes in cold, freezing air.", senses)).sense).toBe("npop");
  });

  test("cannot tell senses of one type apart", () => {
    expect(method.disambiguate(use("A cold with viral infection.", typed("dsyn", "T047"))).confidence).toBe(0.5);
  });

  test("names the words that decided", () => {
    const { evidence } = method.disambiguate(use("A cold, freezing day."), { explain: true });
    expect(evidence[0].text).toBe("freezing");
  });
});

test("the random baseline draws evenly, and never None", () => {
  const instance = use("cold", ["None", "a", "b", "c"]);
  const draws = Array.from({ length: 3000 }, (_, id) => randomSense().disambiguate({ ...instance, id: `${id}` }).sense);
  for (const sense of "abc") expect(draws.filter((drawn) => drawn === sense).length / 3000).toBeCloseTo(1 / 3, 1);
  expect(draws).not.toContain("None");
});
