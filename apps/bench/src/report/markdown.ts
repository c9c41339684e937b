/** The page of current figures for the docs, and the summary for the terminal. */
import type { Results, Table } from "../results.js";
import { displayed, markdownText, toMarkdown } from "./exports.js";
import { DEMONSTRATION, provenanceTables } from "./runs.js";

function section(table: Table, level: string): string[] {
  const body = table.notRun ? `Not run: ${markdownText(table.notRun)}` : toMarkdown(table).trimEnd();
  return [`${level} ${markdownText(table.title)}`, markdownText(table.note ?? ""), body];
}

export function resultsPage(results: Results): string {
  const paragraphs = [
    "# Results",
    "The [benchmark app](benchmarks.md) writes this page from its results.json. Its own report adds charts, each term's figures and the p-values.",
    results.demonstration ? `**${DEMONSTRATION}**` : "",
    ...section(results.targets, "##"),
    ...section(provenanceTables(results)[0], "##"),
    ...results.suites.flatMap(({ title, note = "", tables }) => [
      `## ${title}`,
      markdownText(note),
      ...tables.filter(({ detail }) => !detail).flatMap((table) => section(table, "###")),
    ]),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

export function summary(results: Results): string {
  const [header, ...all] = displayed(results.targets);
  const rows = [header, ...all.filter((row) => row.at(-1) !== "not run")];
  const widths = header.map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const tables = results.suites.flatMap((suite) => suite.tables);
  const lines = [
    ...(rows.length > 1
      ? rows.map((row) =>
          row
            .map((cell, i) => cell.padEnd(widths[i]))
            .join("  ")
            .trimEnd(),
        )
      : []),
    "",
    ...tables.flatMap(({ id, notRun, failed }) => (notRun ? `${failed ? "Failed" : "Not run"}: ${id}. ${notRun}` : [])),
    `${tables.filter(({ notRun }) => !notRun).length} tables. ${all.length + 1 - rows.length} of ${all.length} targets were not run.`,
    ...(results.demonstration ? [DEMONSTRATION] : []),
  ];
  return `${lines.join("\n").trimStart()}\n`;
}
