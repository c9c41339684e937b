import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSyntax } from "../src/syntax/index.js";

const cut = (text, span) => span && text.slice(span.start, span.end);

test("a noun phrase keeps its preposition, and verbs and conjunctions stand alone", () => {
  const text = "The patient has a severe cold and pain in the lower back.";
  expect(parseSyntax(text).phrases.map((phrase) => [cut(text, phrase), cut(text, phrase.head)])).toEqual([
    ["The patient", "patient"],
    ["has", undefined],
    ["a severe cold", "cold"],
    ["and", undefined],
    ["pain", "pain"],
    ["in the lower back.", "back"],
  ]);
});

test("a participle inside a noun phrase does not divide it", () => {
  const text = "Rats with elevated pressure developed drug-induced hepatitis";
  expect(parseSyntax(text).phrases.map((phrase) => cut(text, phrase))).toEqual([
    "Rats",
    "with elevated pressure",
    "developed",
    "drug-induced hepatitis",
  ]);
});

test("gives MetaMap's parts of speech", () => {
  const { tokens } = parseSyntax("We showed that the drug may not be safe in children.");
  expect(tokens.map((token) => token.partOfSpeech).join(" ")).toBe(
    "pron verb compl det noun modal adv aux adj prep noun other",
  );
});

test.each(["", " \n", "It doesn’t\r\n hurt 😀,\u00a0Ménière's  constructor __proto__ 5mg", "a-".repeat(20_000)])(
  "tokens hold every visible character (%#)",
  (text) => {
    const words = parseSyntax(text).tokens.map((token) => cut(text, token));
    expect(words.join("")).toBe(text.replace(/\s/g, ""));
  },
);

test("tokens and phrases are in order, and heads lie in their phrases", () => {
  fc.assert(
    fc.property(fc.oneof(fc.lorem({ mode: "sentences" }), fc.string(), fc.string({ unit: "binary" })), (text) => {
      const { tokens, phrases } = parseSyntax(text);
      for (const spans of [tokens, phrases]) {
        const offsets = spans.flatMap(({ start, end, head }) =>
          head ? [start, head.start, head.end, end] : [start, end],
        );
        expect([...offsets, text.length]).toEqual([...offsets, text.length].sort((a, b) => a - b));
      }
    }),
  );
});
