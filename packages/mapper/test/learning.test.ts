import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { describe, expect, test } from "vitest";
import { type LearnedLinks, learnLinks, Mapper, scoreLinks } from "../src/index.js";
import { CONCEPTS } from "./fixtures.js";

const kb = knowledgeBaseFrom([
  { id: "C0000001", terms: ["Fever"], codes: ["MSH:D000001"], semanticTypes: ["sosy"] },
  { id: "C0000002", terms: ["Cough"], codes: ["MSH:D000002"], semanticTypes: ["sosy"] },
  { id: "C0000003", terms: ["Malaise"], semanticTypes: ["sosy"] },
  { id: "C0000004", terms: ["Kidney"], semanticTypes: ["bpoc"] },
  { id: "C0000005", terms: ["Discharge"], semanticTypes: ["sosy"] },
  { id: "C0000006", terms: ["Discharge"], semanticTypes: ["hlca"] },
  { id: "C0000007", terms: ["Aspirin"], semanticTypes: ["phsu"] },
]);

/** A document from text marked as `[words|id|label]`. */
function linked(marked: string) {
  const mentions = [];
  let text = "";
  for (const [i, part] of marked.split(/[[\]]/).entries()) {
    const [words, concept, label] = part.split("|");
    if (i % 2) mentions.push({ start: text.length, end: text.length + words.length, concept, label });
    text += words;
  }
  return { id: "d", text, mentions };
}

describe("learnLinks", () => {
  const document = linked(
    "Mrs Quill had [high temps|MESH:D000001], malaise, [discharge|C0000005], a [tic|-1] and one kidney.",
  );
  const learned = JSON.parse(JSON.stringify(learnLinks(kb, [document, document, document])));
  const senses = (text: string, base = kb) => {
    const [{ candidates }] = new Mapper(base, { learned }).match(tokenize(text));
    return { id: base.conceptAt(candidates.concepts[0]).id, likely: candidates.priors[0] > 0.6 };
  };

  test("learns a synonym, in any inflection", () =>
    expect(senses("High temp")).toEqual({ id: "C0000001", likely: true }));
  test("learns a term not to link", () => expect(senses("malaise")).toEqual({ id: "C0000003", likely: false }));
  test("an id that the knowledge base lacks speaks against another concept, and no id says nothing", () => {
    const taught = learnLinks(kb, Array(3).fill(linked("[Fever|C0000001], [cough|C0999999] and [malaise|-1].")));
    const matches = new Mapper(kb, { learned: taught }).match(tokenize("cough and malaise"));
    expect(matches.map(({ candidates }) => candidates.priors[0] > 0.5)).toEqual([false, true]);
  });
  test("learns the preferred sense", () => expect(senses("discharge")).toEqual({ id: "C0000005", likely: true }));
  test("leaves unlabelled kinds alone", () => expect(senses("kidney")).toEqual({ id: "C0000004", likely: true }));
  test("keeps no running text", () => expect(JSON.stringify(learned)).not.toMatch(/Quill|had/));

  test("carries over to a knowledge base with other numbers and fewer concepts", () => {
    const other = knowledgeBaseFrom([
      { id: "A", terms: ["Rash"] },
      { id: "C0000001", terms: ["Fever"] },
    ]);
    expect(senses("discharge and high temps", other).id).toBe("C0000001");
  });

  test("without types, the hierarchy tells the kinds apart", () => {
    const plain = knowledgeBaseFrom([
      { id: "S", terms: ["Symptom"] },
      { id: "O", terms: ["Organ"] },
      { id: "F", terms: ["Fever"], parents: ["S"] },
      { id: "M", terms: ["Malaise"], parents: ["S"] },
      { id: "K", terms: ["Kidney"], parents: ["O"] },
    ]);
    const { terms } = learnLinks(plain, [linked("[fever|F], malaise, kidney")]);
    expect(terms.flatMap(({ refused }) => refused)).toEqual(["M"]);
  });

  test("refuses documents without usable links, and damaged or later data", () => {
    expect(() => learnLinks(kb, [linked("[fever|D999999]")])).toThrow(/No mention/);
    expect(() => new Mapper(kb, { learned: { version: 2, terms: [] } })).toThrow(/later release/);
    expect(() => new Mapper(kb, { learned: { version: 1, terms: [{ term: 3 }] } })).toThrow(/damaged/);
  });
});

