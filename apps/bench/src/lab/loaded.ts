/** What each thread opens once and keeps. */
import { readInstances, termsToEvaluate } from "@cuikit/annotator";
import type { Instance } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { openKnowledgeBase } from "@cuikit/umls-core/sqlite";
import { Memo } from "../memo.js";

const memo = new Memo();

export const knowledgeBaseAt = (path: string): KnowledgeBase => memo.get(["kb", path], () => openKnowledgeBase(path));

export function termsAt(path: string, withoutNone = false): Promise<Instance[][]> {
  const instances = memo.get(["instances", path], () => readInstances([path]));
  return memo.get(["terms", path, withoutNone], async () => termsToEvaluate(await instances, { withoutNone }));
}
