import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadKnowledgeBase } from "@cuikit/umls-core";
import { openVocabulary } from "@cuikit/umls-core/files";
import { describe, expect, test } from "vitest";
import { Annotator, evaluateDocuments, readDocuments, trainOnDocuments } from "../src/index.js";

const data = (path: string) => join(process.env.CUIKIT_DATA ?? "", path);
const kb = await loadKnowledgeBase(openVocabulary(data("mesh-rrf")));
const annotator = await Annotator.open({ kb });

async function documents(path: string) {
  const found = [];
  for await (const batch of readDocuments(data(path))) found.push(...batch);
  return found;
}

/** The concepts with a tree number in C (diseases) or F03 (mental disorders). */
const diseases = new Set(
  readFileSync(data("mesh-rrf/META/MRHIER.RRF"), "utf8")
    .split("\n")
    .map((line) => line.split("|"))
    .flatMap((fields) => (/^(?:C\d|F03)/.test(fields[7] ?? "") ? fields[0] : [])),
);

async function diseaseF1(using: Annotator, path: string) {
  const gold = (await documents(path)).map((document) => ({
    ...document,
    mentions: document.mentions.filter(({ label }) => label !== "Chemical"),
  }));
  return evaluateDocuments(using, gold, { labelOf: ({ id }) => (diseases.has(id) ? "Disease" : undefined) }).document
    .f1;
}

describe("disease F1 by document", () => {
  test.each([
    ["bc5cdr/dev.pubtator", 0.76],
    ["ncbi-disease/NCBIdevelopset_corpus.txt", 0.72],
  ])("out of the box on %s is at least %d", async (path, target) => {
    expect(await diseaseF1(annotator, path)).toBeGreaterThanOrEqual(target);
  });

  test("trained on BC5CDR's training set is at least 0.86, and anatomy is still linked", async () => {
    const trained = await Annotator.open({ kb, model: trainOnDocuments(kb, await documents("bc5cdr/train.pubtator")) });
    expect(await diseaseF1(trained, "bc5cdr/dev.pubtator")).toBeGreaterThanOrEqual(0.86);
    const { mentions } = trained.annotate("The liver, the kidney and the brain of rats");
    expect(mentions.map(({ name }) => name)).toEqual(["Liver", "Kidney", "Brain", "Rats"]);
  });
});

test.each([
  ["She caught a cold.", ["Common Cold"]],
  ["Smoking can lead to cancer of the lung.", ["Smoking", "Lung Neoplasms"]],
  ["Breast and ovarian cancer", ["Breast Neoplasms", "Ovarian Neoplasms"]],
  ["DVT (deep vein thrombosis) is common. DVT can recur.", Array(3).fill("Venous Thrombosis")],
  ["chronic low back pain", ["Low Back Pain"]],
  ["Rest aids recovery in all adults with AIDS.", ["Rest", "Adult", "Acquired Immunodeficiency Syndrome"]],
  ["Hypertensive, with diabetes and oedema", ["Hypertension", "Diabetes Mellitus", "Edema"]],
  ["This strain plays a minor role in production.", []],
])("on MeSH alone: %s", (text, names) => {
  expect(annotator.annotate(text).mentions.map(({ name }) => name)).toEqual(names);
});
