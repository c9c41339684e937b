import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { jsonl, notes } from "./notes.js";
import { COMMAND, cuikit, ENV, scratch } from "./run.js";

const contents = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test("a rerun after kill -9 skips what is finished, clears the rest and ends with the same folder", async () => {
  const path = scratch({ "a.jsonl": `${jsonl(notes(20, 1))}{oops\n`, "b.jsonl": jsonl(notes(20, 2)) });
  const input = jsonl(notes(20, 3));
  const args = (out: string) => ["annotate", path("a.jsonl"), "-", path("b.jsonl"), "--skip-bad", "-o", path(out)];
  // The pipe stays open, so the run is held in its second file.
  const child = spawn(process.execPath, [COMMAND, ...args("out/")], { env: ENV });
  onTestFinished(() => void child.kill());
  child.stdin.write(input);
  const isHeld = () => existsSync(path("out")) && readdirSync(path("out")).some((name) => name.startsWith(".stdin"));
  while (!isHeld() && child.exitCode === null) await setTimeout(20);
  child.kill("SIGKILL");
  await once(child, "exit");
  const { ino } = statSync(path("out/a.jsonl"));

  const { stderr } = cuikit(args("out/"), { input });
  expect(stderr).toContain("Kept 1 finished file.");
  expect(stderr).toContain("Skipped 1 bad record.");
  expect(statSync(path("out/a.jsonl")).ino).toBe(ino);
  cuikit(args("whole/"), { input });
  expect(contents(path("out"))).toEqual(contents(path("whole")));
});

test("no output is kept whose input, content, options, model or knowledge base changed", () => {
  const path = scratch({
    "a.txt": "A cold.",
    "b.txt": "A cough.",
    "own.csv": "id,term\nX1,cold\n",
    "short.txt": "XQ|cold\n",
    "corpus.jsonl": jsonl(notes(20)),
  });
  const kept = (...more: string[]) => {
    const { status, stderr } = cuikit(["annotate", path("a.txt"), path("b.txt"), "-o", path("out/"), ...more]);
    expect(status).toBe(0);
    return Number(/Kept (\d)/.exec(stderr)?.[1] ?? 0);
  };
  expect([kept(), kept("--jobs", "2")]).toEqual([0, 2]);

  const { atime, mtime } = statSync(path("a.txt"));
  writeFileSync(path("a.txt"), "A rash.");
  utimesSync(path("a.txt"), atime, mtime);
  expect(kept()).toBe(1);
  expect(readFileSync(path("out/a.jsonl"), "utf8")).toContain("rash");
  writeFileSync(path("out/b.jsonl"), "edited");
  expect(kept()).toBe(1);

  expect(kept("--abbreviations", path("short.txt"))).toBe(0);
  writeFileSync(path("short.txt"), "XQ|cough\n");
  expect(kept("--abbreviations", path("short.txt"))).toBe(0);

  for (const corpus of [[], ["--corpus", path("corpus.jsonl")]]) {
    cuikit(["kb", "import", path("own.csv"), "-o", path("kb.db"), ...corpus]);
    expect(kept("--kb", path("kb.db"))).toBe(0);
  }
  cuikit(["adapt", path("corpus.jsonl"), "--kb", path("kb.db"), "-o", path("m.model")]);
  expect(kept("--kb", path("kb.db"), "--model", path("m.model"))).toBe(0);
});
