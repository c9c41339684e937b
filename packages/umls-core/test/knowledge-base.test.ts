import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  children,
  findConcept,
  knowledgeBaseFrom,
  loadKnowledgeBase,
  objectSource,
  parents,
  pathsToRoot,
  resolveConcept,
  resolveSemanticGroup,
  resolveSemanticType,
  siblings,
} from "../src/index.js";
import { openKnowledgeBase, writeKnowledgeBase } from "../src/sqlite/index.js";
import { CHILL, COLD, FEVER, HEAD_COLD, INFECTION, ids, release, scratch } from "./samples.js";

async function inFile(source) {
  const path = scratch()("kb.db");
  await writeKnowledgeBase(path, source);
  const kb = openKnowledgeBase(path);
  onTestFinished(() => kb.close());
  return kb;
}

const pairs = (kb, filter) => {
  const { from, to } = kb.edges(filter);
  return Array.from(from, (child, i) => `${kb.conceptAt(child).id} ${kb.conceptAt(to[i]).id}`);
};

describe.each([
  ["in memory", loadKnowledgeBase],
  ["in a file", inFile],
])("a knowledge base %s", (_, make) => {
  test("describes a concept, with its preferred term first", async () => {
    const kb = await make(release());
    expect(kb.concept(COLD)).toEqual({
      id: COLD,
      index: 1,
      name: "Common Cold",
      codes: ["MSH:D003139", "NCI:C34500"],
      semanticTypes: ["T047"],
      semanticGroups: ["DISO"],
    });
    expect(kb.conceptAt(1)).toBe(kb.concept(COLD));
    expect(kb.terms(COLD)).toEqual([
      { text: "Common Cold", source: "MSH", type: "MH" },
      { text: "Cold", source: "NCI", type: "SY" },
    ]);
    expect(kb.definitions(COLD)).toEqual([{ text: "A mild infection of the nose.", source: "MSH" }]);
    expect(kb.concept(CHILL).codes).toEqual([]);
  });

  test("tells an unknown id from missing evidence", async () => {
    const kb = await make(release());
    expect(kb.definitions(FEVER)).toEqual([]);
    expect(kb.concept("__proto__")).toBeUndefined();
    expect(() => kb.terms("C7777777")).toThrow(expect.objectContaining({ code: "UNKNOWN_CONCEPT" }));
    expect(() => kb.conceptAt(5)).toThrow(RangeError);
  });

  test("filters relations, and has both directions of each hierarchy link", async () => {
    const kb = await make(release());
    expect(kb.relations(COLD, { types: ["RO"] })).toEqual([
      { concept: FEVER, type: "RO", attribute: "has_finding", source: "NCI" },
    ]);
    expect(kb.relations(INFECTION)).toEqual([
      { concept: COLD, type: "CHD", source: "MSH" },
      { concept: COLD, type: "CHD", attribute: "isa", source: "NCI" },
    ]);
    expect(pairs(kb, { types: ["PAR"] })).toEqual([`${COLD} ${INFECTION}`]);
    expect(pairs(kb, { types: ["CHD", "RN"], sources: ["MSH"] })).toEqual([
      `${COLD} ${HEAD_COLD}`,
      `${INFECTION} ${COLD}`,
    ]);
    expect(pairs(kb, { attributes: ["has_finding"] })).toEqual([`${COLD} ${FEVER}`]);
    expect(parents(kb, HEAD_COLD)).toEqual([]);
    expect(parents(kb, HEAD_COLD, { broader: true })).toEqual([COLD]);
  });

  test("finds concepts by term and by code, the likeliest first", async () => {
    const kb = await make(release());
    expect(ids(kb.findByTerm(" COLD "))).toEqual([CHILL, COLD]);
    expect(ids(kb.findByTerm("fievre"))).toEqual([FEVER]);
    for (const code of ["D003139", "MSH:D003139", "mesh:d003139"])
      expect(ids(kb.findByCode(code))).toEqual([COLD, HEAD_COLD]);
    for (const code of ["HP:0001945", "HPO:HP:0001945"]) expect(ids(kb.findByCode(code))).toEqual([FEVER]);
    expect(ids(kb.findByCode("C34500"))).toEqual([COLD]);
    for (const code of ["NCI:D003139", "NOCODE", "Fever", ""]) expect(kb.findByCode(code)).toEqual([]);
  });

  test("follows retired ids", async () => {
    const kb = await make(release());
    expect(resolveConcept(kb, "C0000010")).toMatchObject({
      concept: { id: COLD },
      by: "successor",
      note: expect.stringContaining("retired"),
    });
    expect(kb.successors("C0000012")).toEqual([]);
    expect(() => resolveConcept(kb, "C0000012")).toThrow(/retired, and has no successor/);
    expect(() => resolveConcept(kb, "C0000014")).toThrow(/lacks its successor C7777777/);
    expect([kb.successors("C0000013"), kb.successors(COLD), findConcept(kb, "nothing")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(() => resolveConcept(kb, "nothing")).toThrow(expect.objectContaining({ code: "UNKNOWN_CONCEPT" }));
    for (const name of [COLD, "c0009443", "UMLS:C0009443", "D003139", "common cold"])
      expect(resolveConcept(kb, name).concept.id).toBe(COLD);
  });

  test("has the Semantic Network", async () => {
    const kb = await make(release());
    expect(kb.semanticRelations()).toEqual([{ from: "T047", relation: "isa", to: "T046" }]);
    expect(kb.semanticTypes().find(({ id }) => id === "T047")).toEqual({
      id: "T047",
      abbreviation: "dsyn",
      name: "Disease or Syndrome",
      group: "DISO",
      definition: "A condition.",
    });
  });

  test("answers queries while its entries are read", async () => {
    const kb = await make(
      objectSource(Array.from({ length: 1100 }, (_, n) => ({ id: `X${n}`, terms: [`term ${n}`] }))),
    );
    let count = 0;
    for (const { id, index, terms } of kb.entries()) expect([index, kb.terms(id)]).toEqual([count++, terms]);
    expect(count).toBe(1100);
  });

  test("builds an index once for each version, and keeps attachments", async () => {
    const kb = await make(release());
    const built = kb.index("a", 1, () => ({ x: Int32Array.of(1) }));
    expect(kb.index("a", 1, () => ({}))).toBe(built);
    expect(kb.index("a", 2, () => ({}))).toEqual({});
    expect(kb.attachment("a")).toBeUndefined();
    kb.attach("a", 3, built);
    expect(kb.attachment("a")).toEqual({ version: 3, arrays: built });
  });
});

const word = fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 });
const someId = fc.constantFrom("a", "b", "c", "d", "__proto__", "é");
const concepts = fc.array(
  fc.record({
    id: someId,
    terms: fc.array(word, { minLength: 1, maxLength: 3 }),
    definition: word,
    parents: fc.array(someId, { maxLength: 3 }),
  }),
  { minLength: 1 },
);

