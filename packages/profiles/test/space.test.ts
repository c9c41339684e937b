import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { cosine, norm, seededRandom } from "@cuikit/vectors";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CORPUS_ATTACHMENT,
  ConceptProfiles,
  CorpusBuilder,
  countOf,
  featureOf,
  instanceRow,
  Space,
  storedCorpus,
} from "../src/index.js";

const CONCEPTS = [
  { id: "infection", terms: ["Infection"], definition: "A disease caused by a germ." },
  { id: "flu", terms: ["Influenza", "flu"], definition: "Chills and cough from a virus.", parents: ["infection"] },
  { id: "cough", terms: ["Cough"], definition: "A sudden breath that clears the airway." },
  { id: "ice", terms: ["Ice"], definition: "Frozen water." },
];

function withCorpus(concepts, fill) {
  const kb = knowledgeBaseFrom(concepts);
  const space = Space.of(kb);
  const builder = new CorpusBuilder(kb, space.mapper);
  fill(builder);
  kb.attach(CORPUS_ATTACHMENT.name, CORPUS_ATTACHMENT.version, builder.toArrays());
  return space;
}

const namesOf = (space, { indices }) => Array.from(indices, (feature) => space.nameOf(feature));
const indexOf = (space, id) => space.kb.concept(id).index;

describe("a text's vector", () => {
  const space = Space.of(knowledgeBaseFrom(CONCEPTS));

  test("holds stems and concepts, but no function words or numbers", () => {
    expect(namesOf(space, space.vectorOf("The 3 chills of influenza")).sort()).toEqual(["chill", "flu", "influenza"]);
  });

  test("has length 1, or is empty", () => {
    fc.assert(
      fc.property(fc.string(), (text) => {
        const vector = space.vectorOf(text);
        expect(norm(vector)).toBeCloseTo(vector.indices.length > 0 ? 1 : 0);
      }),
    );
  });

  test("a long text is read in passages that cover it", () => {
    const text = space.analyse("cough ".repeat(2000));
    expect([0, 700, 1999].map((token) => text.passageAround(token))).toEqual([
      { from: 0, to: 667 },
      { from: 667, to: 1334 },
      { from: 1334, to: 2000 },
    ]);
  });

  test("a row's features are the same in another knowledge base", () => {
    const other = Space.of(knowledgeBaseFrom([{ id: "sleet", terms: ["Sleet"] }, ...CONCEPTS.toReversed()]));
    const instance = { id: "1", term: "cold", text: "A cold with cough and frost.", start: 2, end: 6, senses: [] };
    const indices = (within) => instanceRow(within, instance, { passage: 1, patterns: 1, uses: 1 }).sparse.indices;
    expect(indices(other)).toEqual(indices(space));
  });
});

test("a profile draws on parents, mentioned concepts and those that mention it", () => {
  const space = Space.of(knowledgeBaseFrom(CONCEPTS));
  const profile = (id) => namesOf(space, new ConceptProfiles(space).ofConcept(indexOf(space, id)));
  expect(profile("flu")).toEqual(expect.arrayContaining(["virus", "germ", "airway"]));
  expect(profile("cough")).toContain("virus");
  expect(profile("ice").sort()).toEqual(["frozen", "ice", "ice", "water"]);
});

describe("a corpus", () => {
  const TEXTS = ["Flu needs a vaccine.", "The flu vaccine failed in Zyxtown.", "Ice is slippery.", "Slippery ice."];
  const space = withCorpus(CONCEPTS, (builder) => {
    for (const text of TEXTS) builder.addText(text);
  });

  test("keeps no word that one passage alone has", () => {
    expect([...storedCorpus(space.kb).stems]).toEqual(["flu", "ice", "slipperi", "vaccin"]);
  });

  test("tells what occurs with a concept", () => {
    const flu = indexOf(space, "flu");
    expect(space.index.conceptCounts[flu]).toBe(2);
    expect([...space.corpus.passagesWithAll([flu, space.featureOfStem("vaccin")])]).toEqual([0, 1]);
    expect(namesOf(space, space.corpusProfiles.ofConcept(flu))).toContain("vaccin");
    expect(space.corpusProfiles.ofConcept(indexOf(space, "cough"))).toBeUndefined();
  });

  test("survives in a knowledge base with other numbers", () => {
    const merged = withCorpus([{ id: "a", terms: ["Anemia"] }, ...CONCEPTS], (builder) =>
      builder.addStored(storedCorpus(space.kb)),
    );
    expect(merged.index.conceptCounts[indexOf(merged, "ice")]).toBe(2);
    expect(namesOf(merged, merged.corpusProfiles.ofConcept(indexOf(merged, "ice")))).toContain("slipperi");
  });

  test("gives word vectors that join words of one topic, though they never meet", () => {
    const random = seededRandom(1);
    const word = (topic, number) => `t${topic}w${number}`;
    const large = withCorpus(CONCEPTS, (builder) => {
      for (let i = 0; i < 3600; i++) {
        const words = Array.from({ length: 3 }, () => word(i % 300, 2 + Math.floor(random() * 3)));
        builder.addText([word(i % 300, Math.floor(i / 300) % 2), ...words].join(" "));
      }
    });
    const dense = (text) => {
      const values = large.wordVectors.project(large.vectorOf(text));
      return { indices: Int32Array.from(values.keys()), values };
    };
    const related = cosine(dense(word(7, 0)), dense(word(7, 1)));
    expect(related).toBeGreaterThan(Math.abs(cosine(dense(word(7, 0)), dense(word(8, 1)))) + 0.2);
  });
});

test("a description counts repeated stems, and holds its own concept", () => {
  const space = Space.of(knowledgeBaseFrom([{ id: "x", terms: ["Dry Cough", "Dry Coughing", "Hack"] }, ...CONCEPTS]));
  const { descriptions, definitions } = space.index;
  const counts = (bag) => Object.fromEntries([...bag].map((entry) => [space.nameOf(featureOf(entry)), countOf(entry)]));
  expect(counts(descriptions.termsOf(indexOf(space, "x")).toArray())).toEqual({ x: 1, dri: 2, cough: 2, hack: 1 });
  expect(counts(definitions.row(indexOf(space, "ice")))).toEqual({ frozen: 1, water: 1 });
  expect(["x", "ice"].map((id) => descriptions.isDefined(indexOf(space, id)))).toEqual([false, true]);
});

test("a concept with very many children keeps a sample of them", () => {
  const children = Array.from({ length: 250 }, (_, i) => ({ id: `c${i}`, terms: [`kind${i}`], parents: ["ice"] }));
  const space = Space.of(knowledgeBaseFrom([...CONCEPTS, ...children]));
  expect(new Set(space.index.children.row(indexOf(space, "ice"))).size).toBe(100);
});
