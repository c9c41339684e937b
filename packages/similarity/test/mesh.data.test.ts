import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadTaxonomy } from "../src/files/index.js";
import { measure } from "../src/index.js";
import { UmlsSimilarity } from "../src/umls-similarity/index.js";

const DATA = process.env.CUIKIT_DATA;
const mesh = await loadTaxonomy(`${DATA}/mesh-rrf`);

it("gives UMLS::Similarity's test keys that depend on paths and depths alone", async () => {
  const keys = readFileSync(`${DATA}/similarity/umls-similarity-msh-keys.tsv`, "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter((key) => ["path", "cdist", "wup", "zhong"].includes(key[0]) && key[6] === "2010AB");
  expect(keys).toHaveLength(12);
  for (const [name, , , a, , b, , value] of keys) {
    const comparer = await UmlsSimilarity.create(mesh.knowledgeBase, { measure: name });
    expect([name, a, b, comparer.compare(a, b)[0].split("<>")[0]]).toEqual([name, a, b, value]);
  }
});

it("finds hand and skull 9 concepts apart, or 7 where the route may turn", () => {
  expect(["path", "upath"].map((name) => measure(name, mesh).score("C0018563", "C0037303"))).toEqual([1 / 9, 1 / 7]);
});

it.each(["lin", "density", "wup", "upath", "hso", "cmatch"])("%s fills a matrix with its pair scores", (name) => {
  const ids = Array.from({ length: 90 }, (_, i) => mesh.knowledgeBase.conceptAt(i * 301).id);
  const subject = measure(name, mesh);
  expect([...subject.matrix(ids)]).toEqual(ids.flatMap((a) => ids.map((b) => subject.score(a, b))));
});

it("scores the Human Phenotype Ontology", async () => {
  const lin = measure("lin", await loadTaxonomy(`${DATA}/vocabularies/obo/hp.obo.gz`));
  const [fever, hypothermia, scoliosis] = ["HP:0001945", "HP:0002045", "HP:0002650"];
  expect(lin.explain(fever, hypothermia).subsumer).toBe("HP:0004370");
  expect(lin.score(fever, hypothermia)).toBeGreaterThan(10 * lin.score(fever, scoliosis));
});
