import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, cuikit, ENV, records, scratch } from "./run.js";

const TABLE = "id,term,parents,semantic_types\nX1,Ménière Disease,X2,dsyn\nX2,Ear Disease,X9,dsyn\n";

function imported() {
  const at = scratch({ "mine.csv": TABLE });
  const result = cuikit(["kb", "import", at("mine.csv"), "--out", at("kb.db")], { env: { LC_ALL: "C" } });
  return { at, result };
}

test("a table is imported, described and looked up", () => {
  const { at, result } = imported();
  expect(result).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringMatching(/left out: X9.*\n.*2 concepts/),
  });
  const info = JSON.parse(cuikit(["kb", "info", at("kb.db"), "--json", "--verify"]).stdout);
  expect(info).toMatchObject({ counts: { concepts: 2 }, sources: [{ name: "MINE" }] });
  expect(records(cuikit(["kb", "lookup", "meniere disease", "--kb", at("kb.db"), "--json"]).stdout)).toMatchObject([
    { id: "X1", name: "Ménière Disease", parents: ["X2"] },
  ]);
  expect(cuikit(["kb", "lookup", "X1", "--paths", "--kb", at("kb.db")]).stdout).toContain(
    "Ear Disease > Ménière Disease",
  );
  expect(cuikit(["kb", "lookup", "nose", "--kb", at("kb.db")])).toMatchObject({ status: 1, stdout: "" });
});

test("a failed import, or one onto its own input, harms nothing", () => {
  const { at } = imported();
  const before = readFileSync(at("kb.db"));
  writeFileSync(at("MRCONSO.RRF"), "C0000001|ENG|P\n");
  expect(cuikit(["kb", "import", at(), "--out", at("kb.db")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("MRCONSO.RRF:1"),
  });
  expect(cuikit(["kb", "import", at("kb.db"), "--out", at("kb.db")]).stderr).toContain("also an input");
  expect(cuikit(["kb", "import", at(), "--out", at("MRCONSO.RRF")]).stderr).toContain("also an input");
  expect([readdirSync(at()).sort(), readFileSync(at("kb.db")).equals(before)]).toEqual([
    ["MRCONSO.RRF", "kb.db", "mine.csv"],
    true,
  ]);
});

test.each(["SIGINT", "SIGKILL"])("after %s no partial file passes for a whole one", async (signal) => {
  const at = scratch({ "kb.db": "earlier" });
  const child = spawn(process.execPath, [COMMAND, "kb", "import", "-", "--out", at("kb.db")], { env: ENV });
  await vi.waitFor(() => expect(readdirSync(at())).toHaveLength(2), { timeout: 60_000 });
  child.kill(signal);
  await once(child, "exit");
  expect(readFileSync(at("kb.db"), "utf8")).toBe("earlier");
  const left = readdirSync(at()).filter((name) => name !== "kb.db");
  expect(left.map((name) => cuikit(["kb", "info", at(name)]).status)).toEqual(signal === "SIGINT" ? [] : [1]);
});

test("fetch installs MeSH, with the starter's CUIs and senses, as the default", async () => {
  const xml = `<DescriptorRecordSet><DescriptorRecord><DescriptorUI>D003139</DescriptorUI>
    <DescriptorName><String>Common Cold</String></DescriptorName></DescriptorRecord></DescriptorRecordSet>`;
  const server = createServer(({ url }, response) =>
    url === "/desc2030.gz" ? response.end(gzipSync(xml)) : response.writeHead(404).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const at = scratch();
  const env = { CUIKIT_HOME: at("home"), TMPDIR: at() };
  const args = [COMMAND, "kb", "fetch", "mesh", "--year", "2030", "--url", `http://127.0.0.1:${server.address().port}`];
  await promisify(execFile)(process.execPath, args, { env: { ...ENV, ...env } });
  const senses = records(cuikit(["kb", "lookup", "cold", "--json"], { env }).stdout);
  expect(senses.length).toBeGreaterThan(1);
  expect(senses.find(({ id }) => id === "C0009443").terms[0]).toEqual({
    text: "Common Cold",
    source: "MSH",
    type: "MH",
  });
  expect(readdirSync(at())).toEqual(["home"]);
});
