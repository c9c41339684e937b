import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openVocabulary } from "../src/files/index.js";
import { openKnowledgeBase, writeKnowledgeBase } from "../src/sqlite/index.js";
import { COLD, FEVER, INFECTION, ids, load, MESH_XML, release, scratch, text } from "./samples.js";

function open(path, options) {
  const kb = openKnowledgeBase(path, options);
  onTestFinished(() => kb.close());
  return kb;
}

const unbuildable = () => expect.unreachable("The index should have been stored.");
const ARRAYS = {
  long: Float64Array.from({ length: 100_000 }, (_, n) => n / 3),
  part: Int8Array.of(1, -2, 3).subarray(1),
  none: new Uint16Array(),
};

async function written() {
  const at = scratch();
  const compile = async (kb) => {
    kb.index("words", 1, () => ({ old: Int32Array.of(kb.size) }));
    kb.index("words", 2, () => ARRAYS);
    kb.attach("words", 7, { counts: Uint32Array.of(4) });
  };
  const info = await writeKnowledgeBase(at("kb.db"), release(), { compile });
  return { at, path: at("kb.db"), info };
}

test("indexes and attachments are stored, and shared without a copy", async () => {
  const { path, info } = await written();
  const kb = open(path);
  expect(kb.info()).toEqual(info);
  expect(info).toMatchObject({
    indexes: [{ name: "words", version: 2, bytes: 800_002 }],
    attachments: [{ version: 7 }],
  });
  const arrays = kb.index("words", 2, unbuildable);
  for (const [name, array] of Object.entries(ARRAYS))
    expect([arrays[name].constructor, arrays[name].join()]).toEqual([array.constructor, array.join()]);
  expect([...kb.attachment("words").arrays.counts]).toEqual([4]);
  const other = open(path, { shared: structuredClone(kb.shared()) });
  arrays.part[0] = 9;
  expect(other.index("words", 2, unbuildable).part[0]).toBe(9);
  expect(() => open(path, { shared: { ...kb.shared(), fingerprint: "0" } })).toThrow(/replaced/);
  kb.verify();
});

test("a file merged again keeps its content and the roles of its sources", async () => {
  const at = scratch();
  const table = () => text(`id,term\n${COLD},sniffles\n`);
  const first = await writeKnowledgeBase(at("a.db"), [release(), text(MESH_XML), table()]);
  const again = await writeKnowledgeBase(at("b.db"), openVocabulary(at("a.db")));
  expect(again).toEqual(first);
  await writeKnowledgeBase(at("table.db"), table());
  expect((await load(openVocabulary(at("table.db")), release())).concept(COLD).name).toBe("Common Cold");
  expect(
    ids([...(await load(openVocabulary(at("a.db"), { sources: ["nci", "hpo"], semanticTypes: ["T184"] }))).entries()]),
  ).toEqual([FEVER]);
});

test("the tables can be queried with SQL", async () => {
  const database = new Database((await written()).path, { readonly: true });
  onTestFinished(() => void database.close());
  const sql =
    "SELECT DISTINCT t.text FROM relations r JOIN terms t ON t.id = r.target WHERE r.id = ? AND r.type = 'PAR' AND t.preferred";
  expect(database.prepare(sql).pluck().all(COLD)).toEqual(["Respiratory Tract Infections"]);
});

const patched = (offset, value) => (bytes) => {
  bytes.writeUInt32BE(value, offset);
  return bytes;
};

test.each([
  ["empty", () => "", /is empty/],
  ["text", () => "id,term\n", /is not a knowledge base/],
  ["gzipped", gzipSync, /compressed/],
  ["foreign", patched(68, 0), /SQLite database, but not/],
  ["newer", patched(60, 99), /format 99, which is newer/],
  ["unfinished", patched(60, 0), /never finished/],
  ["cut in its header", (bytes) => bytes.subarray(0, 50), /cut short/],
  ["cut", (bytes) => bytes.subarray(0, -1), /cut short: it has \d+ of its \d+ bytes/],
  ["overwritten", (bytes) => bytes.fill(7, 100), /corrupt/],
])("a file that is %s is refused", async (_, spoil, message) => {
  const { path } = await written();
  writeFileSync(path, spoil(readFileSync(path)));
  expect(() => openKnowledgeBase(path)).toThrow(message);
});

test("one changed byte in an index is noticed", async () => {
  const { path } = await written();
  const bytes = readFileSync(path);
  bytes[bytes.indexOf(Buffer.from(ARRAYS.long.buffer, 8000, 16))] ^= 1;
  writeFileSync(path, bytes);
  const kb = open(path);
  expect(() => kb.index("words", 2, unbuildable)).toThrow(
    expect.objectContaining({ code: "DAMAGED_KNOWLEDGE_BASE", file: path }),
  );
  expect(() => kb.verify()).toThrow(/corrupt/);
});

test("a wiped page gives the right answers or says that the file is corrupt", async () => {
  const { path, at } = await written();
  const use = (file) => {
    const kb = open(file);
    return JSON.stringify([
      [...kb.entries()],
      kb.relations(COLD),
      kb.edges({}),
      kb.findByCode("D003139"),
      kb.successors("C0000010"),
      kb.semanticTypes(),
      kb.info(),
    ]);
  };
  const expected = use(path);
  for (let page = 1; page < 20; page++) {
    writeFileSync(at(`${page}.db`), readFileSync(path).fill(0, page * 16384, (page + 1) * 16384));
    try {
      expect(use(at(`${page}.db`))).toBe(expected);
    } catch (error) {
      expect(error.code).toBe("DAMAGED_KNOWLEDGE_BASE");
    }
  }
});

test.each([
  ["a bad source", () => [[release(), text("id,term\n,a\n")], {}]],
  ["a failure while compiling", () => [release(), { compile: () => Promise.reject(new Error("No")) }]],
  ["an abort", () => [release(), { signal: AbortSignal.abort() }]],
])("%s leaves nothing and harms nothing", async (_, given) => {
  const { at, path } = await written();
  const before = readFileSync(path);
  await expect(writeKnowledgeBase(path, ...given())).rejects.toThrow();
  expect([readdirSync(at()), readFileSync(path).equals(before)]).toEqual([["kb.db"], true]);
});

test("a file of format 1 opens", () => {
  const kb = open(fileURLToPath(new URL("fixtures/format-1.db", import.meta.url)));
  expect(kb.info()).toMatchObject({ formatVersion: 1, counts: { concepts: 5 } });
  expect([ids(kb.findByTerm("fievre")), ids(kb.findByCode("D012141")), kb.successors("C0000010")]).toEqual([
    [FEVER],
    [INFECTION],
    [COLD],
  ]);
  expect([...kb.edges({ types: ["PAR"] }).to]).toEqual([kb.concept(INFECTION).index]);
  expect([...kb.attachment("counts").arrays.values]).toEqual([1, 2, 3]);
});
