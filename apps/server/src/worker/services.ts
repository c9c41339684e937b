import { Annotator } from "@cuikit/annotator";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { Teacher } from "../teach/teacher.js";
import { Similarity } from "./similarity.js";
import type { WorkerSetup } from "./task.js";

/** What a thread keeps between requests. */
export interface Services {
  readonly kb: KnowledgeBase;
  readonly similarity: Similarity;
  readonly teacher: Teacher;
  /** `explain` overrides the server's setting. */
  annotator(explain?: string): Promise<Annotator>;
}

export async function openServices(setup: WorkerSetup): Promise<Services> {
  const usual = await Annotator.open(setup.annotator);
  const { kb } = usual;
  let other: Promise<Annotator> | undefined;
  return {
    kb,
    similarity: new Similarity(kb),
    teacher: new Teacher(usual, setup.labels),
    async annotator(wanted) {
      const explain = wanted === "true";
      if (wanted === undefined || explain === Boolean(setup.annotator.explain)) return usual;
      other ??= Annotator.open({ ...setup.annotator, kb, explain });
      return other;
    },
  };
}
