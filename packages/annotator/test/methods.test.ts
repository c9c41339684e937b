import { type Disambiguator, type Instance, senseId } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { beforeAll, describe, expect, test } from "vitest";
import { createMethod, METHODS } from "../src/index.js";

const concept = (id, terms, type, parent, definition) => ({
  id,
  terms,
  definition,
  semanticTypes: [type],
  parents: parent ? [parent] : [],
});
const kb = knowledgeBaseFrom([
  concept("illness", ["illness"], "T047", "", "A disorder of the body."),
  concept("virus-cold", ["common cold", "cold"], "T047", "illness", "A viral infection with cough and fever."),
  concept("cough", ["cough"], "T047", "illness", "A sudden noisy breath, often from a viral infection."),
  concept("fever", ["fever"], "T047", "illness", "A sign of infection in the body."),
  concept("weather", ["weather"], "T070", "", "The state of the air."),
  concept("low-heat", ["cold temperature", "cold"], "T070", "weather", "Freezing air, as with snow and ice."),
  concept("snow", ["snow"], "T070", "weather", "Flakes that fall from freezing air."),
  concept("ice", ["ice"], "T070", "weather", "Water after freezing."),
]);

const SENSES = ["virus-cold", "low-heat"];
function use(text: string, sense?: string, senses: Instance["senses"] = SENSES): Instance {
  const start = text.indexOf("cold");
  return { id: text, term: "cold", text, start, end: start + 4, senses, sense };
}
const LABELLED = Array.from({ length: 12 }, (_, day) => [
  use(`On day ${day} her cold brought a cough and fever.`, "virus-cold"),
  use(`On day ${day} the cold brought snow and ice.`, "low-heat"),
]).flat();
const NEW = [
  use("A cough came with the cold."),
  use("Ice formed in the cold."),
  use("Fever and snow in a cold week."),
  use("The __proto__ constructor had a cold."),
  use("A cough came with the cold.", undefined, ["None", ...SENSES]),
  use("Snow fell in the cold.", undefined, [
    "plain label",
    { id: "feeling", name: "Cold Sensation", semanticTypes: ["ortf"] },
    { id: "season", definition: "The months of snow." },
    "virus-cold",
  ]),
];

function expectSound(decision, instance: Instance): void {
  const ranked = [decision, ...decision.alternatives];
  const confidences = ranked.map(({ confidence }) => confidence);
  expect(ranked.map(({ sense }) => sense).sort()).toEqual(instance.senses.map(senseId).sort());
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  expect(confidences.at(-1)).toBeGreaterThanOrEqual(0);
  expect(confidences.reduce((sum, confidence) => sum + confidence)).toBeCloseTo(1, 6);
}

describe.each([...METHODS.keys()])("%s", (name) => {
  const fresh = () => createMethod(kb, { method: name });
  const taught = (blank) => blank.train?.(LABELLED) ?? blank.adapt?.(LABELLED) ?? blank;
  let method: Disambiguator;
  beforeAll(async () => {
    method = taught(await fresh());
  });

  test("ranks exactly the listed senses, with confidences that sum to 1", () => {
    for (const instance of NEW) expectSound(method.disambiguate(instance), instance);
  });

  test("ignores an instance's label", () => {
    for (const instance of NEW) {
      for (const sense of instance.senses.map(senseId)) {
        expect(method.disambiguate({ ...instance, sense })).toEqual(method.disambiguate(instance));
      }
    }
  });

  test("gives the same answers in any order", async () => {
    const other = taught(await fresh());
    const backwards = NEW.toReversed().map((instance) => other.disambiguate(instance));
    expect(backwards.reverse()).toEqual(NEW.map((instance) => method.disambiguate(instance)));
  });

  test("explains without changing its answer", () => {
    for (const instance of NEW) {
      const { evidence = [], ...decision } = method.disambiguate(instance, { explain: true });
      expect(decision).toEqual(method.disambiguate(instance));
      for (const { weight } of evidence) expect(weight).toBeGreaterThan(0);
    }
  });

  test.each(["low-heat", "unheard of", "None"])("is sure of %s as the only sense", (sense) => {
    const decision = method.disambiguate(use("A cough came with the cold.", undefined, [sense]));
    expect(decision).toMatchObject({ sense, confidence: 1, alternatives: [] });
  });

  test("answers without any context", () => {
    for (const instance of [use("cold"), { ...use("cold"), text: "", start: 0, end: 0 }]) {
      expectSound(method.disambiguate(instance), instance);
    }
  });

  test("answers alike once saved and restored", async ({ skip }) => {
    if (!method.save) skip();
    const restored = (await fresh()).restore(JSON.parse(JSON.stringify(method.save())));
    for (const instance of NEW) {
      const { sense, confidence } = method.disambiguate(instance);
      expect(restored.disambiguate(instance)).toMatchObject({ sense, confidence: expect.closeTo(confidence, 3) });
    }
  });

  test("refuses a setting that it does not have", async () => {
    const made = createMethod(kb, { method: name, methodOptions: { colour: "red" } });
    await expect(made).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});
