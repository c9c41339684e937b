// The limits of docs/limits.md that the command's input can reach, and text that would make a careless scan quadratic.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { COMMAND, ENV, scratch, stored } from "./run.js";

/** Runs the command on `content` with a heap of 512 MB and a minute of processor time. */
function capped(line: string, content: string) {
  const script = `ulimit -t 60; exec "$NODE" --max-old-space-size=512 "$COMMAND" ${line} in > /dev/null`;
  const env = { ...ENV, NODE: process.execPath, COMMAND, CUIKIT_KB: stored("version-1/kb.db") };
  const { status, stderr } = spawnSync("sh", ["-c", script], {
    cwd: scratch({ in: content })(),
    env,
    encoding: "utf8",
  });
  return { status, stderr };
}

const use = (text: string) => `${JSON.stringify({ id: "1", term: "cold", text: `cold ${text}`, start: 0, end: 4 })}\n`;

test.each([
  ["a record", "convert --from jsonl", () => "a".repeat(2 ** 27 + 2 ** 20), "134217728"],
  ["a document", "annotate --from text", () => "a ".repeat(10_000_001), "20000000"],
  ["JSON", "convert --from json", () => `[{"text":"a","x":${"[".repeat(1e6)}`, "200 deep"],
  ["JSON Lines", "convert --from jsonl", () => `{"text":"a","x":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, "200 deep"],
  ["XML", "convert --from bioc", () => `<collection><document>${"<a>".repeat(1e6)}`, "200 deep"],
  ["a window", "disambiguate --method acui --window 1001", () => use("snow"), "1000"],
  ["a linkage", "cluster --method average", () => (use("snow wind") + use("fever cough")).repeat(5001), "10000"],
  ["--jobs", "annotate --jobs 257", () => "a", "256"],
])("%s past its limit is refused", (_, line, content, limit) => {
  expect(capped(line, content())).toEqual({ status: 1, stderr: expect.stringContaining(limit) });
});

test("long tokens and runs of one mark are annotated", () => {
  const runs = ["a", "A", "1", "a-", "A.", "1,", "é", "(", ")", "[", "(A)", "fever (", "no ", " ", "\n", "a:", "a/"];
  const lines = runs.map((run) => JSON.stringify({ id: "1", text: `fever ${run.repeat(400_000 / run.length)} cold` }));
  expect(capped("annotate --jobs 1 --from jsonl", lines.join("\n"))).toEqual({ status: 0, stderr: "" });
});
