import { expect, test } from "vitest";
import { suggestChoice } from "../src/index.js";

test.each([
  ["leks", 'Did you mean "lesk"? '],
  ["diso", 'Did you mean "DISO"? '],
  ["zz", ""],
  ["", ""],
  ["something else", ""],
])("a guess is made only for a slip: %j", (given, guess) => {
  expect(suggestChoice(given, ["lesk", "DISO", "mm"])).toBe(`${guess}Choose one of: lesk, DISO, mm.`);
});
