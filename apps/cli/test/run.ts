import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const COMMAND = fileURLToPath(new URL("../node_modules/.cache/cuikit/main.mjs", import.meta.url));

/** An environment with no installed knowledge base. */
export const ENV = { ...process.env, CUIKIT_KB: "", CUIKIT_HOME: join(tmpdir(), "cuikit-never-installed") };

export function cuikit(args: string[], { input = "", env = {}, cwd = undefined as string | undefined } = {}) {
  const options = { input, cwd, env: { ...ENV, ...env }, encoding: "utf8" as const, maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

export const records = (jsonl: string) =>
  jsonl
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A folder that holds `files` and is removed after the test. The result gives paths within it. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name = "") => join(folder, name);
}

export const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** A file of the tiny vocabulary and its data, or of what was stored from them. */
export const stored = (name: string) => inRepository(`apps/cli/test/fixtures/stored/${name}`);
