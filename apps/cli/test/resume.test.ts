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

test("no output is kept whose input, content or settings changed", () => {
  const path = scratch({ "a.txt": "A cold.", "b.txt": "A cough.", "c.txt": "A fever." });
  // The output folder lies within the input, and is no part of it.
  const kept = (...more: string[]) => {
    const { status, stderr } = cuikit(["annotate", path(), "-o", path("out/"), ...more]);
    expect(status).toBe(0);
    return Number(/Kept (\d)/.exec(stderr)?.[1] ?? 0);
  };
  expect(kept()).toBe(0);
  const { atime, mtime } = statSync(path("a.txt"));
  writeFileSync(path("a.txt"), "A rash.");
  utimesSync(path("a.txt"), atime, mtime);
  writeFileSync(path("out/b.jsonl"), "edited");
  expect(kept("--jobs", "1")).toBe(1);
  expect(readFileSync(path("out/a.jsonl"), "utf8")).toContain("rash");
  expect(readFileSync(path("out/b.jsonl"), "utf8")).toContain("cough");
  expect(kept("--overlaps")).toBe(0);
  expect(readdirSync(path("out")).sort()).toEqual([".cuikit-finished", "a.jsonl", "b.jsonl", "c.jsonl"]);
});
