// The output of a command whose result is one report, as tables or as JSON.
import { resultFile } from "./destination.js";
import { writeOutput } from "./output.js";

export interface ReportFlags {
  json?: boolean;
  out?: string;
}

/** Checks `--out` now, and gives the function that writes there. A name that ends in `.json` asks for JSON. */
export async function reportWriter(flags: ReportFlags, name: string, inputs: readonly (string | undefined)[]) {
  const json = flags.json || /\.json(?:\.gz)?$/i.test(flags.out ?? "");
  const out = await resultFile(flags.out, `${name}.${json ? "json" : "txt"}`, inputs);
  return (report: object, describe: () => string): Promise<void> =>
    writeOutput(out, [json ? `${JSON.stringify(report)}\n` : describe()]);
}
