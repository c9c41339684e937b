import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inputFromText } from "@cuikit/text";
import { loadKnowledgeBase, readVocabularyTable } from "@cuikit/umls-core";
import { expect, onTestFinished, test } from "vitest";
import { Adapter, Annotator, buildKnowledgeBase } from "../src/index.js";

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

test("the fingerprint follows the vocabulary, corpus, model and options, and nothing else", async () => {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [table, corpus] = [join(folder, "own.csv"), join(folder, "corpus.txt")];
  writeFileSync(corpus, TEXT);
  async function build(name, term, options = {}) {
    writeFileSync(table, `id,term\nX1,${term}\n`);
    await buildKnowledgeBase([table], join(folder, name), options);
    return join(folder, name);
  }
  const of = async (options) => (await Annotator.open(options)).fingerprint();
  const kb = await build("a.db", "cold");
  expect(await of({ kb: await build("same.db", "cold") })).toBe(await of({ kb }));
  const all = [
    await of({ kb }),
    await of({ kb: await build("b.db", "fever") }),
    await of({ kb: await build("c.db", "cold", { corpus: [corpus] }) }),
    await of({ kb, model: await new Adapter(await Annotator.open({ kb })).model() }),
    await of({ kb, abbreviations: new Map([["XQ", "cold"]]) }),
    await of({ kb, abbreviations: new Map([["XR", "cold"]]) }),
    await of({ kb, minConfidence: 0.9 }),
  ];
  expect(new Set(all).size).toBe(all.length);
});