test("a file holds exactly what memory does", async () => {
  await fc.assert(
    fc.asyncProperty(concepts, async (given) => {
      const [memory, file] = [knowledgeBaseFrom(given), await inFile(objectSource(given))];
      expect(file.info()).toEqual(memory.info());
      expect([...file.entries()]).toEqual([...memory.entries()]);
      expect(pairs(file, {})).toEqual(pairs(memory, {}));
      for (const { id, terms } of given) {
        expect(file.relations(id)).toEqual(memory.relations(id));
        for (const kb of [memory, file]) expect(ids(kb.findByTerm(terms[0]))).toContain(id);
      }
    }),
    { numRuns: 25 },
  );
});

test("every path follows parents, repeats no concept and cannot go on, whatever the cycles", () => {
  fc.assert(
    fc.property(concepts, (given) => {
      const kb = knowledgeBaseFrom(given);
      const paths = [...pathsToRoot(kb, given[0].id)];
      expect(paths.length).toBeGreaterThan(0);
      for (const path of paths) {
        expect(new Set(path).size).toBe(path.length);
        for (let i = 1; i < path.length; i++) expect(children(kb, path[i])).toContain(path[i - 1]);
        expect(path).toEqual(expect.arrayContaining(parents(kb, path.at(-1))));
      }
    }),
  );
});

test("paths are bounded where there are 2^40 of them", () => {
  const levels = Array.from({ length: 41 }, (_, n) => [`a${n}`, `b${n}`]);
  const kb = knowledgeBaseFrom(
    levels.flatMap((level, n) => level.map((id) => ({ id, terms: [id], parents: levels[n + 1] }))),
  );
  expect([...pathsToRoot(kb, "a0")]).toHaveLength(1000);
  expect([...pathsToRoot(kb, "a39")]).toEqual([
    ["a39", "a40"],
    ["a39", "b40"],
  ]);
  expect(siblings(kb, "a0")).toEqual(["b0"]);
});

test("the fingerprint changes with the content", () => {
  const variants = [
    {},
    { terms: ["b"] },
    { definition: "d" },
    { parents: ["y"] },
    { semanticTypes: ["dsyn"] },
    { codes: ["A:1"] },
  ];
  const prints = variants.map(
    (more) =>
      knowledgeBaseFrom([
        { id: "x", terms: ["a"], ...more },
        { id: "y", terms: ["a"] },
      ]).info().fingerprint,
  );
  expect(new Set(prints).size).toBe(variants.length);
});

test("semantic types and groups are known by every name", () => {
  for (const name of ["T047", "t047", "dsyn", "disease or syndrome"]) expect(resolveSemanticType(name).id).toBe("T047");
  for (const name of ["chem", "Chemicals & Drugs", "chemicals and drugs"])
    expect(resolveSemanticGroup(name).abbreviation).toBe("CHEM");
  expect(() => resolveSemanticType("constructor")).toThrow(/unknown/);
  expect(() => resolveSemanticGroup("dsyn")).toThrow(/DISO/);
});
