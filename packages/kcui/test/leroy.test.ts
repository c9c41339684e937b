import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, it } from "vitest";
import { CONDITION_NAMES, leroy, leroyFeatures } from "../src/index.js";
import { CONCEPTS, kb, observed, USES, use } from "./toy.js";

const SENTENCE = use("Snow fell. A fever and a cough began with the [cold] virus in a culture.");
const of = async (options, instance = SENTENCE) => observed(await leroyFeatures(kb, options), instance);

it("tells a main word from a modifier, and gives the part of speech", async () => {
  expect(await of({ condition: "mw" }, use("She has a bad [cold]."))).toEqual({ mw: 1 });
  expect(await of({ condition: "mw" }, use("She drank the [cold] water."))).toEqual({});
  const source = await leroyFeatures(kb, { condition: "mw-pos" });
  expect(source.nominal.get("pos")[observed(source, use("She drank the [cold] water.")).pos]).toBe("adj");
});

it("counts the types of the unambiguous terms in the phrase and the rest of the sentence", async () => {
  expect(await of({ features: ["ptypes", "stypes"] })).toEqual({ "ptypes:virs": 1, "stypes:sosy": 2 });
});

it("types an unmapped word as most of the terms that it heads", async () => {
  const instance = use("The [cold] was rated on two scales.");
  expect(await of({ features: ["stypes"] }, instance)).toEqual({ "stypes:inpr": 1 });
  expect(await of({ features: ["stypes"], unmapped: "skip" }, instance)).toEqual({});
});

it("takes MetaMap's analysis as it is", async () => {
  const analysis = {
    mentions: [{ start: 13, end: 18, concept: "C1", semanticTypes: ["acty"] }],
    phrases: [{ start: 0, end: 18, head: { start: 4, end: 8 } }],
    tokens: [{ start: 4, end: 8, partOfSpeech: "verb" }],
  };
  const instance = use("The [cold] was rated on two scales.", undefined, { analysis });
  expect(await of({}, instance)).toEqual({ mw: 1, pos: 2, "ptypes:acty": 1 });
});

it.each([
  ["none", 2, 2],
  ["division", 2 / 4, 2 / 3],
  ["percentage", 50, 100 * (2 / 3)],
  ["logarithm", Math.log(2 / 4), Math.log(2 / 3)],
])("counts each type's relations in the sentence, normalised by %s", async (normalisation, virs, sosy) => {
  expect(await of({ features: ["ncore", "core"], normalisation })).toEqual({ "ncore:virs": virs, "ncore:sosy": sosy });
});

it("counts each sense's core and non-core relations with the sentence", async () => {
  const features = ["ncsa", "csa"];
  expect(await of({ features })).toEqual({ "ncsa:RHINITIS": 2, "ncsa:CHILL": 1, "csa:RHINITIS": 1 });
  expect(await of({ features: ["csa"], normalisation: "division" })).toEqual({ "csa:RHINITIS": 0.5 });
  const senses = [{ id: "M1", semanticTypes: ["Disease or Syndrome"] }, "None"];
  expect(await of({ features }, { ...SENTENCE, senses })).toEqual({ "ncsa:M1": 2, "csa:M1": 1 });
});

it("normalises by the logarithm in the b conditions only", async () => {
  expect((await of({ condition: "2a" }))["ncore:virs"]).toBe(2);
  expect((await of({ condition: "2B" }))["ncore:virs"]).toBe(Math.log(0.5));
});

const PRESETS = CONDITION_NAMES.filter((name) => /^\d/.test(name));

it.each(PRESETS.flatMap((name) => ["naive-bayes", "unpruned-tree", "perceptron"].map((learner) => [name, learner])))(
  "learns under condition %s with %s",
  async (condition, learner) => {
    const trained = (await leroy(kb, { condition, learner })).train(USES);
    expect(trained.disambiguate(use("A [cold] means fever and cough.")).sense).toBe("RHINITIS");
    expect(trained.disambiguate(use("The [cold] means snow and wind.")).sense).toBe("CHILL");
  },
);

it.each([
  { condition: "6" },
  { condition: "1", features: ["mw"] },
  { features: [] },
  { features: ["words"] },
  { normalisation: "division" },
  { unmapped: "guess" },
])("refuses %o", async (options) => {
  await expect(leroyFeatures(kb, options)).rejects.toMatchObject({ code: "BAD_OPTION" });
});

it("refuses relations where the knowledge base has no Semantic Network", async () => {
  await expect(leroyFeatures(knowledgeBaseFrom(CONCEPTS), { condition: "4a" })).rejects.toThrow(/Semantic Network/);
});
