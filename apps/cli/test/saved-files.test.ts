import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cuikit, scratch, stored } from "./run.js";

const USES = readFileSync(stored("labelled.jsonl"), "utf8")
  .replaceAll('"id":"u', '"id":"é')
  .replaceAll('."', ' café."');

/** Each command that reads text, with a file for it that is not ASCII. */
const READERS = [
  ["annotate in.csv", "id,text\né1,A café cough.\n"],
  ["annotate --text Lé --abbreviations in.txt", "Lé|common cold\n"],
  ["convert in.jsonl --to senseval", USES],
  ["disambiguate in.jsonl", USES],
  ["train in.jsonl --out -", USES],
  ["adapt in.jsonl --out -", USES],
  ["evaluate in.jsonl --method majority", USES],
  ["analyse in.jsonl --method majority", USES],
  ["arff in.jsonl", USES],
  ["cluster in.jsonl", USES],
  ["similarity --measure path --pairs in.tsv", "févér\tcough\n"],
  ["umls-similarity --infile in.txt", "févér<>cough\n"],
  ["kb import in.csv --out kb.db", "id,term\nX1,café\n"],
];

test.each(READERS)("%s reads a file as Windows saves it, and never guesses an encoding", (line, text) => {
  const args = line.split(" ");
  const name = args.find((arg) => arg.startsWith("in."));
  const run = (content: string | Buffer, ...more: string[]) =>
    cuikit([...args, ...more], { cwd: scratch({ [name]: content })(), env: { CUIKIT_KB: stored("version-1/kb.db") } });
  const latin = Buffer.from(text, "latin1");
  const marked = run(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`);
  expect(marked.status).toBe(0);
  expect(run(latin, "--encoding", "windows-1252")).toEqual(marked);
  expect(run(latin)).toMatchObject({ status: 1, stderr: expect.stringMatching(/in\.\w+:\d.*--encoding/) });
});

test("a table may have a title, semicolons, capitals and empty rows", () => {
  const at = scratch({
    "clean.csv": "id,text\nn1,No fever.\n",
    "saved.csv": "Ward notes\n\nID;Text\n;\nn1;No fever.\n",
  });
  const annotate = (name: string) => cuikit(["annotate", at(name), "--kb", stored("version-1/kb.db")]);
  expect(annotate("saved.csv")).toEqual({
    ...annotate("clean.csv"),
    stdout: expect.stringContaining('"concept":"X5"'),
  });
});
