import type { ConceptEntry } from "../knowledge-base.js";
import type { VocabularyFilter } from "../readers/rrf.js";
import type { VocabularyRecord, VocabularySource } from "../records.js";
import type { FileStore } from "./file-store.js";
import { openParts } from "./open.js";

const BATCH = 4096;

const isMeshCode = (code: string): boolean => code.startsWith("MSH:");

function addConcept(store: FileStore, entry: ConceptEntry, records: VocabularyRecord[]): void {
  const { id, index } = entry;
  for (const term of entry.terms) records.push({ kind: "term", id, ...term });
  for (const definition of entry.definitions) records.push({ kind: "definition", id, ...definition });
  for (const code of store.codes(index)) records.push({ kind: "code", id, ...code });
  for (const treeNumber of entry.codes.some(isMeshCode) ? store.treeNumbers(index) : [])
    records.push({ kind: "treeNumber", id, treeNumber });
  // The source that names the concept stands in for the one that typed it, which is not stored.
  for (const type of entry.semanticTypes)
    records.push({ kind: "semanticType", id, type, source: entry.terms[0].source });
  for (const group of entry.semanticGroups) records.push({ kind: "semanticGroup", id, group });
}

function* relationBatches(store: FileStore, ids: readonly string[]): Generator<VocabularyRecord[]> {
  const labels = store.labels();
  let records: VocabularyRecord[] = [];
  for (const type of new Set(labels.flatMap((label) => label.type ?? []))) {
    const links = store.links(type);
    for (let number = 0; links && number < store.size; number++) {
      for (let at = links.offsets[number]; at < links.offsets[number + 1]; at++) {
        const { source, attribute } = labels[links.labels[at]];
        records.push({ kind: "relation", id: ids[number], concept: ids[links.targets[at]], type, attribute, source });
      }
      if (records.length < BATCH) continue;
      yield records;
      records = [];
    }
  }
  yield records;
}

function* batchesOf(store: FileStore): Generator<VocabularyRecord[]> {
  yield store.summary().sources.map((source) => ({ kind: "source", ...source }));
  yield store.semanticTypes().map((type) => ({ kind: "networkType", ...type }));
  yield store.semanticRelations().map((relation) => ({ kind: "networkRelation", ...relation }));
  const ids: string[] = [];
  const records: VocabularyRecord[] = [];
  for (const entry of store.entries()) {
    ids.push(entry.id);
    addConcept(store, entry, records);
    if (records.length >= BATCH) yield records.splice(0);
  }
  yield records;
  yield* relationBatches(store, ids);
  for (const page of store.retirements()) {
    yield page.flatMap(([id, successors]) =>
      (successors.length > 0 ? successors : [undefined]).map((successor) => ({
        kind: "retired" as const,
        id,
        successor,
      })),
    );
  }
}

/**
 * A knowledge base file as a source, to merge with others. Its indexes and attachments are not part of it.
 * With `sources`, only their terms, definitions and relations are read.
 */
export function knowledgeBaseSource(
  path: string,
  { sources = [] }: Pick<VocabularyFilter, "sources"> = {},
): VocabularySource {
  const wanted = new Set(sources.map((source) => source.toUpperCase()));
  const isWanted = (record: VocabularyRecord): boolean =>
    record.kind === "semanticType" || !("source" in record) || wanted.has(record.source.toUpperCase());
  return {
    name: path,
    *records() {
      const { store, queries } = openParts(path);
      try {
        for (const batch of batchesOf(store)) yield wanted.size > 0 ? batch.filter(isWanted) : batch;
      } finally {
        queries.database.close();
      }
    },
  };
}
