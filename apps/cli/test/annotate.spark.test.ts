import { appendFileSync, chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { jsonl, notes } from "./notes.js";
import { COMMAND, cuikit, records, scratch } from "./run.js";
import { executorAbove, python, submit } from "./spark.js";

const FILES = 6;
const TOO_LONG = JSON.stringify({ id: "long", text: " ".repeat(20_000_001) });
const BAD = ['{"id":"cut","text":"fev', "a title line", '{"id":"number","text":7}'];

/** Input with bad records among the good, a knowledge base, a model, and the answer of one machine. */
function prepare(bad: string[]) {
  const path = scratch({ "own.csv": "id,term\nX1,runny nose\n" });
  mkdirSync(path("in"));
  for (let file = 0; file < FILES; file++) {
    const [some, rest] = [notes(60, 2 * file + 1), notes(60, 2 * file + 2)];
    const between = file === 1 ? `${bad.join("\n")}\n\n` : "";
    writeFileSync(path(`in/${file}.jsonl`), jsonl(some) + between + jsonl(rest));
  }
  cuikit(["kb", "import", path("own.csv"), "--starter", "-o", path("kb.db")]);
  cuikit(["adapt", path("in/0.jsonl"), "--kb", path("kb.db"), "-o", path("m.model")]);
  const flags = ["--kb", path("kb.db"), "--model", path("m.model"), "--min-confidence", "0.2"];
  const expected = cuikit(["annotate", path("in"), "--skip-bad", ...flags]).stdout;
  expect(records(expected)).toHaveLength(120 * FILES);
  return { path, flags, expected };
}

function script(path: string, body: string): string[] {
  writeFileSync(path, `#!/bin/bash\ncuikit() { "${process.execPath}" "${COMMAND}" "$@"; }\n${body}\n`);
  chmodSync(path, 0o755);
  return ["--cuikit", path];
}

const partsOf = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.startsWith("part-"))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("");

const sortedLines = (text: string) => text.split("\n").sort();
const byId = (a, b) => a.id.localeCompare(b.id);

test("two executors give the lines of one machine, though one is killed part-way", async () => {
  const { path, flags, expected } = prepare([...BAD, TOO_LONG]);
  appendFileSync(path("in/4.jsonl"), Buffer.from('{"id":"latin","text":"M\xe9ni\xe8re"}\n', "latin1"));
  // The fourth process answers some of its records, and is then held until its executor has been killed.
  const command = script(
    path("cuikit"),
    `cd "${path()}"
    for turn in $(seq 99); do mkdir "turn-$turn" 2>/dev/null && break; done
    [ "$turn" = 4 ] || { cuikit "$@"; exit; }
    head -n 30 | cuikit "$@"
    echo $$ > pid && mv pid held
    while [ -e held ]; do sleep 0.1; done`,
  );
  const args = [path("in"), path("out"), ...flags, ...command];
  const { child, finished } = submit(path("spark"), "local-cluster[2,1,1024]", args);
  while (!existsSync(path("held")) && child.exitCode === null) await setTimeout(100);
  if (child.exitCode === null) {
    process.kill(executorAbove(Number(readFileSync(path("held"), "utf8")), child.pid), "SIGKILL");
  }
  const { status, log } = await finished;
  expect(status, log).toBe(0);
  expect(log).toContain("ExecutorLostFailure");
  expect(new Set(log.match(/(?<=Finished task .*\(executor )\d+/g)).size).toBeGreaterThan(1);
  expect(log).not.toContain("runny nose");
  expect(sortedLines(partsOf(path("out")))).toEqual(sortedLines(expected));

  const rejects = records(partsOf(path("out/_rejects")));
  expect(rejects.map(({ record }) => record.slice(0, 30)).sort()).toEqual(
    [...BAD, TOO_LONG, '{"id":"latin","text":"M\ufffdni\ufffdre"}'].map((record) => record.slice(0, 30)).sort(),
  );
  expect(rejects.find(({ record }) => record === TOO_LONG)?.error).toBe("TOO_LARGE");
  expect(rejects.find(({ error }) => error === "ENCODING").file).toMatch(/4\.jsonl$/);
});

const READ_PARQUET = `import json, sys, pyarrow.parquet as pq
table = pq.read_table(sys.argv[1])
print(json.dumps({"types": {field.name: str(field.type) for field in table.schema}, "rows": table.to_pylist()}))`;

test("Parquet has a typed mentions column, and can be read again", async () => {
  const { path, flags, expected } = prepare(BAD);
  const command = script(path("cuikit"), 'cuikit "$@"');
  for (const [input, output] of [
    ["in", "first.parquet"],
    ["first.parquet", "second.parquet"],
  ]) {
    const args = [path(input), path(output), ...flags, ...command];
    const { status, log } = await submit(path(`spark-${output}`), "local[2]", args).finished;
    expect(status, log).toBe(0);
    const { types, rows } = JSON.parse(python(READ_PARQUET, path(output)), (_, value) => value ?? undefined);
    expect(types).toMatchObject({ ward: "int64", mentions: expect.stringMatching(/^list<.*struct<start: int32/) });
    expect(rows.sort(byId)).toEqual(records(expected).sort(byId));
  }
  expect(records(partsOf(path("first.parquet/_rejects")))).toHaveLength(BAD.length);
});
