import { stat } from "node:fs/promises";
import { join } from "node:path";
import { formatModel, type Model } from "@cuikit/annotator";
import { filesAmong, refuseOverwritingInput, writeOutput } from "./output.js";

/** Where `--out` puts a model: in a folder it is `cuikit.model`. It is checked before any learning is done. */
export async function modelPath(out: string, inputs: readonly string[], alsoRead: readonly string[]): Promise<string> {
  const isFolder = /[/\\]$/.test(out) || (await stat(out).catch(() => undefined))?.isDirectory();
  const path = isFolder ? join(out, "cuikit.model") : out;
  await refuseOverwritingInput(path, [...(await filesAmong(inputs)), ...alsoRead]);
  return path;
}

export const saveModel = (path: string, model: Model): Promise<void> => writeOutput(path, [formatModel(model)]);
