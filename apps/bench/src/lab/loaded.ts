/** What each thread opens once and keeps. */
import { isMainThread } from "node:worker_threads";
import { readInstances, termsToEvaluate } from "@cuikit/annotator";
import { type AnalysedText, Space } from "@cuikit/profiles";
import type { Instance } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { openKnowledgeBase } from "@cuikit/umls-core/sqlite";
import { Memo } from "../memo.js";

/** The analyses of a set of up to this many instances are kept. */
const SMALL_SET = 6000;

const memo = new Memo();
const keptTexts = new Set<string>();

/** Hundreds of trials read the same few thousand texts, so each is tokenized and mapped once. */
function keepAnalyses(kb: KnowledgeBase): KnowledgeBase {
  const space = Space.of(kb);
  const analyse = space.analyse.bind(space);
  const kept = new Map<string, AnalysedText>();
  space.analyse = (text) => {
    const analysed = kept.get(text) ?? analyse(text);
    if (keptTexts.has(text)) kept.set(text, analysed);
    return analysed;
  };
  return kb;
}

/** Only the pool's threads keep analyses. Whatever is timed runs on a main thread. */
export const knowledgeBaseAt = (path: string): KnowledgeBase =>
  memo.get(["kb", path], () => (isMainThread ? openKnowledgeBase(path) : keepAnalyses(openKnowledgeBase(path))));

/** Marks texts that will be read many times. */
export function willReread(instances: readonly Instance[]): void {
  for (const { text } of instances) keptTexts.add(text);
}

async function instancesAt(path: string): Promise<Instance[]> {
  const instances = await readInstances([path]);
  if (instances.length <= SMALL_SET) willReread(instances);
  return instances;
}

export function termsAt(path: string, withoutNone = false): Promise<Instance[][]> {
  const instances = memo.get(["instances", path], () => instancesAt(path));
  return memo.get(["terms", path, withoutNone], async () => termsToEvaluate(await instances, { withoutNone }));
}
