import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { inputKind, readDocuments, readInstances, streamInstances } from "../src/files/index.js";

function folder(files: Record<string, string | Uint8Array>) {
  const root = mkdtempSync(join(tmpdir(), "cuikit-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return (name = "") => join(root, name);
}

async function all(batches) {
  const records = [];
  for await (const batch of batches) records.push(...batch);
  return records;
}

const ids = async (paths, options = {}) => (await all(readDocuments(paths, options))).map(({ id }) => id);

test("a folder is read in order, at every depth, without hidden files or loops", async () => {
  const path = folder({
    "b.txt": "Fever.",
    "a/z.jsonl.gz": gzipSync('{"id":"zipped","text":"Gout."}\n'),
    "a/b.txt": "9|t|Title\n9|a|Abstract\n",
    "a/c.txt": "",
    ".hidden": "x",
    "Thumbs.db": Uint8Array.of(0xd0, 0xcf),
  });
  symlinkSync(path(), path("a/loop"));
  expect(await ids(path())).toEqual(["9", "a/c", "zipped", "b"]);
});

test("a brat pair is one document, however it is named", async () => {
  const path = folder({ "n.txt": "Gout.", "n.ann": "T1\tDisease 0 4\tGout\n", "other/m.ann": "T1\tA 0 1\ta\n" });
  for (const paths of [path("n.txt"), path("n.ann"), [path("n.ann"), path("n.txt")]]) {
    expect(await all(readDocuments(paths))).toMatchObject([{ id: "n", mentions: [{ text: "Gout" }] }]);
  }
  expect(await all(readDocuments(path("n.txt"), { from: "text" }))).toEqual([{ id: "n", text: "Gout." }]);
  await expect(ids(path("other"))).rejects.toThrow(/Half of the brat pair/);
});

test("MetaMap output is recognised", async () => {
  const path = folder({ "out.txt": 'n1|MMI|5.18|Gout|C0018099|[dsyn]|["Gout"-tx-1-"gout"-noun-0]|TX|3/4|\n' });
  expect(await all(readDocuments(path("out.txt")))).toMatchObject([{ id: "n1", mentions: [{ concept: "C0018099" }] }]);
});

test("a folder's unreadable file can be skipped, but a wrong encoding or path cannot", async () => {
  const path = folder({ "a.png": Uint8Array.of(137, 80), "b.txt": "Gout.", "c.txt": Buffer.from("Gout", "utf16le") });
  const errors = [];
  const onBad = (error) => errors.push(error.code);
  expect(await ids(path(), { onBad })).toEqual(["b"]);
  expect(errors).toEqual(["ENCODING", "ENCODING"]);
  await expect(ids(path("c.txt"), { onBad })).rejects.toThrow(/--encoding utf-16le/);
  await expect(ids(path("none"), { onBad })).rejects.toThrow(/no such file/);
  expect(await ids(path("c.txt"), { encoding: "utf-16le" })).toEqual(["c"]);
});

test("a folder's file that turns unreadable is skipped from that line on", async () => {
  // The first record ends in a character that lies across two chunks.
  const good = `{"id":"e1","text":"${"a".repeat(2 ** 16 - 20)}é"}\n{"id":"e2","text":"b"}\n`;
  const bad = Buffer.from('{"text":"café"}\n{"text":"c"}\n', "latin1");
  const path = folder({ "a.txt": "Gout.", "e.jsonl": Buffer.concat([Buffer.from(good), bad]), "z.txt": "Gout." });
  const errors = [];
  const onBad = (error) => errors.push(error.message);
  expect(await ids(path(), { onBad })).toEqual(["a", "e1", "e2", "z"]);
  expect(errors).toEqual([expect.stringMatching(/e.jsonl:3: .*The rest of the file is skipped/)]);
  await expect(ids(path("e.jsonl"), { onBad })).rejects.toMatchObject({ code: "ENCODING", line: 3 });
});

test("a data set's unreadable notice can be skipped", async () => {
  const path = folder({ "a.txt": Buffer.from("Café noir", "latin1"), "b.csv": "term,text,sense\ncold,a cold,ill\n" });
  expect(await readInstances(path(), { onBad() {} })).toHaveLength(1);
  await expect(readInstances(path())).rejects.toMatchObject({ code: "ENCODING" });
});

test("an instance that lists no senses gets its term's labels in the file", async () => {
  const line = (term, sense) => `A <head item="${term}" sense="${sense}">${term}</head>.\n`;
  const path = folder({ NOTICE: "Terms.", "a.txt": line("x", "b") + line("y", "c") + line("x", "a") + line("x", "") });
  const found = await readInstances(path());
  expect(found.map(({ senses }) => senses.join())).toEqual(["a,b", "c", "a,b", "a,b"]);
  expect(await all(streamInstances(path()))).toEqual(found);
});

test("a term's labels are gathered over letter case and over files, so that its senses give no label away", async () => {
  const path = folder({
    "a.csv": "term,text,sense\ncold,a cold,ill\n",
    "b.csv": "term,text,sense\nCold,Cold air,icy\n",
  });
  const found = await readInstances(path());
  expect(found.map(({ senses }) => senses.join())).toEqual(["icy,ill", "icy,ill"]);
  expect(await all(streamInstances(path()))).toEqual(found);
});

test("a named column makes a table of a file with any name, but not of a note", async () => {
  const table = "Patient\tNote Text\np1\tFever.\n";
  const path = folder({ export: table, "sheet.txt": table, "note.txt": "The note text is short." });
  const options = { textColumns: ["note text"], idColumn: "patient" };
  expect(await ids(path(), options)).toEqual(["p1", "note", "p1"]);
  await expect(ids(path("export"), { textColumns: ["notes"] })).rejects.toMatchObject({ code: "BAD_HEADER" });
});

test("MSH WSD's damaged characters need no flag", async () => {
  const header = "@RELATION C1_C2\n@ATTRIBUTE PMID integer\n@ATTRIBUTE c string\n@ATTRIBUTE class {M1, M2}\n@DATA\n";
  const bytes = Buffer.from(`${header}1,"M\xc4?ori <e>Tax</e>",M2\n`, "latin1");
  const files = { "Tax_pmids_tagged.arff": bytes, "Tax_pmids_tagged.arff.gz": gzipSync(bytes), "renamed.arff": bytes };
  const path = folder({ ...files, "other.arff": bytes.map((byte) => (byte === 0x5f ? 0x2d : byte)) });
  for (const name of Object.keys(files)) {
    expect(await readInstances(path(name))).toMatchObject([{ term: "Tax", text: "M\ufffd?ori Tax", sense: "C2" }]);
  }
  await expect(readInstances(path("other.arff"))).rejects.toMatchObject({ code: "ENCODING" });
});

test("documents are told from instances", async () => {
  const path = folder({
    "i.jsonl": '{"id":"1","term":"cold","text":"cold","start":0,"end":4,"senses":["a"]}\n',
    "i.csv": "term,text,label\ncold,a cold,a\n",
    "d.jsonl": '{"id":"1","text":"cold","term":"spring","mentions":[{"start":0,"end":4}]}\n',
    "d.csv": "id,text,label\n1,a cold,a\n",
    "d.txt": "A cold.",
  });
  for (const name of ["i.jsonl", "i.csv"]) expect(await inputKind(path(name))).toBe("instances");
  for (const name of ["d.jsonl", "d.csv", "d.txt"]) expect(await inputKind(path(name))).toBe("documents");
  await expect(readInstances(path("d.txt"))).rejects.toThrow(/no instances/);
});
