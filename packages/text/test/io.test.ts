import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readAll, readLines } from "../src/index.js";
import { openText, writeAtomically } from "../src/io/index.js";

const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
afterAll(() => rmSync(folder, { recursive: true }));
const file = (name, content) => {
  writeFileSync(join(folder, name), content, { mode: 0o600 });
  return join(folder, name);
};

test("lines do not depend on where the chunks break", async () => {
  const chunk = fc.string({ unit: fc.constantFrom("a", "\r", "\n") });
  await fc.assert(
    fc.asyncProperty(fc.array(chunk), async (pieces) => {
      const chunks = (async function* () {
        yield* pieces;
      })();
      const found = [];
      for await (const batch of readLines({ name: "t", chunks })) {
        expect(batch.firstLine).toBe(found.length + 1);
        found.push(...batch.lines);
      }
      const expected = pieces.join("").split(/\r\n?|\n/);
      expect(found).toEqual(expected.at(-1) === "" ? expected.slice(0, -1) : expected);
    }),
  );
});

test("reads gzip, drops a byte order mark and counts the bytes on disk", async () => {
  const bytes = gzipSync("\ufeffMénière");
  let count = 0;
  const input = openText(file("a.txt.gz", bytes), { onBytes: (size) => (count += size) });
  expect(await readAll(input)).toBe("Ménière");
  expect(count).toBe(bytes.length);
  await expect(readAll(openText(file("cut.gz", bytes.subarray(0, 15))))).rejects.toThrow(/cut short/);
});

test("names the line of bytes in another encoding, and reads them on request", async () => {
  const path = file("latin.txt", Buffer.from("one\ntwo\nMénière\n", "latin1"));
  await expect(readAll(openText(path))).rejects.toMatchObject({ code: "ENCODING", line: 3 });
  expect(await readAll(openText(path, { encoding: "windows-1252" }))).toContain("Ménière");
});

test("a failed write leaves the earlier file alone, and a good one keeps its permissions", async () => {
  const path = file("out.txt", "old");
  const failing = writeAtomically(path, (temporary) => {
    writeFileSync(temporary, "half");
    throw new Error("stop");
  });
  await expect(failing).rejects.toThrow("stop");
  expect(readFileSync(path, "utf8")).toBe("old");
  await writeAtomically(path, (temporary) => writeFileSync(temporary, "new"));
  expect(readFileSync(path, "utf8")).toBe("new");
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder).filter((name) => name.endsWith(".partial"))).toEqual([]);
});

test.each([
  [Buffer.from("PK\x03\x04\x14\x00"), /Excel or Word.*CSV UTF-8/],
  [Buffer.from("%PDF-1.7\nfever"), /a PDF/],
  [gzipSync("fever"), /ends in \.gz/],
])("a binary file is named for what it is, in any encoding", async (bytes, cause) => {
  for (const encoding of ["utf-8", "windows-1252"]) {
    await expect(readAll(openText(file("binary", bytes), { encoding }))).rejects.toThrow(cause);
  }
});
