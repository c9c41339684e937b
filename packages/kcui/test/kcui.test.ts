import { measure, Taxonomy } from "@cuikit/similarity";
import { describe, expect, it } from "vitest";
import { arffFiles, kcuiFeatures } from "../src/index.js";
import { kb, observed, USES, use } from "./toy.js";

const TEXT = use("Snow fell. A fever began with the [cold] virus, and a cough. The culture grew.");

async function chosen(options, uses = USES) {
  const [{ train }] = arffFiles(await kcuiFeatures(kb, options), uses);
  return [...[...train].join("").matchAll(/@attribute (\S+) numeric/g)].map(([, name]) => name);
}

describe("windows", () => {
  it.each([
    ["phrase", ["CHILL", "RHINITIS", "VIRUS"]],
    ["sentence", ["CHILL", "COUGH", "FEVER", "RHINITIS", "VIRUS"]],
    ["abstract", ["CHILL", "COUGH", "CULTURE-LAB", "CULTURE-PEOPLE", "FEVER", "RHINITIS", "SNOW", "VIRUS"]],
  ])("takes every candidate concept of the %s", async (window, concepts) => {
    expect(Object.keys(observed(await kcuiFeatures(kb, { window }), TEXT)).sort()).toEqual(concepts);
  });

  it("ends the abstract of a long text 1,000 tokens from the target", async () => {
    const filler = "and so on. ".repeat(200);
    const long = use(`Snow ${filler}${filler} fever ${filler} [cold] ${filler}${filler} wind`);
    expect(Object.keys(observed(await kcuiFeatures(kb), long)).sort()).toEqual(["CHILL", "FEVER", "RHINITIS"]);
  });

  it("prefers the instance's own mappings, sentences and phrases", async () => {
    const mentions = [
      { start: 0, end: 4, concept: "C1", alternatives: [{ concept: "C2", confidence: 0 }] },
      { start: 13, end: 18, name: "Named only" },
      { start: 39, end: 44, concept: "C3" },
    ];
    const analysis = { mentions, sentences: [{ start: 0, end: 38 }], phrases: [{ start: 11, end: 38 }] };
    const of = async (window) => observed(await kcuiFeatures(kb, { window }), { ...TEXT, analysis });
    expect(await of("abstract")).toEqual({ C1: 1, C2: 1, "Named only": 1, C3: 1 });
    expect(await of("sentence")).toEqual({ C1: 1, C2: 1, "Named only": 1 });
    expect(await of("phrase")).toEqual({ "Named only": 1 });
  });

  it("maps the text itself where the given mentions have no concepts", async () => {
    const analysis = { mentions: [{ start: 0, end: 4 }] };
    expect(observed(await kcuiFeatures(kb), { ...TEXT, analysis })).toHaveProperty("SNOW");
  });
});

it("takes unigrams without stems, stop words, numbers or the target", async () => {
  const instance = use("Coughs and 12 coughs, a [cold] constructor.");
  const words = { "word:coughs": 2, "word:constructor": 1 };
  expect(observed(await kcuiFeatures(kb, { features: "words" }), instance)).toEqual(words);
  const both = observed(await kcuiFeatures(kb, { features: "both" }), instance);
  expect(both).toEqual({ ...words, COUGH: 2, CHILL: 1, RHINITIS: 1 });
});

describe("cutoffs", () => {
  it("keeps what occurs at least as often as the frequency cutoff", async () => {
    expect(await chosen({ frequencyCutoff: 1 })).toContain("VIRUS");
    expect(await chosen({ frequencyCutoff: 3 })).toEqual(["CHILL", "COUGH", "FEVER", "RHINITIS", "SNOW", "WIND"]);
    expect(await chosen({ frequencyCutoff: 4 })).toEqual(["CHILL", "RHINITIS"]);
    expect(await chosen({ frequencyCutoff: 2 }, [use("Snow, snow and [cold].", "CHILL")])).toEqual(["SNOW"]);
  });

  it("keeps the concepts that reach the MMI cutoff in some training instance", async () => {
    const uses = [use("Snow, snow, snow, snow and wind: [cold].", "CHILL"), use("A [cold] with fever.", "RHINITIS")];
    expect(await chosen({ mmiCutoff: 15 }, uses)).toEqual(["SNOW"]);
    expect(await chosen({ mmiCutoff: 1 }, uses)).toHaveLength(5);
  });

  it("keeps the concepts strictly closer to some sense than the similarity cutoff", async () => {
    const taxonomy = Taxonomy.fromKnowledgeBase(kb);
    const uses = USES.map((one) => ({ ...one, senses: ["RHINITIS", "unknown"], sense: "RHINITIS" }));
    const by = (name, similarityCutoff) => chosen({ measure: measure(name, taxonomy), similarityCutoff }, uses);
    expect(await by("path", 0.3)).toEqual(["COUGH", "FEVER", "RHINITIS"]);
    expect(await by("path", 1 / 3)).toEqual(["RHINITIS"]);
    expect(await by("cdist", 4)).toEqual(["COUGH", "FEVER", "RHINITIS"]);
  });
});

it.each([
  { window: "3" },
  { features: "bigrams" },
  { frequencyCutoff: -1 },
  { mmiCutoff: Number.NaN },
  { similarityCutoff: 0.1 },
  { features: "words", mmiCutoff: 10 },
])("refuses %o", async (options) => {
  await expect(kcuiFeatures(kb, options)).rejects.toMatchObject({ code: "BAD_OPTION" });
});
