// The entry of the command's worker threads. A pool picks one of the exports by its `name` option.
import { Annotator, type AnnotatorOptions, openCorpusScanner, termLearner } from "@cuikit/annotator";
import { ambiguityFinder } from "./jobs/adapt.js";
import { linkPredictor, openTermDecider } from "./jobs/evaluate.js";
import { handler } from "./jobs/handler.js";
import { documentsWriter, type WriteSettings } from "./jobs/write-task.js";

export const annotate = handler(
  async ({ annotator, settings }: { annotator: AnnotatorOptions; settings: WriteSettings }) =>
    documentsWriter(await Annotator.open(annotator), settings),
  ({ bytes }) => bytes.buffer,
);

export const findAmbiguities = handler(async (options: AnnotatorOptions) =>
  ambiguityFinder(await Annotator.open(options)),
);

export const learnTerm = handler(async (options: AnnotatorOptions) => termLearner((await Annotator.open(options)).kb));

export const decideTerm = handler(openTermDecider);

export const predictLinks = handler(
  async ({ annotator, linkOnly }: { annotator: AnnotatorOptions; linkOnly?: boolean }) =>
    linkPredictor(await Annotator.open(annotator), linkOnly),
);

export const scanCorpus = handler(async (matcher: Parameters<typeof openCorpusScanner>[0]) =>
  openCorpusScanner(matcher),
);

/** The server's code is loaded only by the server's threads. */
export const serveTask: typeof import("@cuikit/server/worker").serveTask = async (task) =>
  (await import("@cuikit/server/worker")).serveTask(task);
