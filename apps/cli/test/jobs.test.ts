import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { jsonl, notes } from "./notes.js";
import { COMMAND, cuikit, ENV, records, scratch } from "./run.js";

const NOTES = notes(500);

/** Makes the command say on standard error each time that it starts a worker. */
const COUNT_WORKERS = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent('process.on("worker",()=>console.error("WORKER"))')}`,
};

/** Runs with one job and with two, checks that nothing differs, and gives the result. */
function sameWithTwoJobs(args: string[], written?: string) {
  const [one, two] = ["1", "2"].map((jobs) => {
    const { stderr, ...rest } = cuikit([...args, "--jobs", jobs], { env: COUNT_WORKERS });
    expect(stderr.includes("WORKER")).toBe(jobs === "2");
    const file = written && readFileSync(written, "latin1");
    return { ...rest, stderr: stderr.replaceAll("WORKER\n", ""), file };
  });
  expect(two).toEqual(one);
  return one;
}

describe("two jobs give what one does", () => {
  test.each(["json", "tsv"])("annotate --to %s", (format) => {
    const path = scratch({ "a.jsonl": jsonl(NOTES), "b.jsonl": '{"id":1.0,"text":"fever","other":2}\n' });
    const { status, stdout } = sameWithTwoJobs(["annotate", path("a.jsonl"), path("b.jsonl"), "--to", format]);
    expect(status).toBe(0);
    if (format === "tsv") expect(stdout.match(/^id\t.*\tward\totherFields$/gm)).toHaveLength(1);
    else {
      const found = JSON.parse(stdout);
      expect(found.map(({ id }) => id)).toEqual([...NOTES.map(({ id }) => id), 1]);
    }
  });

  const spans = NOTES.map((note) => ({ ...note, text: note.text.padEnd(1000), mentions: [{ start: 0, end: 2 }] }));
  const faulty = `${jsonl(spans.slice(0, 300))}{"id":"x","text":"a","mentions":[{"concept":"C1"}]}\n${jsonl(spans.slice(300))}{oops\n`;

  test("a bad record ends the run after the records before it", () => {
    const { status, stdout, stderr } = sameWithTwoJobs([
      "annotate",
      scratch({ "a.jsonl": faulty })("a.jsonl"),
      "--link-only",
    ]);
    expect([status, records(stdout).length]).toEqual([1, 300]);
    expect(stderr).toMatch(/a\.jsonl: Document 301: A mention to link has no place/);
  });

  test("--rejects skips bad records, and says which they were", () => {
    const path = scratch({ "a.jsonl": faulty });
    const args = ["annotate", path("a.jsonl"), "--link-only", "--rejects", path("rejects.jsonl")];
    const { status, stdout, file } = sameWithTwoJobs(args, path("rejects.jsonl"));
    expect([status, records(stdout).length]).toEqual([0, 500]);
    expect(records(file)).toMatchObject([{ error: "BAD_RECORD", document: 301 }, { line: 502 }]);
    expect(file).not.toContain("oops");
  });

  test("a corpus import, then adapt, annotate and evaluate on what it made", () => {
    const path = scratch({ "a.jsonl": jsonl(NOTES), "own.csv": "id,term\nX1,runny nose\n" });
    const [input, kb, model] = [path("a.jsonl"), path("kb.db"), path("m.model")];
    const imported = sameWithTwoJobs(["kb", "import", path("own.csv"), "--starter", "--corpus", input, "-o", kb], kb);
    expect(imported.status).toBe(0);
    expect(sameWithTwoJobs(["adapt", input, "--kb", kb, "-o", model], model).file).toContain('"term":"cold"');
    const annotated = path("annotated.jsonl");
    sameWithTwoJobs(["annotate", input, "--kb", kb, "--model", model, "--explain", "-o", annotated], annotated);
    expect(sameWithTwoJobs(["evaluate", annotated, "--kb", kb, "--json"]).status).toBe(0);
  });

  test("evaluate on instances", () => {
    const instances = ["cold", "MS", "HF"].flatMap((term) =>
      NOTES.filter(({ text }) => text.includes(term))
        .slice(0, 20)
        .map(({ id, text, ward }) => {
          const start = text.indexOf(term);
          const plain = text.replaceAll("😀", "..");
          return { id, term, text: plain, start, end: start + term.length, senses: ["A", "B"], sense: "AB"[ward % 2] };
        }),
    );
    const { stdout } = sameWithTwoJobs(["evaluate", scratch({ "a.jsonl": jsonl(instances) })("a.jsonl"), "--json"]);
    expect(JSON.parse(stdout).terms).toHaveLength(3);
  });
});

test("a small run starts no worker", () => {
  const { status, stderr } = cuikit(["annotate"], { input: jsonl(NOTES.slice(0, 50)), env: COUNT_WORKERS });
  expect([status, stderr.includes("WORKER")]).toEqual([0, false]);
});

test("an open pipe gets an answer to each line, and a bad one ends the run", async () => {
  const child = spawn(process.execPath, [COMMAND, "annotate", "--jobs", "2", "--link-only"], { env: ENV });
  onTestFinished(() => void child.kill());
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const note of NOTES.slice(0, 4)) {
    child.stdin.write(jsonl([note]));
    expect(JSON.parse((await answers.next()).value).id).toBe(note.id);
  }
  child.stdin.write('{"id":"x","text":"a","mentions":[{"concept":"C1"}]}\n');
  expect((await once(child, "exit"))[0]).toBe(1);
});

test("the rejects may not replace an input", () => {
  const path = scratch({ "a.jsonl": jsonl(NOTES.slice(0, 1)) });
  expect(cuikit(["annotate", path("a.jsonl"), "--rejects", path("a.jsonl")]).stderr).toContain("also an input");
  expect(readFileSync(path("a.jsonl"), "utf8")).toBe(jsonl(NOTES.slice(0, 1)));
});
