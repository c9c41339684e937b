import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openVocabulary } from "../src/files/index.js";
import { parents, pathsToRoot } from "../src/index.js";
import { knowledgeBaseSource, openKnowledgeBase, writeKnowledgeBase } from "../src/sqlite/index.js";
import {
  atom,
  CHILL,
  COLD,
  descriptor,
  FEVER,
  INFECTION,
  ids,
  load,
  MESH_XML,
  meshXml,
  RELEASE,
  release,
  scratch,
  text,
  texts,
} from "./samples.js";

describe("RRF", () => {
  test("filters by source, language and semantic type", async () => {
    const nci = await load(release(RELEASE, { sources: ["nci", "HPO"] }));
    expect(ids([...nci.entries()])).toEqual([COLD, FEVER]);
    expect([nci.concept(COLD).name, nci.definitions(COLD), nci.relations(COLD).length]).toEqual(["Cold", [], 1]);
    const all = await load(release(RELEASE, { languages: ["all"] }));
    expect([texts(all.terms(COLD)), all.definitions(COLD).length]).toEqual([["Common Cold", "Cold", "Rhume"], 2]);
    const typed = await load(release(RELEASE, { semanticTypes: ["sosy", "PHEN"] }));
    expect(ids([...typed.entries()])).toEqual([FEVER, CHILL]);
  });

  test("names the choices when a filter is mistyped", async () => {
    await expect(load(release(RELEASE, { sources: ["MSH", "MESH"] }))).rejects.toThrow(/source MESH.*HPO, MSH, MSHFRE/);
    await expect(load(release(RELEASE, { languages: ["en"] }))).rejects.toThrow(/ENG, FRE/);
    await expect(load(release({ MRCONSO: RELEASE.MRCONSO }, { semanticTypes: ["T047"] }))).rejects.toThrow(/MRSTY/);
  });

  test("takes the hierarchy from MRHIER where MRREL has none", async () => {
    const kb = await load(
      release({ MRCONSO: RELEASE.MRCONSO, MRHIER: `${COLD}|A1|1|A2|MSH|isa|A2|C01||\n${INFECTION}|A2|1||MSH|||||\n` }),
    );
    expect(kb.relations(COLD)).toEqual([{ concept: INFECTION, type: "PAR", attribute: "inverse_isa", source: "MSH" }]);
  });

  test("keeps MeSH's tree numbers, apart from the codes, in a file and through a merge", async () => {
    const MRHIER = `${COLD}|A1|1|A2|MSH||A2|C08.2||\n${COLD}|A1|2|A2|MSH||A2|C01.7||\n${COLD}|A3|1|A2|NCI||A2|X1||\n`;
    const path = scratch()("trees.db");
    await writeKnowledgeBase(path, release({ ...RELEASE, MRHIER }));
    const [file, plain] = [openKnowledgeBase(path), await load(release(RELEASE))];
    for (const kb of [file, await load(knowledgeBaseSource(path))]) {
      expect([kb.treeNumbers(COLD), kb.treeNumbers(FEVER)]).toEqual([["C01.7", "C08.2"], []]);
      expect(kb.concept(COLD).codes).toEqual(plain.concept(COLD).codes);
    }
    file.close();
    expect((await load(release({ ...RELEASE, MRHIER }, { sources: ["NCI"] }))).treeNumbers(COLD)).toEqual([]);
  });

  test("inherits the stated links of the Semantic Network, but not blocked ones", async () => {
    const SRSTR =
      "Virus|isa|Organism|D|\nPlant|isa|Organism|D|\nOrganism|causes|Finding|D|\nPlant|causes|Finding|B|\nOrganism|uses|Food|DNI|\n";
    const kb = await load(release({ MRCONSO: RELEASE.MRCONSO, SRSTR }));
    expect(kb.semanticRelations().map((link) => Object.values(link).join(" "))).toEqual([
      "T005 isa T001",
      "T002 isa T001",
      "T001 causes T033",
      "T005 causes T033",
      "T001 uses T168",
    ]);
  });

  test("reports a row that was cut", async () => {
    const MRCONSO = atom(COLD, "Cold") + atom(FEVER, "Fever").slice(0, -8);
    await expect(load(release({ MRCONSO }))).rejects.toMatchObject({ code: "BAD_RECORD", file: "MRCONSO", line: 2 });
  });

  test("finds a release by any of its paths, gzipped or split", async () => {
    const { MRCONSO, SRDEF, SRSTRE1, ...rest } = RELEASE;
    const at = scratch({
      ...Object.fromEntries(
        Object.entries(rest).map(([name, rows]) => [`2030AA/META/${name}.RRF`, rows.replaceAll("\n", "\r\n")]),
      ),
      "2030AA/META/MRCONSO.RRF.aa.gz": gzipSync(MRCONSO.slice(0, 100)),
      "2030AA/META/MRCONSO.RRF.ab.gz": gzipSync(MRCONSO.slice(100)),
      "2030AA/NET/SRDEF": SRDEF,
      "2030AA/NET/SRSTRE1": SRSTRE1,
    });
    const expected = (await load(release())).info();
    for (const path of ["", "2030AA", "2030AA/META", "2030AA/META/MRCONSO.RRF.aa.gz"]) {
      let bytes = 0;
      const source = openVocabulary(at(path), { onBytes: (count) => (bytes += count) });
      const kb = await load(source);
      expect([kb.info(), kb.semanticRelations().length, bytes]).toEqual([expected, 1, source.bytes]);
    }
    expect(() => openVocabulary(at("2030AA/NET"))).toThrow(/no MRCONSO/);
    expect(() => openVocabulary(at("absent"))).toThrow(/no such file/);
    await expect(load(openVocabulary(at("2030AA/META/MRREL.RRF")))).rejects.toMatchObject({ code: "UNKNOWN_FORMAT" });
  });
});

