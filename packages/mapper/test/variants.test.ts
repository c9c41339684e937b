import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.js";

const disorders = ["Hip Fractures", "Kidney Diseases", "Dog Diseases", "Myocardial Injury", "Back Pain", "SARS"];
const kb = knowledgeBaseFrom([
  ...disorders.map((name) => ({ id: name, terms: [name], semanticTypes: ["T047"] })),
  ...["Hepatitis A", "Hepatitis B", "Hepatitis C", "Interleukin-2", "Interleukin-4", "C Peptide"].map((name) => ({
    id: name,
    terms: [name],
  })),
  { id: "Proxy", terms: ["Patient Agent"], semanticTypes: ["T078"] },
]);

test.each([
  ["She has a fractured hip.", ["Hip Fractures"]],
  ["He has impaired renal function.", []],
  ["Myocardial injury in dogs", ["Myocardial Injury"]],
  ["Pain in the back", ["Back Pain"]],
  ["A useful agent in patients.", []],
  ["Hepatitis A, B, and C.", ["Hepatitis A", "Hepatitis B", "Hepatitis C"]],
  ["Interleukin 2 and 4 were raised.", ["Interleukin-2", "Interleukin-4"]],
  ["One got interleukin 2 and 4 patients did not.", ["Interleukin-2"]],
  ["Interleukin-2 and 4.5 mg, or interleukin-2 and 4%", ["Interleukin-2", "Interleukin-2"]],
  ["Hepatitis B and a cough; hepatitis B and C peptide", ["Hepatitis B", "Hepatitis B", "C Peptide"]],
  ["The SAR of these drugs, in SARS.", ["SARS"]],
])("%s", (text, ids) => {
  const matches = new Mapper(kb).match(tokenize(text));
  expect(matches.map(({ candidates }) => kb.conceptAt(candidates.sole).id)).toEqual(ids);
});
