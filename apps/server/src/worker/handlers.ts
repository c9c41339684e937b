import { decisionWriter, documentFromRecord, documentToJson, instanceFromRecord } from "@cuikit/formats";
import { documentIn, instanceIn, labelIn, pairIn, searchParameters, termIn } from "../api/requests.js";
import type { RouteName } from "../api/routes.js";
import { conceptRecord, infoRecord } from "./concepts.js";
import { answerEach, bodyOf, documentsOf } from "./input.js";
import { searchConcepts } from "./search.js";
import type { Services } from "./services.js";
import type { Task } from "./task.js";

type Handler = (services: Services, task: Task) => string | Promise<string>;

const json = (value: unknown): string => JSON.stringify(value);

/** The text of each route's answer. */
export const HANDLERS: Record<RouteName, Handler> = {
  async annotate(services, task) {
    const annotator = await services.annotator(task.parameters.explain);
    const linkOnly = task.parameters.linkOnly === "true";
    return answerEach(
      task,
      documentIn,
      documentFromRecord,
      (document) => documentToJson(linkOnly ? annotator.link(document) : annotator.annotate(document)),
      linkOnly ? undefined : (documents) => annotator.annotateAll(documents).map(documentToJson),
    );
  },
  async disambiguate(services, task) {
    const annotator = await services.annotator(task.parameters.explain);
    return answerEach(task, instanceIn, instanceFromRecord, (instance) =>
      decisionWriter()
        .write({ instance, decision: annotator.disambiguate(instance) })
        .trimEnd(),
    );
  },
  similarity({ similarity }, task) {
    const explain = task.parameters.explain === "true";
    return answerEach(
      task,
      pairIn,
      (pair) => pair,
      (pair, { inBatch }) => json(similarity.score(pair, { explain, lenient: inBatch })),
    );
  },
  search({ kb }, { parameters }) {
    const { q, limit } = searchParameters.parse(parameters);
    return json(searchConcepts(kb, q, limit));
  },
  concept: ({ kb }, { parameters }) => json(conceptRecord(kb, parameters.id)),
  info: ({ kb }) => json(infoRecord(kb)),
  read: async (_, task) => json(await documentsOf(task)),
  teachTerms: ({ teacher }) => json(teacher.terms()),
  teachDocuments: async ({ teacher }, task) => json(teacher.add(await documentsOf(task))),
  teachNext: async ({ teacher }, task) => json(await teacher.next(bodyOf(task, termIn).term)),
  teachLabel: async ({ teacher }, task) => json(await teacher.label(bodyOf(task, labelIn))),
  teachUndo: async ({ teacher }, task) => json(await teacher.undo(bodyOf(task, termIn).term)),
  teachInstances: ({ teacher }) => teacher.exportInstances(),
  teachModel: ({ teacher }) => teacher.exportModel(),
};
