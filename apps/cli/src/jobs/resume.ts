import { resolve, sep } from "node:path";
import type { InputFile } from "@cuikit/annotator";
import manifest from "../../package.json" with { type: "json" };
import type { DocumentRun } from "../documents.js";
import { counted, note } from "../output.js";
import type { Output } from "../record-output.js";
import { Journal } from "./journal.js";
import type { WriteSettings } from "./write-task.js";

/** Leaves out an earlier run's outputs, where their folder lies within one of the input folders. */
export function withoutOutputs(files: readonly InputFile[], folder: string): InputFile[] {
  const within = resolve(folder) + sep;
  return files.filter(({ path, name, found }) => {
    const whole = resolve(path);
    return !(found && whole.startsWith(within) && within.length > whole.length - name.length);
  });
}

/** The folder's journal, and the outputs still to write. Records skipped in the finished ones are reported again. */
export async function resume(folder: string, planned: readonly Output[], settings: WriteSettings, run: DocumentRun) {
  const { flags, job, bar, skip } = run;
  const { from, encoding, idColumn, textColumn } = flags;
  const all = [manifest.version, job.annotator?.fingerprint(), settings, { from, encoding, idColumn, textColumn }];
  const targets = planned.flatMap(({ target }) => target ?? []);
  const journal = await Journal.open(folder, JSON.stringify(all), targets);
  const outputs: Output[] = [];
  for (const [done, output] of planned.entries()) {
    bar.update({ label: "checking", done, total: planned.length, unit: "files" });
    const entry = await journal.finished(targets[done], output.sources[0]);
    if (entry) for (const fault of entry.skipped) skip(fault);
    else outputs.push(output);
  }
  bar.clear();
  if (outputs.length < planned.length) note(`Kept ${counted(planned.length - outputs.length, "finished file")}.`);
  return { journal, outputs };
}