describe("a table", () => {
  test("is read as people save it", async () => {
    const kb = await load(
      text(
        'My terms\r\n\r\nID;Term;Synonyms;Parents;Semantic Types;Definition\r\n1;Ménière Disease;a|b;2;"dsyn, T184";"One; two"\r\n;;;;;\r\n1;a;;;;\r\n2;Ear;;;Body Part, Organ, or Organ Component;\r\n',
      ),
    );
    expect(kb.concept("1")).toMatchObject({ name: "Ménière Disease", semanticTypes: ["T047", "T184"] });
    expect([texts(kb.terms("1")), texts(kb.definitions("1")), parents(kb, "1")]).toEqual([
      ["Ménière Disease", "a", "b"],
      ["One; two"],
      ["2"],
    ]);
    expect(kb.concept("2").semanticTypes).toEqual(["T023"]);
  });

  test.each([
    ["id,term\n1,a\n,b\n", /mine.csv:3: The row has no id/],
    ["id,term\n1.23457E+14,a\n", /mine.csv:2: A spreadsheet has rounded/],
    ["id,term\n1,\n", /mine.csv:2: The row has no term/],
    ["id,term,semantic_types\n1,a,illness\n", /mine.csv:2: The semantic type "illness"/],
    ["word,count\na,1\n", /header/],
    ["id,term\n", /No concept/],
    ["", /No concept/],
  ])("%j is refused", (content, message) => expect(load(text(content))).rejects.toThrow(message));

  test("drops the padding of fixed-width exports", async () => {
    const kb = await load(text("id,term\n1\0,low\u00a0 mood \0\0\n"));
    expect(kb.concept("1").name).toBe("low mood");
  });

  test("notes a parent that nothing defines", async () => {
    const kb = await load(text("id,term,parents\n1,a,limb\n"));
    expect(kb.info().notes).toEqual([expect.stringContaining("left out: limb.")]);
  });

  test("is filtered by type even where the type follows the terms", async () => {
    const at = scratch({ "a.csv": "id,term,semantic_types\n1,a,\n2,b,\n3,c,\n1,a,T047\n2,b,T121\n" });
    expect(ids([...(await load(openVocabulary(at("a.csv"), { semanticTypes: ["DISO"] }))).entries()])).toEqual([
      "1",
      "3",
    ]);
  });
});

