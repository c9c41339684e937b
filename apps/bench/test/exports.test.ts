import { expect, test } from "vitest";
import { tabulate } from "../src/experiments/experiment.js";
import { toCsv, toLatex, toMarkdown } from "../src/report/exports.js";
import { reportPage } from "../src/report/html.js";

const rows = [
  { Method: '=a,"b"', Ours: 84.256, Published: undefined, Gap: -0.01 },
  { Method: "<b>x_1 | 5% & {y}", Ours: Number.NaN, Published: undefined, Gap: 2 },
];
const table = { id: "t", title: "50% #1", ...tabulate({ rows }) };

test("CSV keeps numbers whole, and text as text", () => {
  expect(toCsv(table)).toBe(`Method,Ours,Gap\n"'=a,""b""",84.256,-0.01\n<b>x_1 | 5% & {y},,2\n`);
});

test("Markdown rounds, aligns and escapes", () => {
  expect(toMarkdown(table).split("\n")).toEqual([
    "| Method | Ours | Gap |",
    "| --- | --: | --: |",
    '| =a,"b" | 84.3 | 0.0 |',
    "| \\<b>x\\_1 \\| 5% & {y} |  | 2.0 |",
    "",
  ]);
});

test("LaTeX escapes", () => {
  expect(toLatex(table)).toContain("\\caption{50\\% \\#1}\n\\begin{tabular}{lrr}");
  expect(toLatex(table)).toContain("$<$b$>$x\\_1 $|$ 5\\% \\& \\{y\\} &  & 2.0 \\\\");
});

test("the page offers each export, and no label becomes markup", () => {
  const targets = { ...table, chart: { kind: "bars", label: "Method", value: "Gap" } };
  const page = reportPage({ version: 1, demonstration: false, targets, suites: [] });
  expect(page).not.toContain("<b>");
  const [, encoded] = /download="t.csv" href="[^,]*,([^"]*)"/.exec(page);
  expect(Buffer.from(encoded, "base64").toString()).toBe(toCsv(table));
});

test("LaTeX wraps a column of prose", () => {
  const long = { ...table, ...tabulate({ rows: [{ Method: "a", Cause: "word ".repeat(30) }] }) };
  expect(toLatex(long)).toContain("\\begin{tabular}{lp{0.35\\linewidth}}");
});