describe("a wording with a sense that the corpus never labels", () => {
  const base = knowledgeBaseFrom(CONCEPTS);
  const priors = (text: string, learned?: LearnedLinks) => {
    const [{ candidates }] = new Mapper(base, { learned }).match(tokenize(text));
    return Object.fromEntries(candidates.concepts.map((index, i) => [base.conceptAt(index).id, candidates.priors[i]]));
  };
  const unlinked = Array(40).fill(linked("[Asthma|Asthma] after cold exposure."));

  test.each(["a cold", "colds", "cold"])("keeps its priors in %j, since that sense explains its uses", (text) => {
    expect(priors(text, learnLinks(base, unlinked))).toEqual(priors(text));
  });

  test("follows the counts once it is also linked, but not as a count noun", () => {
    const learned = learnLinks(base, [...unlinked, linked("She has a [cold|Common Cold].")]);
    expect(priors("cold", learned)["Common Cold"]).toBeLessThan(0.1);
    expect(priors("a cold", learned)["Common Cold"]).toBeGreaterThan(0.9);
  });

  test("is read as a count noun with a stored refusal too", () => {
    const terms = [{ term: "cold", linked: [], unlinked: 2, refused: ["Common Cold"] }];
    expect(priors("a cold", { version: 1, terms })["Common Cold"]).toBeCloseTo(priors("a cold")["Common Cold"]);
  });
});

describe("scoreLinks", () => {
  const pairs = [
    {
      gold: linked(
        "[Fever|D000001|Disease], [fever|D000001|Disease], [cough|D000002|Disease], malaise, kidney, [aspirin|C0000007|Chemical], [tic|D999999|Disease]",
      ),
      predicted: linked(
        "[Fever|C0000001], fever, cough, [malaise|C0000003], [kidney|C0000004], [aspirin|C0000007], tic",
      ),
    },
  ];

  test("counts by mention and by document, for each label", () => {
    const report = scoreLinks(kb, pairs);
    expect(report).toMatchObject({ documents: 1, unknownIds: 1, outOfScope: 1 });
    expect(report.mention).toMatchObject({ precision: 2 / 3, recall: 2 / 4, f1: 4 / 7 });
    expect(report.labels).toMatchObject([
      { label: "Chemical", document: { f1: 1 } },
      { label: "Disease", document: { truePositives: 1, falsePositives: 1, falseNegatives: 1, f1: 0.5 } },
    ]);
    expect(report.misses).toEqual([{ text: "cough", concept: "C0000002", name: "Cough", count: 1 }]);
    expect(report.falseLinks.map(({ text }) => text)).toEqual(["malaise"]);
  });

  test("takes the caller's scope", () => {
    expect(scoreLinks(kb, pairs, { labelOf: () => "Disease" }).labels[1].document.falsePositives).toBe(3);
  });

  test("each part of a composite mention counts", () => {
    const gold = linked("[fever or cough|D000001+D000002]");
    const { mention } = scoreLinks(kb, [{ gold, predicted: linked("fever or [cough|C0000002]") }]);
    expect(mention).toMatchObject({ precision: 1, recall: 0.5 });
  });

  test("a ratio of nothing is undefined", () => expect(scoreLinks(kb, []).document.f1).toBeUndefined());
});

test.each([
  [120, 1],
  [121, 0],
])("a linked mention of %d characters gives %d terms", (length, count) => {
  expect(learnLinks(kb, [linked(`[${"x".repeat(length)}|C0000001]`)]).terms).toHaveLength(count);
});
