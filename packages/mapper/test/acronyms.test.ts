import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.js";

const kb = knowledgeBaseFrom([
  { id: "shunt", terms: ["Transjugular Portosystemic Shunt", "TPS"] },
  { id: "score", terms: ["Tumor Proportion Score", "TPS"] },
]);
const lastMatch = (text) =>
  new Mapper(kb)
    .match(tokenize(text))
    .at(-1)
    ?.candidates.concepts.map((index) => kb.conceptAt(index).id);

test.each([
  ["The TpS was high.", ["shunt", "score"]],
  ["The tps was high.", undefined],
  ["The tumor proportional scoring (TPS) was done. TPS was high.", ["score"]],
  ["The tumor protein synthesis (TPS) was slow. TPS fell.", undefined],
])("%s", (text, expected) => expect(lastMatch(text)).toEqual(expected));

test.each([
  [
    ["gall-bladder", "gall/bladder"],
    [1, 0],
  ],
  [
    ["gall/bladder", "gall-bladder"],
    [0, 1],
  ],
])("a slash and a hyphen are told apart in any order: %j", (texts, counts) => {
  const mapper = new Mapper(knowledgeBaseFrom([{ id: "organ", terms: ["Gallbladder"] }]));
  expect(texts.map((text) => mapper.match(tokenize(text)).length)).toEqual(counts);
});
