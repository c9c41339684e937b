import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inputFromText } from "@cuikit/text";
import { loadKnowledgeBase, readVocabularyTable } from "@cuikit/umls-core";
import { expect, onTestFinished, test } from "vitest";
import { Annotator, buildKnowledgeBase } from "../src/index.js";

const TEXT = "No fever, only a cold. Her XQ is worse, and aspirin helps.";
const OPTIONS = { semanticGroups: ["DISO"], abbreviations: new Map([["XQ", "asthma"]]) };

test("the starter vocabulary and the options carry over to a worker", async () => {
  const annotator = await Annotator.open({ ...OPTIONS, kb: { origin: "starter" } });
  const copy = await Annotator.open(structuredClone(annotator.forWorkers()));
  expect(copy.annotate(TEXT).mentions.map(({ text }) => text)).toEqual(["fever", "cold", "XQ"]);
  expect(copy.annotate(TEXT)).toEqual(annotator.annotate(TEXT));
});

test("a file's indexes are shared, not copied", async () => {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await buildKnowledgeBase([], join(folder, "kb.db"), { starter: true });
  const annotator = await Annotator.open({ ...OPTIONS, kb: join(folder, "kb.db") });
  const sent = structuredClone(annotator.forWorkers());
  const copy = await Annotator.open(sent);
  expect(copy.annotate(TEXT)).toEqual(annotator.annotate(TEXT));
  expect([...copy.kb.shared().index.keys()]).toEqual([...sent.kb.shared.index.keys()]);
  const arrays = [...sent.kb.shared.index.values()].flatMap(({ arrays }) => Object.values(arrays));
  expect(arrays.length).toBeGreaterThan(0);
  expect(arrays.every(({ buffer }) => buffer instanceof SharedArrayBuffer)).toBe(true);
});

test("another vocabulary in memory is refused", async () => {
  const records = () => readVocabularyTable(inputFromText("id,term\nX1,fever\n", "own.csv"), { name: "OWN" });
  const annotator = await Annotator.open({ kb: await loadKnowledgeBase({ name: "own", records }) });
  expect(() => annotator.forWorkers()).toThrow(/only in memory/);
});
