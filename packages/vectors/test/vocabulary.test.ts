import fc from "fast-check";
import { expect, test } from "vitest";
import { Vocabulary } from "../src/index.js";

test("numbers strings in order of arrival, before and after storing", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "binary" }), { maxLength: 200, size: "max" }), (strings) => {
      const distinct = [...new Set(strings)];
      const stored = Vocabulary.fromArrays(Vocabulary.from(strings).toArrays());
      expect([...stored]).toEqual(distinct);
      expect(distinct.map((text) => stored.idOf(text))).toEqual(distinct.map((_, id) => id));
      expect(stored.idOf("x".repeat(999))).toBe(-1);
    }),
  );
});

test("keeps a very long string", () => {
  const text = "ab".repeat(200_000);
  expect(Vocabulary.from([text]).at(0)).toBe(text);
});
