import { inputFromText } from "@cuikit/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { children, objectSource, parents, readVocabularyTable, resolveConcept } from "../src/index.js";
import { starterSource } from "../src/starter/index.js";
import { COLD, FEVER, HEAD_COLD, INFECTION, ids, load, MESH_XML, release, text, texts } from "./samples.js";

const outline = (rows) => ({
  name: "outline",
  records: () =>
    readVocabularyTable(inputFromText(`id,term,codes,parents,semantic_types,definition\n${rows}`), {
      name: "OUT",
      role: "outline",
    }),
});
const obo = (prefix, ...terms) =>
  text(
    terms
      .map(
        ([name, ...xrefs], n) =>
          `[Term]\nid: ${prefix}:${n}\nname: ${name}\n${xrefs.map((xref) => `xref: ${xref}\n`).join("")}`,
      )
      .join("\n"),
  );
const inBothOrders = async (...makers) => [
  await load(...makers.map((make) => make())),
  await load(...makers.reverse().map((make) => make())),
];

test("a descriptor joins the CUI of its heading, not the others under its code", async () => {
  for (const kb of await inBothOrders(release, () => text(MESH_XML))) {
    expect(texts(kb.terms(COLD))).toContain("Catarrh");
    expect(texts(kb.terms(HEAD_COLD))).toEqual(["Head Cold"]);
    expect([kb.concept("D003139"), kb.successors("D003139")]).toEqual([undefined, [COLD]]);
    expect(resolveConcept(kb, "D003139")).toEqual({
      concept: kb.concept(COLD),
      concepts: [kb.concept(COLD)],
      by: "code",
    });
    expect(parents(kb, INFECTION)).toEqual(["D007239"]);
  }
});

test("a table adds terms under any id or code of a concept, and never renames it", async () => {
  const table = () =>
    text(
      `id,term,parents\n${COLD},a,\nD003139,b,\nMSH:D003139,c,\nmesh:D003139,d,\nC0000010,e,\nNCI:C34500,f,\nC34500,own,D005334\n`,
    );
  for (const kb of await inBothOrders(release, table, () => text(MESH_XML))) {
    expect(kb.concept(COLD).name).toBe("Common Cold");
    expect(texts(kb.terms(COLD)).slice(-6)).toEqual(["a", "b", "c", "d", "e", "f"]);
    expect(children(kb, FEVER)).toEqual(["C34500"]);
    expect(kb.info().notes).toEqual([]);
  }
});

test("cross-references merge only concepts whose names agree", async () => {
  const ontology = () =>
    obo(
      "X",
      ["Low-grade fever", `UMLS:${FEVER}`],
      ["Fevers", `UMLS_CUI:${FEVER}`],
      ["Summer cold", "MESH:D003139"],
      ["Infection of the respiratory tract", "MSH:D012141", `UMLS:${COLD}`],
    );
  for (const kb of await inBothOrders(release, ontology)) {
    expect(["X:0", "X:1", "X:2", "X:3"].map((id) => resolveConcept(kb, id).concept.id)).toEqual([
      "X:0",
      FEVER,
      "X:2",
      INFECTION,
    ]);
    expect(kb.size).toBe(7);
    expect(resolveConcept(kb, "D003139").concept.id).toBe(COLD);
  }
});

test("two CUIs with one code merge only where their names agree", async () => {
  const kb = await load(release(), outline("C9000001,Fever,MSH:D005334,,,\nC9000002,Winter cold,MSH:D003139,,,\n"));
  expect([kb.successors("C9000001"), kb.concept("C9000002").name]).toEqual([[FEVER], "Winter cold"]);
});

test("an outline gives CUIs, types and senses, while MeSH keeps its names, definitions and hierarchy", async () => {
  const rows = `${COLD},cold,MSH:D003139,C3714514,T047,Mine.\nC3714514,infection,MSH:D007239,C9000001,,\nC9000001,trouble,,,,\nC9000002,winter cold,MSH:D003139,${COLD},,\n`;
  for (const kb of await inBothOrders(
    () => outline(rows.replace("cold,", "common cold,")),
    () => text(MESH_XML),
  )) {
    expect(kb.concept(COLD)).toMatchObject({ name: "Common Cold", semanticTypes: ["T047"] });
    expect(texts(kb.definitions(COLD))).toEqual(["An infection of the nose.", "Mine."]);
    expect([parents(kb, COLD), children(kb, COLD)]).toEqual([["D012141"], ["C9000002"]]);
    expect([parents(kb, "C3714514"), children(kb, "C3714514")]).toEqual([["C0012674"], ["D012141"]]);
  }
});

test("the starter's senses reach MeSH", async () => {
  const kb = await load(text(MESH_XML), starterSource());
  expect(ids(kb.findByTerm("cold"))).toEqual(expect.arrayContaining([COLD, "C0009264"]));
  expect(texts(kb.terms(COLD))).toContain("Catarrh");
  expect(kb.findByTerm("Diseases (MeSH Category)")).toHaveLength(1);
});

test("no merge loses a concept, or fuses two of one source", async () => {
  const concept = fc.record({ name: fc.constantFrom("a", "b", "c"), codes: fc.subarray(["K:1", "K:2", "K:3"]) });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(concept, { minLength: 1, maxLength: 5 }), { minLength: 2, maxLength: 4 }),
      async (lists) => {
        const sources = lists.map((list, s) =>
          list.map(({ name, codes }, n) => ({ id: `s${s}-${n}`, terms: [name], codes })),
        );
        const kb = await load(...sources.map((list) => objectSource(list)));
        for (const list of sources) {
          const found = list.map(({ id }) => resolveConcept(kb, id).concept.id);
          expect(new Set(found).size).toBe(list.length);
          for (const [n, id] of found.entries()) expect(texts(kb.terms(id))).toContain(list[n].terms[0]);
        }
      },
    ),
  );
});
