/** A knowledge base on its way to a worker thread. */
import { Space } from "@cuikit/profiles";
import { CuikitError } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type KnowledgeBaseFile, openKnowledgeBase, type SharedArrays } from "@cuikit/umls-core/sqlite";

/** A file with its indexes in shared memory, or the starter vocabulary. It survives a structured clone. */
export type SharedKnowledgeBase =
  { readonly origin: "file"; readonly path: string; readonly shared: SharedArrays } | { readonly origin: "starter" };

const isFile = (kb: KnowledgeBase): kb is KnowledgeBaseFile => "shared" in kb;

/** It first loads the indexes that choosing senses needs, since each worker would otherwise load a copy. */
export function shareKnowledgeBase(kb: KnowledgeBase): SharedKnowledgeBase {
  if (isFile(kb)) {
    const space = Space.of(kb);
    void [space.index, space.wordVectors, space.corpusProfiles];
    return { origin: "file", path: kb.path, shared: kb.shared() };
  }
  if (kb.info().sources.every(({ name }) => name === "STARTER")) return { origin: "starter" };
  throw new CuikitError("BAD_OPTION", "A knowledge base that is only in memory cannot be shared with workers.", {
    fix: "Write it to a file with `buildKnowledgeBase`, and open that.",
  });
}

export async function openSharedKnowledgeBase(kb: SharedKnowledgeBase): Promise<KnowledgeBase> {
  if (kb.origin === "file") return openKnowledgeBase(kb.path, kb);
  return (await import("@cuikit/umls-core/starter")).starterKnowledgeBase();
}