describe("MeSH", () => {
  test("gets its hierarchy and groups from tree numbers", async () => {
    const kb = await load(text(MESH_XML, "desc2030.xml"));
    expect(kb.concept("D003139")).toMatchObject({
      name: "Common Cold",
      codes: ["MSH:D003139"],
      semanticTypes: [],
      semanticGroups: ["DISO"],
    });
    expect([texts(kb.terms("D003139")), texts(kb.definitions("D003139"))]).toEqual([
      ["Common Cold", "Catarrh"],
      ["An infection of the nose."],
    ]);
    const [path] = pathsToRoot(kb, "D003139");
    expect(path.map((id) => kb.concept(id).name).slice(1)).toEqual([
      "Respiratory Tract Infections",
      "Infections",
      "Diseases (MeSH Category)",
      "Topical Descriptor",
      "MeSH Descriptors",
      "MeSH",
    ]);
    expect([parents(kb, "D006225"), kb.info().sources[0].version]).toEqual([["C0002807"], "2030"]);
  });

  test("links a supplementary record to its heading", async () => {
    const supplement = `<SupplementalRecordSet><SupplementalRecord SCRClass="3"><SupplementalRecordUI>C500001</SupplementalRecordUI>
      <SupplementalRecordName><String>Summer cold</String></SupplementalRecordName><Note>Seasonal.</Note><HeadingMappedToList><HeadingMappedTo>
      <DescriptorReferredTo><DescriptorUI>*D003139</DescriptorUI></DescriptorReferredTo></HeadingMappedTo></HeadingMappedToList></SupplementalRecord></SupplementalRecordSet>`;
    const kb = await load(text(supplement), text(MESH_XML));
    expect([kb.concept("C500001").semanticGroups, parents(kb, "C500001", { broader: true })]).toEqual([
      ["DISO"],
      ["D003139"],
    ]);
  });

  test("is read in ASCII too", async () => {
    const kb = await load(
      text(
        "*NEWRECORD\nMH = Common Cold\nENTRY = Catarrh|T047|NON|abcdef\nMN = C01.7\nST = T047\nMS = a = b\nUI = D003139\n",
      ),
    );
    expect([texts(kb.terms("D003139")), texts(kb.definitions("D003139")), kb.concept("D003139").semanticTypes]).toEqual(
      [["Common Cold", "Catarrh"], ["a = b"], ["T047"]],
    );
  });

  test.each([
    [MESH_XML.slice(0, -40), /ends before/],
    ["<html><body>Not found</body></html>", /root element/],
    [meshXml(descriptor("", "Cold", [])), /:3: The record has no DescriptorUI/],
  ])("bad XML is refused", (content, message) => expect(load(text(content))).rejects.toThrow(message));
});

describe("OBO", () => {
  const obo = String.raw`format-version: 1.2
data-version: 2030-01-01
ontology: hp

[Term]
id: HP:2
name: Fever {source="x"} ! a comment
alt_id: HP:3
def: "A \"high\" temperature! Often." [PMID:1]
synonym: "Pyrexia" EXACT layperson []
synonym: "Warmth" BROAD []
xref: MESH:D005334 "Fever"
xref: https://example.org/a
is_a: HP:1 {inferred="true"} ! Sign
relationship: part_of HP:1

[Term]
id: HP:1
name: N-{2-ethyl} sign {x}

[Term]
id: HP:4
name: obsolete Heat
is_obsolete: true
replaced_by: HP:2

[Term]
id: HP:5
is_obsolete: true

[Typedef]
id: part_of
name: part of
`;

  test("gives terms, links, cross-references and retired ids", async () => {
    const kb = await load(text(obo));
    expect([...kb.entries()].map(({ name }) => name)).toEqual(["Fever", "N-{2-ethyl} sign {x}"]);
    expect(kb.concept("HP:2")).toMatchObject({ codes: ["HP:2", "MSH:D005334"], semanticGroups: ["DISO"] });
    expect(kb.terms("HP:2").map(({ type }) => type)).toEqual(["PT", "SY", "BROAD"]);
    expect(texts(kb.definitions("HP:2"))).toEqual(['A "high" temperature! Often.']);
    expect(kb.relations("HP:1").map(({ type, attribute }) => `${type} ${attribute}`)).toEqual([
      "CHD isa",
      "RO part_of",
    ]);
    expect(["HP:3", "HP:4", "HP:5"].map((id) => kb.successors(id))).toEqual([["HP:2"], ["HP:2"], []]);
    expect(kb.info().sources).toMatchObject([{ name: "HP", version: "2030-01-01" }]);
  });

  test("reports a term that was cut", () =>
    expect(load(text(obo.slice(0, obo.indexOf("Often")), "hp.obo"))).rejects.toThrow(/hp.obo:5: .*quotes/));
});
