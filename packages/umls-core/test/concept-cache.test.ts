import { expect, test } from "vitest";
import { StoredKnowledgeBase } from "../src/store/stored-knowledge-base.js";

test("concepts that share a place in the cache are told apart, and two of them are read once", () => {
  const read = [];
  function concept(index) {
    read.push(index);
    return { index, id: `C${index}`, codes: [], semanticTypes: [], semanticGroups: [] };
  }
  const kb = new StoredKnowledgeBase({ size: 2 ** 22, concept });
  const [a, b, c] = [6, 6 + 2 ** 20, 6 + 2 ** 21];
  const asked = [a, b, a, b, c, 7, a, b, c, 7];
  expect(asked.map((index) => kb.conceptAt(index).id)).toEqual(asked.map((index) => `C${index}`));
  expect(read.slice(0, 3)).toEqual([a, b, c]);
});
