import { join } from "node:path";
import { openText } from "@cuikit/text/io";
import { expect, test } from "vitest";
import { openVocabulary } from "../src/files/index.js";
import { parents, pathsToRoot, resolveConcept, rrfSource } from "../src/index.js";
import { openKnowledgeBase, writeKnowledgeBase } from "../src/sqlite/index.js";
import { starterSource } from "../src/starter/index.js";
import { load, scratch } from "./samples.js";

const data = (path) => join(process.env.CUIKIT_DATA, path);
const sample = (path) => openVocabulary(data(`vocabularies/${path}`));
const mesh = () => openVocabulary(data("mesh-rrf"));
const meshFiles = (...files) =>
  rrfSource("part", (file) =>
    files.includes(file)
      ? openText(data(file.startsWith("MR") ? `mesh-rrf/META/${file}.RRF` : `mesh-rrf/NET/${file}`))
      : undefined,
  );

test("all of MeSH goes into a file, with the same hierarchy from MRREL as from MRHIER", async () => {
  const path = scratch()("mesh.db");
  const { counts } = await writeKnowledgeBase(path, mesh());
  expect(counts).toEqual({ concepts: 27169, terms: 243247, definitions: 26143, relations: 74128, retired: 0 });
  const kb = openKnowledgeBase(path);
  expect([...pathsToRoot(kb, "C0018563")].map((ids) => [ids[1], ids.at(-1)])).toEqual([["C1140618", "C1135584"]]);
  const [stated, derived] = [kb, await load(meshFiles("MRCONSO", "MRHIER"))].map((each) =>
    each.edges({ types: ["PAR"] }),
  );
  expect([derived.from.join(), derived.to.join()]).toEqual([stated.from.join(), stated.to.join()]);
  kb.close();
});

test("inheriting the stated network gives the NLM's inherited one, which lists a symmetric link once", async () => {
  const links = async (file) => {
    const relations = (await load(meshFiles("MRCONSO", "SRDEF", file))).semanticRelations();
    return [...new Set(relations.map(({ from, relation, to }) => [from, to, relation].sort().join()))].sort();
  };
  expect(await links("SRSTR")).toEqual(await links("SRSTRE2"));
});

test.each([
  ["rrf-multi-source", 100, "C0000294", "Mesna"],
  ["rrf-scispacy", 2, "D012711", "(131)I-Macroaggregated Albumin"],
  ["mesh-xml/desc2014-sample.xml", 29, "D000002", "Temefos"],
  ["mesh-xml/supp2014-sample.xml", 4, "C077171", "HIVEP2 protein, human"],
  ["mesh-xml/desc2017-sample.xml", 6, "D000001", "Calcimycin"],
  ["mesh-xml/desc2026-synthetic.xml", 1, "D000000", "a descriptor"],
  ["mesh-ascii/d2013-sample.bin", 11, "D008288", "Malaria"],
  ["obo/doid.obo.gz", 13982 - 2481, "DOID:0001816", "angiosarcoma"],
  ["obo/hp.obo.gz", 12358 - 132, "HP:0001945", "Fever"],
])("%s is read", async (path, count, id, name) => {
  const kb = await load(sample(path));
  const isUpperNode = (entry) => entry.terms[0].type === "HT" && !path.startsWith("rrf");
  expect([
    [...kb.entries()].filter((entry) => !isUpperNode(entry)).length,
    resolveConcept(kb, id).concept.name,
  ]).toEqual([count, name]);
});

test("merging into MeSH keeps every concept of every source apart", async () => {
  const others = ["obo/doid.obo.gz", "obo/hp.obo.gz", "mesh-xml/desc2014-sample.xml"];
  const kb = await load(starterSource(), mesh(), ...others.map(sample));
  for (const source of [mesh(), ...others.map(sample)]) {
    const own = [...(await load(source)).entries()];
    expect(new Set(own.map(({ id }) => resolveConcept(kb, id).concept.id)).size).toBe(own.length);
  }
  expect(resolveConcept(kb, "HP:0001945").concept).toMatchObject({ id: "C0015967", name: "Fever" });
  expect(parents(kb, "C0018563")).toEqual(["C1140618"]);
});
