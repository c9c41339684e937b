/** Each feature as a user of the library would call it, from a file to a result in memory. */
import { clusterTerms } from "@cuikit/acui/cluster";
import {
  Adapter,
  Annotator,
  createMethod,
  evaluateInstances,
  measureFor,
  readDocuments,
  readInstances,
  streamInstances,
  trainOnInstances,
} from "@cuikit/annotator";
import { documentToJson } from "@cuikit/formats";
import { readRows } from "../data/tables.js";
import { knowledgeBaseAt } from "../lab/loaded.js";

export interface Use {
  readonly kb: string;
  readonly path: string;
  /** The method or the measure. */
  readonly name: string;
}

const USES = {
  async annotate({ kb, path }: Use) {
    const annotator = await Annotator.open({ kb });
    for await (const batch of readDocuments(path)) annotator.annotateAll(batch);
  },
  async convert({ path }: Use) {
    for await (const batch of readDocuments(path)) for (const document of batch) documentToJson(document);
  },
  async disambiguate({ kb, path, name }: Use) {
    const method = await createMethod(knowledgeBaseAt(kb), { method: name });
    for await (const batch of streamInstances(path)) for (const instance of batch) method.disambiguate(instance);
  },
  async train({ kb, path, name }: Use) {
    await trainOnInstances(knowledgeBaseAt(kb), await readInstances([path]), { method: name });
  },
  async adapt({ kb, path }: Use) {
    const adapter = new Adapter(await Annotator.open({ kb }));
    await adapter.addFiles([path]);
    await adapter.model();
  },
  async evaluate({ kb, path, name }: Use) {
    evaluateInstances(await createMethod(knowledgeBaseAt(kb), { method: name }), await readInstances([path]));
  },
  async cluster({ path }: Use) {
    clusterTerms(await readInstances([path]));
  },
  async similarity({ kb, path, name }: Use) {
    const measure = measureFor(knowledgeBaseAt(kb), name);
    for (const row of await readRows(path, ["a", "b"])) measure.score(row.get("a") ?? "", row.get("b") ?? "");
  },
};

export type Feature = keyof typeof USES;

export async function useFeature(feature: Feature, use: Use): Promise<object> {
  await USES[feature](use);
  return {};
}
