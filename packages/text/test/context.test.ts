import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contextOf, findAbbreviations, NEGATED, tokenize } from "../src/index.js";
import { FLAGS, judge, judgeFixture, scoreFlag } from "./labelled-context.js";

test.each([
  "No {fever|N}, only a {cold}.",
  "Denies {fever|N}, {chills|N}, or {cough|N}.",
  "No increase in {pain}.",
  "{Embolism|U} cannot be ruled out.",
  "{Migraine without aura} and {nausea}.",
  "{Mother} had {breast cancer|O}.",
  "{T cells} and {anemia}; she doesn't have {asthma|N}.",
  "No {deep vein thrombosis|N} ({DVT|N}) or {edema|N}.",
  "Family history: {gout|O}. The patient's aunt had {lupus|O}.\n\nToday there is {cough}.",
  "PMH:\nacute {pancreatitis|H}\n{gout|H}\nPlan: {rest}",
  "No data from large randomised multicentre prospective trials address {stroke}.",
])("%j", (line) => {
  const { found, expected } = judge(line);
  expect(found).toEqual(expected);
});

describe.each([
  ["context-development.txt", 0.93],
  ["context-held-out.txt", 0.75],
])("%s", (name, floor) => {
  test.each(Object.entries(FLAGS))("precision and recall of %s", (_, flag) => {
    const { precision, recall } = scoreFlag(judgeFixture(name), flag);
    expect(Math.min(precision, recall)).toBeGreaterThanOrEqual(floor);
  });
});

test("overlapping mentions are each flagged", () => {
  const spans = [3, 7, 12].map((start) => ({ start, end: 16 }));
  expect([...contextOf(tokenize("No low back pain."), spans)]).toEqual([NEGATED, NEGATED, NEGATED]);
});

test("a paragraph's flags do not depend on the paragraph before it", () => {
  const lines = judgeFixture("context-development.txt").filter(
    ({ text }) => !/[:\n]/.test(text) && /^[A-Z].*[a-z]\.$/.test(text),
  );
  fc.assert(
    fc.property(fc.constantFrom(...lines), fc.constantFrom(...lines), (a, b) => {
      expect(judge(`${a.line}\\n\\n${b.line}`).found).toEqual([...a.found, ...b.found]);
    }),
  );
});

test.each(["(", ")", ".)", "no ", "no a, ", "a (A) ", "history ", "denies:\n- ", "- no:\n", "mother ", "absent "])(
  "a long run of %j leaves the next sentence alone",
  (piece) => {
    const text = `${piece.repeat(30_000)}\n\nNo fever.`;
    const tokens = tokenize(text);
    expect(findAbbreviations(tokens)).toEqual([]);
    expect([...contextOf(tokens, [{ start: text.length - 6, end: text.length - 1 }])]).toEqual([NEGATED]);
  },
);
