import { closeSync, openSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { CuikitError } from "@cuikit/text";
import { writeAtomically } from "@cuikit/text/io";
import { isStream } from "../output.js";
import type { Fault } from "./fault.js";

const lineOf = ({ file, line, document, code, problem, fix }: Fault): string =>
  `${JSON.stringify({ error: code, file, line, document, problem, fix })}\n`;

/**
 * Runs a job that lists its skipped records in the file `path`, a line of JSON for each. On standard output (`-`),
 * each line comes before the results of any later record.
 */
export async function withRejects(
  { rejects: path, out }: { rejects?: string; out?: string },
  job: (list: (fault: Fault) => void) => Promise<void>,
): Promise<void> {
  if (path === undefined) return job(() => {});
  if (path === "-") return job((fault) => process.stdout.write(lineOf(fault)));
  if (/\.gz$/i.test(path) || (out !== undefined && resolve(path) === resolve(out))) {
    throw new CuikitError("BAD_OPTION", "The rejects need a plain file of their own.", {
      file: path,
      fix: "Give --rejects a name such as rejects.jsonl.",
    });
  }
  async function listIn(name: string): Promise<void> {
    const file = openSync(name, "a");
    try {
      await job((fault) => writeFileSync(file, lineOf(fault)));
    } finally {
      closeSync(file);
    }
  }
  await ((await isStream(path)) ? listIn(path) : writeAtomically(path, listIn));
}
