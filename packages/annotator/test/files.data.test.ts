import { join } from "node:path";
import { senseId } from "@cuikit/text";
import { expect, test } from "vitest";
import { listInputs, readDocuments, readInstances } from "../src/files/index.js";

const data = (path: string) => join(process.env.CUIKIT_DATA ?? "", path);

async function documents(path: string) {
  const found = [];
  for (const file of await listInputs(data(path))) {
    if (/README|LICENSE/.test(file.name)) continue;
    for await (const batch of readDocuments(file.path)) found.push(...batch);
  }
  return found;
}

test.each([
  ["formats/bioc", 23, 166],
  ["formats/brat", 3, 40],
  ["formats/jats", 4, 0],
  ["formats/medline", 85, 0],
  ["formats/pubmed-csv", 6, 0],
  ["formats/pubmed-xml", 6, 0],
  ["formats/pubtator", 170, 863],
  ["bc5cdr", 1000, 18976],
  ["ncbi-disease", 693, 5932],
  ["abbreviations", 2250, 4404],
])("%s has %i documents and %i mentions", async (path, count, mentions) => {
  const found = await documents(path);
  expect(found.filter(({ id, text }) => id && text)).toHaveLength(count);
  expect(found.flatMap((document) => document.mentions ?? [])).toHaveLength(mentions);
});

test.each(["NCBIdevset-example", "sentence-level", "elliptic-coordination"])(
  "BioC's forms agree on %s",
  async (name) => {
    expect(await documents(`formats/bioc/${name}.json`)).toEqual(await documents(`formats/bioc/${name}.xml`));
  },
);

test("Ab3P's pairs are abbreviations", async () => {
  const found = await documents("abbreviations/Ab3P_bioc_gold.xml");
  expect(found.flatMap((document) => document.abbreviations ?? [])).toHaveLength(1223);
});

test.each(["human", "metamaplite", "mmi", "prolog", "xml"])("MetaMap's %s output is recognised", async (folder) => {
  for (const document of await documents(`metamap/${folder}`)) expect(document.mentions).toBeDefined();
});

test.each([
  ["nlm-wsd", 5000, 50],
  ["nlm-wsd/Basic_Reviewed_Results/cold/cold_set", 100, 1],
  ["msh-wsd", 24907, 135],
  ["senseval", 8479, 2],
  ["formats/cuitools/test-1.plain", 4, 1],
  ["formats/cuitools/targetword-example.aa.plain", 3, 1],
  ["formats/cuitools/targetword-example.nurse.plain", 3, 1],
  ["formats/cuitools/test-A4.sval2", 4, 1],
  ["formats/cuitools/test-A4.reqd", 4, 1],
  ["formats/cuitools/adjustment.mm", 1, 1],
  ["formats/cuitools/art.mm", 4, 1],
  ["formats/cuitools/blood.mm", 1, 1],
])("%s has %i labelled instances of %i terms", async (path, count, terms) => {
  const found = await readInstances(data(path));
  expect(new Set(found.map(({ id }) => id)).size).toBe(count);
  expect(new Set(found.map(({ term }) => term)).size).toBe(terms);
  expect(found.filter(({ senses, sense }) => !senses.map(senseId).includes(sense))).toEqual([]);
  expect(found.filter(({ text, start, end }) => !/^\S(?:.*\S)?$/.test(text.slice(start, end)))).toEqual([]);
});
