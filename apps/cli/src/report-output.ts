// The output of a command whose result is one report, as tables or as JSON.
import { resultFile } from "./destination.js";
import { writeOutput } from "./output.js";

export interface ReportFlags {
  json?: boolean;
  out?: string;
}

/**
 * Checks `--out` now, and gives the function that writes there. Without `--json`, the ending of the name may ask for
 * JSON or, where the report has `rowsOf`, for CSV or TSV.
 */
export async function reportWriter<Report extends object = object>(
  flags: ReportFlags,
  name: string,
  inputs: readonly (string | undefined)[],
  rowsOf?: (report: Report) => string[][],
) {
  const { tableRow } = await import("@cuikit/formats");
  const { DELIMITERS } = await import("./named-format.js");
  const writable = flags.json ? "any" : ["json", "jsonl", ...(rowsOf ? ["csv", "tsv"] : [])];
  const { file, format } = await resultFile(flags.out, `${name}.${flags.json ? "json" : "txt"}`, inputs, writable);
  const delimiter = DELIMITERS.get(format);
  return (report: Report, describe: () => string): Promise<void> => {
    const rows =
      delimiter &&
      rowsOf?.(report)
        .map((row) => `${tableRow(row, delimiter)}\n`)
        .join("");
    return writeOutput(file, [rows ?? (flags.json || format ? `${JSON.stringify(report)}\n` : describe())]);
  };
}
