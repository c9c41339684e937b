import { Space } from "@cuikit/profiles";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { describe, expect, test } from "vitest";
import { unsupervised } from "../src/index.js";

const kb = knowledgeBaseFrom([
  { id: "chill", terms: ["Low Temperature"], definition: "Cold weather, with ice and snow in winter." },
  { id: "virus", terms: ["Common Cold", "Coryza"], definition: "A cold: an infection with cough and sneezing." },
  { id: "lung", terms: ["Chronic Obstructive Lung Disease"], definition: "Narrowed airways in smokers." },
]);
const method = unsupervised(Space.of(kb));

/** The target is the word in square brackets. */
function use(marked: string, senses: unknown[] = ["chill", "virus", "lung"]) {
  const [start, end] = [marked.indexOf("["), marked.indexOf("]") - 1];
  return { id: "1", term: "cold", text: marked.replace(/[[\]]/g, ""), start, end, senses };
}

describe("without labels", () => {
  test.each([
    ["A [cold] with much sneezing.", "virus"],
    ["Snow lay about in the [cold].", "chill"],
    ["The [cold] brought snow and ice. Later her cold brought a cough and sneezing.", "chill"],
    ["The cold brought snow and ice. Later her [cold] brought a cough and sneezing.", "virus"],
    ["Chronic obstructive lung disease (COLD) is common. A cough in winter suggests [COLD].", "lung"],
  ])("%s", (text, sense) => expect(method.disambiguate(use(text)).sense).toBe(sense));

  test("the word itself is no evidence", () => {
    expect(method.disambiguate(use("It was [cold].")).confidence).toBeCloseTo(1 / 3, 1);
  });

  test("priors decide where the context is silent", () => {
    const priors = new Map(Object.entries({ chill: 0.1, virus: 0.8, lung: 0.1 }));
    expect(method.disambiguate({ ...use("It was a [cold]."), priors }).sense).toBe("virus");
  });

  test("senses may be described in place, or be plain labels", () => {
    const aloof = { id: "aloof", name: "Aloofness", definition: "A distant, unfriendly manner." };
    expect(method.disambiguate(use("His manner was [cold].", ["chill", aloof])).sense).toBe("aloof");
    expect(method.disambiguate(use("A [cold] with a cough.", ["weather", "coryza"])).sense).toBe("coryza");
  });

  test("None wins only where nothing fits", () => {
    const senses = ["chill", "virus", "None"];
    expect(method.disambiguate(use("Police reopened the [cold] case.", senses)).sense).toBe("None");
    expect(method.disambiguate(use("A [cold] with sneezing.", senses)).sense).toBe("virus");
  });

  test("an explanation names what decided", () => {
    const { evidence } = method.disambiguate(use("A [cold] with much sneezing."), { explain: true });
    expect(evidence).toEqual([{ kind: "word", text: "sneezing", weight: expect.any(Number) }]);
  });
});

describe("adapting", () => {
  const senses = ["chill", "virus"];
  const uses = (count, text) => Array.from({ length: count }, (_, i) => use(`${text} Case w${i}.`, senses));
  const skewed = [...uses(40, "A [cold] with cough needs lozenges."), ...uses(4, "Snow and [cold] need mittens.")];
  const adapted = method.adapt(skewed);

  test("learns words that no definition has, for the rare sense too", () => {
    expect(adapted.disambiguate(use("Lozenges for the [cold].", senses)).sense).toBe("virus");
    expect(adapted.disambiguate(use("Snow, [cold] and mittens.", senses)).sense).toBe("chill");
    expect(method.disambiguate(use("Lozenges for the [cold].", senses)).confidence).toBeLessThan(0.6);
  });

  test("reads no label, and stores no word", () => {
    const mislabelled = method.adapt(skewed.map((instance) => ({ ...instance, sense: "chill" })));
    expect(mislabelled.save()).toEqual(adapted.save());
    expect(JSON.stringify(adapted.save())).not.toMatch(/lozeng|mitten/i);
  });

  test("a restored model answers alike, and other terms are left to the profiles", () => {
    const restored = method.restore(JSON.parse(JSON.stringify(adapted.save())));
    const instance = use("Lozenges for the [cold].", senses);
    expect(restored.disambiguate(instance).confidence).toBeCloseTo(adapted.disambiguate(instance).confidence, 5);
    const other = { ...instance, term: "chill" };
    expect(restored.disambiguate(other)).toEqual(method.disambiguate(other));
  });
});
