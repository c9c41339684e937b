import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.js";

const kb = knowledgeBaseFrom([
  { id: "shunt", terms: ["Transjugular Portosystemic Shunt", "TPS"] },
  { id: "injection", terms: ["Injections, Intra-Arterial", "IA"] },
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
  ["It was given by the intra-arterial (IA) route. IA was safe.", ["injection"]],
  ["It was given by the intra-articular (IA) route. IA was safe.", undefined],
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

test.each([
  ["gall bladder", "Gallbladder"],
  ["alanine amino-transferase", "Alanine Aminotransferase"],
  ["ear pain", "Otalgia"],
])("%s is found as %s, where no other term starts as it does", (text, term) => {
  const [match] = new Mapper(knowledgeBaseFrom([{ id: "one", terms: [term] }])).match(tokenize(text));
  expect([match.start, match.end]).toEqual([0, text.length]);
});

test("a term of very many concepts keeps them all", () => {
  const crowd = knowledgeBaseFrom(Array.from({ length: 20_000 }, (_, i) => ({ id: `C${i}`, terms: ["thing"] })));
  expect(new Mapper(crowd).match(tokenize("a thing"))[0].candidates.concepts).toHaveLength(20_000);
});

test.each([
  ["additions", "Tat", 0.45],
  ["additions", "TAT", 1],
  ["additions", "tat", undefined],
  ["additions", "Pt", undefined],
  ["vocabulary", "Tat", undefined],
])("an ambiguous short form from %s, written %s, is a concept with the chance %s", (role, text, chance) => {
  const concepts = ["one", "two"].map((id) => ({ id, terms: ["TAT", "PT"] }));
  const own = knowledgeBaseFrom(concepts, [{ kind: "source", name: "LOCAL", role }]);
  const [match] = new Mapper(own).match(tokenize(text));
  expect(match?.candidates.priors.reduce((a, b) => a + b)).toBe(chance);
});
