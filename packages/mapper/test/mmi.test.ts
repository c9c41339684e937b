import { knowledgeBaseFrom, loadKnowledgeBase } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { mmiScores } from "../src/index.js";

const kb = knowledgeBaseFrom([
  { id: "top", terms: ["Diseases Category"], source: "MSH" },
  { id: "a", terms: ["A"], codes: ["MSH:D000001"], parents: ["top", "c"], source: "MSH" },
  { id: "b", terms: ["B"], codes: ["MSH:D000002"], parents: ["top"], source: "MSH" },
  { id: "c", terms: ["C"], codes: ["MSH:D000003"], parents: ["top", "b"], source: "MSH", semanticTypes: ["T047"] },
]);

test("one exact match outside the title and outside MeSH scores 5.18, as in MetaMap", () => {
  expect(mmiScores(kb, { mentions: [{ concept: "unknown" }] })[0].score).toBeCloseTo(5.18, 2);
});

test("depth is that of the longest chain of descriptors, and a title makes frequency irrelevant", () => {
  const mentions = [{ concept: "b", start: 50 }, { concept: "c", start: 2 }, { concept: "b", start: 60 }, {}];
  const [first, second] = mmiScores(kb, { mentions, title: { start: 0, end: 10 } });
  expect(first).toMatchObject({ concept: "c", depth: 2, inTitle: true, semanticTypes: ["dsyn"] });
  expect(first.score).toBeCloseTo((1000 * (1 + (14 * 2) / 9)) / 15);
  expect(second).toMatchObject({ concept: "b", depth: 1, mentions: [0, 2] });
});

test("tree codes are given, and the longest is the depth", async () => {
  const places = ["C08.730.162", "C01"].map((treeNumber) => ({ kind: "treeNumber", id: "a", treeNumber }));
  const records = () => [[{ kind: "term", id: "a", text: "A", source: "MSH" }, ...places]];
  const placed = await loadKnowledgeBase([{ name: "trees", records }]);
  expect(mmiScores(placed, { mentions: [{ concept: "a" }] })).toMatchObject([
    { treeCodes: ["C01", "C08.730.162"], depth: 3 },
  ]);
});

test("a weaker MetaMap score, of either sign, ranks lower", () => {
  const scores = mmiScores(kb, {
    mentions: [
      { concept: "x", score: -600 },
      { concept: "y", score: 900 },
    ],
  });
  expect(scores.map(({ concept }) => concept)).toEqual(["y", "x"]);
});
