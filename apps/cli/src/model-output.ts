import { formatModel, type Model } from "@cuikit/annotator";
import { filesAmong, resultFile } from "./destination.js";
import { writeOutput } from "./output.js";

/** Where `--out` puts a model. It is checked before any learning is done. */
export async function modelPath(out: string, inputs: readonly string[], alsoRead: readonly string[]): Promise<string> {
  const { file } = await resultFile(
    out,
    "cuikit.model",
    [...(await filesAmong(inputs)), ...alsoRead],
    ["jsonl", "json"],
  );
  return file;
}

export const saveModel = (path: string, model: Model): Promise<void> => writeOutput(path, [formatModel(model)]);
