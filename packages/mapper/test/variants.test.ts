import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.js";

const disorders = ["Hip Fractures", "Kidney Diseases", "Dog Diseases", "Myocardial Injury", "Back Pain", "SARS"];
const kb = knowledgeBaseFrom([
  ...disorders.map((name) => ({ id: name, terms: [name], semanticTypes: ["T047"] })),
  { id: "Proxy", terms: ["Patient Agent"], semanticTypes: ["T078"] },
]);

test.each([
  ["She has a fractured hip.", ["Hip Fractures"]],
  ["He has impaired renal function.", []],
  ["Myocardial injury in dogs", ["Myocardial Injury"]],
  ["Pain in the back", ["Back Pain"]],
  ["A useful agent in patients.", []],
  ["The SAR of these drugs, in SARS.", ["SARS"]],
])("%s", (text, ids) => {
  const matches = new Mapper(kb).match(tokenize(text));
  expect(matches.map(({ candidates }) => kb.conceptAt(candidates.sole).id)).toEqual(ids);
});
