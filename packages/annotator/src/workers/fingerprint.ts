import { createHash } from "node:crypto";
import type { KnowledgeBase } from "@cuikit/umls-core";

const withMapsAsLists = (_: string, value: unknown): unknown => (value instanceof Map ? [...value] : value);

/** A digest of a knowledge base's vocabulary and corpus, and of the settings that it is used with. */
export function fingerprintOf(kb: KnowledgeBase, settings: unknown): string {
  const { fingerprint, attachments } = kb.info();
  const hash = createHash("sha256").update(JSON.stringify([fingerprint, settings], withMapsAsLists));
  for (const { name } of attachments) {
    for (const array of Object.values(kb.attachment(name)?.arrays ?? {})) hash.update(array);
  }
  return hash.digest("hex");
}
