import { expect, test } from "vitest";
import { findConcept, knowledgeBaseFrom } from "../src/index.js";

const kb = knowledgeBaseFrom([
  { id: "A", terms: ["Alzheimer's disease", "Alzheimer’s disease"] },
  { id: "B", terms: ["Non-Hodgkin's lymphoma"] },
  { id: "C", terms: ["Crohn’s disease"] },
  { id: "D", terms: ["Epstein–Barr virus"] },
  { id: "E", terms: ["5'-nucleotidase"] },
]);

test.each([
  ["Alzheimer´s disease", "A"],
  ["non\u2011Hodgkin’s\u00a0lymphoma", "B"],
  ["non–Hodgkin‘s\u202flymphoma", "B"],
  ["Crohn's disease", "C"],
  ["Epstein-Barr virus", "D"],
  ["5′−nucleotidase", "E"],
])("%s is found however its punctuation is set", (term, id) => {
  expect(findConcept(kb, term)?.concepts.map((concept) => concept.id)).toEqual([id]);
});
