import fc from "fast-check";
import { expect, test } from "vitest";
import { FormTable, fold, offsetConverter, tokenAt, tokenize, tokenizeAll } from "../src/index.js";

const words = (text) => {
  const { start, end } = tokenize(text);
  return Array.from(start, (from, i) => text.slice(from, end[i]));
};

test("cuts words, numbers and single symbols", () => {
  expect(words("Ménière's  IL-2\r\n(TNFα) 😀x 发热fever")).toEqual(
    "Ménière ' s IL - 2 ( TNFα ) 😀 x 发 热 fever".split(" "),
  );
});

test("offsets rise and point at each token's form", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: "binary" })), (text) => {
      const tokens = tokenize(text);
      for (let i = 0; i < tokens.count; i++) {
        expect(tokens.forms.at(tokens.form[i])).toBe(text.slice(tokens.start[i], tokens.end[i]));
        expect(tokenAt(tokens, tokens.start[i])).toBe(i);
      }
    }),
  );
});

test("earlier tokens stay valid while later texts are cut", () => {
  const lengths = new FormTable((form) => form.length);
  const first = tokenize("common cold");
  expect(tokenize(Array.from({ length: 410_000 }, (_, i) => `w${i}`).join(" ")).count).toBe(410_000);
  const last = tokenize("flu");
  expect(Array.from(first.form, (form) => lengths.of(first)[form])).toEqual([6, 4]);
  expect(lengths.of(last)[last.form[0]]).toBe(3);
});

test("among more spellings than the table of recent ones holds, each keeps its own number", () => {
  const spellings = Array.from({ length: 300_000 }, (_, i) => `v${i.toString(36)}`);
  const { form, forms } = tokenize([...spellings, ...spellings].join(" "));
  expect(spellings.findIndex((it, i) => forms.at(form[i]) !== it || form[i] !== form[i + spellings.length])).toBe(-1);
});

test("many texts are cut as each is alone", () => {
  const texts = ["", "No fever.", "Ménière's disease ".repeat(9000), "fever"];
  const formsOf = ({ form, forms }) => Array.from(form, (id) => forms.at(id));
  expect(tokenizeAll(texts).map(formsOf)).toEqual(texts.map((text) => formsOf(tokenize(text))));
});

test("folds case, accents and Greek letters", () => {
  expect(["Ménière", "TNFα", "Œdema", "µg"].map(fold)).toEqual(["meniere", "tnfalpha", "oedema", "mug"]);
});

test("converts between string indexes and code points", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "é", "😀")), (characters) => {
      const converter = offsetConverter(characters.join(""));
      for (let points = 0; points <= characters.length; points++) {
        const index = characters.slice(0, points).join("").length;
        expect(converter?.toIndex(points) ?? points).toBe(index);
        expect(converter?.toCodePoints(index) ?? index).toBe(points);
      }
    }),
  );
});
