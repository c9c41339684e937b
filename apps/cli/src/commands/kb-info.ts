import type { ArraysInfo, KnowledgeBaseInfo } from "@cuikit/umls-core";
import type { KnowledgeBaseFile } from "@cuikit/umls-core/sqlite";
import { Command } from "commander";
import { kbOption, openKb } from "../knowledge-base.js";
import { note, writeOutput } from "../output.js";
import { formatBytes, formatCount } from "../progress.js";

const EXAMPLES = `
Examples:
  cuikit kb info
  cuikit kb info umls.db --json --verify`;

const COUNTED = ["concepts", "terms", "definitions", "relations"] as const;

/** Rows in columns, with those from `firstNumber` on set to the right. */
function aligned(rows: readonly string[][], firstNumber = Number.POSITIVE_INFINITY): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < firstNumber ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

function describe(path: string | undefined, info: KnowledgeBaseInfo): string[] {
  const stored = (sets: readonly ArraysInfo[]): string =>
    sets.map(({ name, bytes }) => `${name} (${formatBytes(bytes)})`).join(", ") || "none";
  const facts = [
    ["file", path ?? "none: the embedded starter vocabulary"],
    ["format", String(info.formatVersion)],
    ["fingerprint", info.fingerprint],
    ...COUNTED.map((key) => [key, formatCount(info.counts[key])]),
    ["retired ids", formatCount(info.counts.retired)],
    ["indexes", stored(info.indexes)],
    ["attachments", stored(info.attachments)],
    ...info.notes.map((each) => ["note", each]),
  ];
  const sources = info.sources.map((source) => [
    source.name,
    source.version ?? "",
    ...COUNTED.map((key) => formatCount(source[key])),
  ]);
  return [...aligned(facts), "", ...aligned([["source", "version", ...COUNTED], ...sources], 2)];
}

async function showInfo(
  named: string | undefined,
  flags: { kb?: string; json?: boolean; verify?: boolean },
): Promise<void> {
  const kb = await openKb({ kb: named ?? flags.kb });
  const file = "verify" in kb ? (kb as KnowledgeBaseFile) : undefined;
  if (flags.verify && file) {
    file.verify();
    note("No damage was found.");
  }
  const lines = flags.json
    ? [JSON.stringify({ path: file?.path, ...kb.info() }, null, 2)]
    : describe(file?.path, kb.info());
  await writeOutput(undefined, [`${lines.join("\n")}\n`]);
}

export function kbInfoCommand(): Command {
  return new Command("info")
    .description("Describe a knowledge base: its sources, counts and indexes.")
    .argument("[file]", "the knowledge base, in place of --kb")
    .addOption(kbOption())
    .option("--json", "print JSON")
    .option("--verify", "read the whole file and check it for damage")
    .addHelpText("after", EXAMPLES)
    .action(showInfo);
}
