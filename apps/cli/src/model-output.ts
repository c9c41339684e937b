import { formatModel, type Model } from "@cuikit/annotator";
import { filesAmong, resultFile } from "./destination.js";
import { writeOutput } from "./output.js";

/** Where `--out` puts a model. It is checked before any learning is done. */
export const modelPath = async (out: string, inputs: readonly string[], alsoRead: readonly string[]): Promise<string> =>
  resultFile(out, "cuikit.model", [...(await filesAmong(inputs)), ...alsoRead]);

export const saveModel = (path: string, model: Model): Promise<void> => writeOutput(path, [formatModel(model)]);
