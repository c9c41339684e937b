/** What a run leaves in results.json. The report and the docs are made from this alone. */
import { readFile } from "node:fs/promises";
import { CuikitError } from "@cuikit/text";
import { fileError } from "@cuikit/text/io";

export const RESULTS_VERSION = 1;

export type Cell = string | number | null;

/** Columns are given by name. `compare` draws each row's figure with its interval, beside the published one. */
export type Chart =
  | { readonly kind: "compare" | "bars"; readonly label: string; readonly value: string }
  | { readonly kind: "lines" | "scatter"; readonly x: string; readonly y: readonly string[]; readonly axis: string };

export interface Table {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  /** Why there are no rows: the data set or peer that is missing, or the error. */
  readonly notRun?: string;
  readonly failed?: boolean;
  /** A long table, which the report folds and the docs leave out. */
  readonly detail?: boolean;
  /** `digits` are for display: cells are not rounded. */
  readonly columns: readonly { readonly name: string; readonly digits?: number }[];
  readonly rows: readonly (readonly Cell[])[];
  readonly chart?: Chart;
  /** The figures that targets are judged by. */
  readonly figures?: Readonly<Record<string, number>>;
}

export interface Provenance {
  readonly command: string;
  readonly date: string;
  readonly seed: number;
  readonly hardware: string;
  /** The machine's load average over the minute before the run. */
  readonly load: number;
  readonly versions: Readonly<Record<string, string>>;
  /** The SHA-256 of each data set that the run read. */
  readonly checksums: Readonly<Record<string, string>>;
}

export interface SuiteResult {
  readonly name: string;
  readonly title: string;
  readonly note?: string;
  readonly seconds: number;
  readonly run: Provenance;
  readonly tables: readonly Table[];
}

export interface Results {
  readonly version: number;
  /** Whether the data were the bundled, model-labelled set. */
  readonly demonstration: boolean;
  readonly targets: Table;
  readonly suites: readonly SuiteResult[];
}

function parse(text: string): Partial<Results> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readResults(file: string): Promise<Results> {
  const text = await readFile(file, "utf8").catch((error) => Promise.reject(fileError(error, file)));
  const results = parse(text);
  if (results?.version === RESULTS_VERSION && Array.isArray(results.suites)) return results as Results;
  const fix = "Move it away, or choose another folder.";
  throw new CuikitError("BAD_FORMAT", "These are not results that this release can read.", { file, fix });
}
