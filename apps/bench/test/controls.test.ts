import { createMethod } from "@cuikit/annotator";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { bestWithoutText, CONTROL_METHODS } from "../src/lab/controls.js";

const kb = knowledgeBaseFrom([
  { id: "mood", terms: ["low mood"], definition: "Sadness and despair." },
  { id: "dent", terms: ["hollow"], definition: "A pit in bone." },
]);
const OPTIONS = { representation: ["CUI"], fallback: "none" };

function use(text, senses, sense = undefined) {
  const start = text.indexOf("depression");
  return { id: text, term: "depression", text, start, end: start + 10, senses, sense };
}

const answer = async (control, instance, options = OPTIONS) =>
  (await CONTROL_METHODS[control](kb, options)).disambiguate(instance).sense;

const NAMED = [
  { id: "mood", name: "Melancholy" },
  { id: "absent", name: "Depression motion" },
];
const TERMS = { representation: ["PT"], metric: "cosine", fallback: "none" };

test.each([
  ["acui-ties-last", use("A depression.", ["mood", "dent"]), OPTIONS, "mood", "dent"],
  ["acui-target-kept", use("A depression.", NAMED), TERMS, "mood", "absent"],
  ["acui-literal-terms", use("A depression.", NAMED), TERMS, "mood", "absent"],
  ["acui-given-names", use("Melancholy depression.", NAMED.toReversed()), TERMS, "absent", "mood"],
  ["acui-no-names", use("A motion of depression.", NAMED), TERMS, "absent", "mood"],
  // The thesis has no definition for the second sense of this word.
  ["acui-defined-as-in-thesis", use("A depression in bone.", ["mood", "dent"]), OPTIONS, "dent", "mood"],
])("%s changes the preset's answer where it should", async (control, instance, options, plain, changed) => {
  const preset = await createMethod(kb, { method: "acui", methodOptions: options });
  expect([preset.disambiguate(instance).sense, await answer(control, instance, options)]).toEqual([plain, changed]);
});

test("a cutoff within the test fold hides a word that is frequent only in training", async () => {
  const senses = ["mood", "dent"];
  const uses = [
    ...Array(5).fill(use("A depression.", senses, "mood")),
    ...Array(5).fill(use("A depression in bone.", senses, "dent")),
  ].map((it) => ({ ...it }));
  const method = await CONTROL_METHODS["kcui-cut-in-test-fold"](kb, { features: "words", frequencyCutoff: 2 });
  const last = (...test) => {
    const split = { train: Int32Array.of(0, 1, 2, 3, 5, 6, 7), test: Int32Array.from(test) };
    return method.crossValidate(uses, [split])[0].at(-1).sense;
  };
  expect([last(8, 9), last(4, 9)]).toEqual(["dent", "mood"]);
});

test("a sense without text can win only as the first, where no sense has any", () => {
  const best = (...senses) =>
    bestWithoutText(
      kb,
      senses.map((sense) => use("A depression.", senses, sense)),
    );
  expect([best("mood", "dent"), best("absent", "mood"), best("absent", "other", "third", "fourth")]).toEqual([
    1, 0.5, 0.25,
  ]);
});
