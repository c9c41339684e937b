import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeFolds } from "@cuikit/classifiers";
import { arffFiles } from "@cuikit/kcui";
import { groupByTerm } from "@cuikit/text";
import { loadKnowledgeBase } from "@cuikit/umls-core";
import { openVocabulary } from "@cuikit/umls-core/files";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { createMethod, evaluateInstances, featuresFor, readInstances } from "../src/index.js";

const DATA = process.env.CUIKIT_DATA;
const JAR = process.env.CUIKIT_WEKA ?? "/usr/share/java/weka.jar";
const LEROY_WORDS = `adjustment, blood pressure, degree, evaluation, growth, immunosuppression, man, mosaic, nutrition,
  radiation, repair, scale, sensitivity, weight, white`.split(/,\s+/);

let kb = undefined as never;
let terms = new Map();

beforeAll(async () => {
  kb = await loadKnowledgeBase(openVocabulary(join(DATA, "mesh-rrf")));
  terms = groupByTerm(await readInstances([join(DATA, "nlm-wsd")]));
});

async function percent(method, words = [...terms.keys()]) {
  const instances = words.flatMap((word) => terms.get(word));
  return 100 * evaluateInstances(await createMethod(kb, { method }), instances).accuracy;
}

it("has the papers' baselines", async () => {
  expect(Math.round(await percent("majority"))).toBe(78);
  expect(Math.round(await percent("majority", LEROY_WORDS))).toBe(55);
});

it("brings K-CUI within one point of the thesis's 85", async () => {
  expect(Math.abs((await percent("kcui")) - 85)).toBeLessThanOrEqual(1);
});

it("brings condition 1 within two points of Leroy and Rindflesch's 66", async () => {
  expect(Math.abs((await percent("leroy", LEROY_WORDS)) - 66)).toBeLessThanOrEqual(2);
});

it("takes K-CUI's concepts from MetaMap where the file has them", async () => {
  const [use] = await readInstances([join(DATA, "formats/cuitools/blood.mm")]);
  const mapped = use.analysis.mentions.flatMap(({ concept, alternatives }) => [{ concept }, ...alternatives]);
  const { values } = (await featuresFor(kb, "kcui")).observe(use, use.senses);
  expect(new Set(values.keys())).toEqual(new Set(mapped.map(({ concept }) => concept)));
});

// A jar that CUIKIT_WEKA names must be there.
it.skipIf(!process.env.CUIKIT_WEKA && !existsSync(JAR)).each([
  ["kcui", { features: "both" }],
  ["leroy", { condition: "5b" }],
])("gives WEKA the features of %s, on which its Naive Bayes answers as ours does", async (method, methodOptions) => {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-weka-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const uses = terms.get("blood pressure");
  const splits = makeFolds(uses, { folds: 2, stratified: false }).slice(0, 1);
  const [pair] = arffFiles(await featuresFor(kb, method, methodOptions), uses, splits);
  for (const part of ["train", "test"]) writeFileSync(join(folder, `${part}.arff`), [...pair[part]].join(""));
  const command = ["-cp", JAR, "weka.classifiers.bayes.NaiveBayes", "-t", "train.arff", "-T", "test.arff", "-p", "0"];
  const output = execFileSync("java", command, { cwd: folder, encoding: "utf8" });
  const theirs = Array.from(output.matchAll(/^ +\d+ +\S+ +\d+:(\S+)/gm), ([, sense]) => sense);
  const [ours] = (await createMethod(kb, { method, methodOptions })).crossValidate(uses, splits);
  expect(theirs).toEqual(ours.map(({ sense }) => sense));
});
