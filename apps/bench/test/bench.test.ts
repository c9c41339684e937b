import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const APP = fileURLToPath(new URL("../node_modules/.cache/bench/main.mjs", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cuikit-bench-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const FIRST_SENSE = `export default (kb) => ({
  disambiguate: ({ senses }) => ({ sense: senses.find((id) => kb.concept(id)), confidence: 1, alternatives: [] }),
});`;

function bench(out, ...args) {
  const options = { cwd: folder, env: { ...process.env, CUIKIT_DATA: "", CUIKIT_PEERS: "" }, encoding: "utf8" };
  return spawnSync(process.execPath, [APP, "--out", out, "--peers", "empty", ...args], options);
}

const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const results = (out) => JSON.parse(read(out, "results.json"));
const tables = (out) => results(out).suites.flatMap((suite) => suite.tables);
const records = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map(({ name }, i) => [name, row[i]])));
const table = (out, id) => tables(out).find((it) => it.id === id);
const verdict = (out, name) => records(results(out).targets).find(({ Target }) => Target.startsWith(name)).Result;

beforeAll(() => {
  mkdirSync(join(folder, "empty"));
  writeFileSync(join(folder, "first.mjs"), FIRST_SENSE);
});

describe("a demonstration", () => {
  let run: SpawnSyncReturns<string>;
  beforeAll(() => {
    run = bench("demo", "without-labels", "with-labels", "english", "--method", "first.mjs", "--markdown", "page.md");
  });

  test("says that it is one, and judges no target", () => {
    expect(run.status, run.stderr).toBe(0);
    for (const text of [run.stdout, read("demo", "index.html"), read("page.md")])
      expect(text).toContain("are a demonstration");
    expect(new Set(records(results("demo").targets).map(({ Result }) => Result))).toEqual(
      new Set(["demonstration", "not run"]),
    );
  });

  test("records how it was run, with no path of this machine", () => {
    const { version, suites } = results("demo");
    expect([version, suites.map(({ name }) => name)]).toEqual([1, ["without-labels", "with-labels", "english"]]);
    expect(suites[0].run).toMatchObject({
      seed: 1,
      hardware: expect.stringContaining("cores"),
      versions: { node: process.versions.node },
      checksums: { "msh-wsd": expect.stringMatching(/^[0-9a-f]{64}$/) },
    });
    expect(read("demo", "results.json")).not.toContain(folder);
    for (const { columns, rows } of tables("demo")) for (const row of rows) expect(row).toHaveLength(columns.length);
  });

  test("enters a user's method with its true accuracy", () => {
    const lines = readFileSync(new URL("../demo/senses.jsonl", import.meta.url), "utf8")
      .trim()
      .split("\n");
    const right = lines.map((line) => JSON.parse(line)).filter(({ sense, senses }) => sense === senses[0]);
    const own = (id) => records(table("demo", id)).find(({ Method }) => Method === "first.mjs");
    expect(own("unsupervised-msh").Ours).toBeCloseTo((100 * right.length) / lines.length);
    expect(own("supervised-msh")).toBeUndefined();
  });

  test("shows a missing peer as not run", () => {
    expect(table("demo", "supervised-line")).toMatchObject({
      rows: [],
      notRun: expect.stringContaining("not installed"),
    });
    expect(verdict("demo", "“line”")).toBe("not run");
  });

  test("makes a page with charts that loads nothing", () => {
    expect(read("demo", "index.html")).toContain("<svg");
    expect(read("demo", "index.html")).not.toMatch(/<script|<link|src=|href="http/);
  });

  test("gives the same figures for the same seed on any number of threads, and others for another", () => {
    bench("same", "with-labels", "--jobs", "1");
    bench("other", "with-labels", "--seed", "2");
    expect(results("same").suites[0].tables).toEqual(results("demo").suites[1].tables);
    expect(table("other", "supervised-msh").rows).not.toEqual(table("demo", "supervised-msh").rows);
  });

  test("merges with other runs, but never with real data", () => {
    bench("merged", "english");
    expect(bench("merged", "--report-only", "--merge", "demo/results.json").status).toBe(0);
    expect(results("merged").suites).toHaveLength(3);
    const refused = bench("merged", "english", "--data", "empty");
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining("cannot be merged")]);
    expect(results("merged").suites).toHaveLength(3);
  });
});

test("every feature runs through the library and through the command", () => {
  const run = bench("costs", "features");
  expect(run.status, run.stdout).toBe(0);
  const rows = records(table("costs", "feature-costs"));
  expect(rows.map(({ Feature }) => Feature.split(",")[0]).join()).toBe(
    "annotate,convert,disambiguate,train,adapt,evaluate,cluster,similarity",
  );
  for (const row of rows) expect(Math.min(row["Library, peak MB"], row["Command, peak MB"])).toBeGreaterThan(0);
});

test("a missing set is not run, and a target is judged only where its set is there", () => {
  const passage = (text, long) => `<passage><text>${text}</text><annotation id="s"><text>HF</text></annotation>
    <annotation id="l"><text>${long}</text></annotation>
    <relation><node refid="s" role="ShortForm"/><node refid="l" role="LongForm"/></relation></passage>`;
  mkdirSync(join(folder, "data/abbreviations"), { recursive: true });
  const passages = passage("We saw heart failure (HF).", "heart failure") + passage("HF means hay fever.", "hay fever");
  writeFileSync(join(folder, "data/abbreviations/Ab3P_bioc_gold.xml"), `<collection>${passages}</collection>`);
  expect(bench("real", "english", "leroy", "--data", "data").status).toBe(0);
  expect(records(table("real", "ab3p"))[0]).toMatchObject({ Precision: 1, Recall: 0.5 });
  expect(verdict("real", "Abbreviation pairs")).toBe("short");
  expect(table("real", "leroy-conditions").notRun).toContain("lacks nlm-wsd");
  expect(verdict("real", "Leroy")).toBe("not run");
});

test.each([
  [["nothing"], 'no suite "nothing"'],
  [["english", "--method", "wrong.mjs"], "`disambiguate`"],
  [["english", "--data", "absent"], "no such file or folder"],
])("%j is refused", (args, message) => {
  writeFileSync(join(folder, "wrong.mjs"), "export default {};");
  expect(bench("refused", ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
