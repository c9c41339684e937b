import { LEARNER_NAMES, makeFolds } from "@cuikit/classifiers";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classifying, classifyingWithTestFoldFeatures, kcui, kcuiFeatures, leroy, majority } from "../src/index.js";
import { kb, SENSES, USES, use } from "./toy.js";

const stored = (method) => JSON.parse(JSON.stringify(method.save()));
const NEW = use("A [cold] with fever and cough.");

describe.each(LEARNER_NAMES)("with the learner %s", (learner) => {
  it.each([
    ["kcui", () => kcui(kb, { features: "both", learner })],
    ["leroy", () => leroy(kb, { condition: "5a", learner })],
  ])("%s answers the same once stored, and stores no text", async (_, create) => {
    const trained = (await create()).train(USES);
    const restored = (await create()).restore(stored(trained));
    expect(restored.disambiguate(NEW)).toEqual(trained.disambiguate(NEW));
    expect(JSON.stringify(trained.save())).not.toMatch(/zebedee|brought/i);
  });

  it("answers the only sense that it was trained on", async () => {
    const trained = (await kcui(kb, { learner })).train(USES.slice(4));
    expect(trained.disambiguate(NEW)).toMatchObject({ sense: "CHILL", confidence: 1 });
  });

  it("answers the commonest sense where no feature passes the cutoff", async () => {
    const trained = (await kcui(kb, { learner, frequencyCutoff: 99 })).train(USES.slice(2));
    expect(trained.disambiguate(NEW).sense).toBe("CHILL");
  });
});

it("cross-validates exactly as training on each fold does", async () => {
  const words = fc.array(fc.constantFrom("snow", "wind", "fever", "cough", "virus", "culture", "__proto__", "."));
  const uses = fc.array(fc.tuple(words, fc.constantFrom(...SENSES)), { minLength: 3, maxLength: 12 });
  const methods = [
    await kcui(kb, { features: "both", frequencyCutoff: 2 }),
    await kcui(kb, { mmiCutoff: 8, learner: "tree" }),
    await leroy(kb, { condition: "3b" }),
    majority(),
  ];
  const property = fc.property(uses, fc.constantFrom(...methods), (drawn, method) => {
    const all = drawn.map(([around, sense]) => use(`The [cold] ${around.join(" ")}`, sense));
    const splits = makeFolds(all, { folds: 3, stratified: false });
    const expected = splits.map(({ train, test }) => {
      const trained = method.train(Array.from(train, (row) => all[row]));
      return Array.from(test, (row) => trained.disambiguate({ ...all[row], sense: undefined }));
    });
    expect(method.crossValidate(all, splits)).toEqual(expected);
  });
  fc.assert(property, { numRuns: 60 });
});

it("lets the test fold lift a feature over the cutoff only in the variant that says so", async () => {
  const source = await kcuiFeatures(kb, { frequencyCutoff: 2 });
  const uses = [use("A [cold].", "RHINITIS"), use("[Cold] snow.", "CHILL"), use("[Cold] snow.", "CHILL")];
  const splits = [{ train: Int32Array.of(0, 1), test: Int32Array.of(2) }];
  expect(classifying(source).crossValidate(uses, splits)[0][0].confidence).toBe(0.5);
  expect(classifyingWithTestFoldFeatures(source).crossValidate(uses, splits)[0][0].sense).toBe("CHILL");
});

it("learns several terms, and the majority from the training labels alone", () => {
  const other = USES.slice(0, 5).map((one) => ({ ...one, term: "constructor" }));
  const trained = majority().train([...USES.slice(3), ...other, NEW]);
  expect(trained.disambiguate({ ...NEW, term: "Cold" }).sense).toBe("CHILL");
  expect(trained.disambiguate({ ...NEW, term: "constructor" }).sense).toBe("RHINITIS");
  expect(trained.disambiguate({ ...NEW, term: "unseen" }).confidence).toBe(0.5);
});

it("chooses only among the instance's own senses", async () => {
  const trained = (await kcui(kb)).train(USES);
  expect(trained.disambiguate({ ...NEW, senses: ["new", "CHILL"] })).toMatchObject({ sense: "CHILL", confidence: 1 });
  expect(trained.disambiguate({ ...NEW, senses: ["a", "b"] })).toMatchObject({ sense: "a", confidence: 0.5 });
});

it("explains a decision by the features that favour it", async () => {
  const explain = (method) => method.train(USES).disambiguate(NEW, { explain: true }).evidence;
  expect(
    explain(await kcui(kb))
      .map(({ concept }) => concept)
      .sort(),
  ).toEqual(["COUGH", "FEVER"]);
  expect(explain(await leroy(kb))[0].text).toBe("in the sentence: Sign or Symptom");
});

it("refuses a damaged or later model, and an unknown learner", async () => {
  const method = await kcui(kb);
  const saved = stored(method.train(USES));
  const shorter = { ...saved, terms: [{ ...saved.terms[0], features: [] }] };
  for (const bad of [null, {}, shorter, { ...saved, format: 2 }]) {
    expect(() => method.restore(bad)).toThrow(expect.objectContaining({ code: "BAD_MODEL" }));
  }
  await expect(kcui(kb, { learner: "forest" })).rejects.toMatchObject({ code: "BAD_OPTION" });
});
