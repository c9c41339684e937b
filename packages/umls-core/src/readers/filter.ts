import { Vocabulary } from "@cuikit/vectors";
import type { RecordBatches, VocabularyRecord } from "../records.js";
import { expandSemanticTypes, findSemanticGroup, findSemanticType } from "../semantic-types.js";
import type { VocabularyFilter } from "./rrf.js";

/** A test for the ids to keep: those with a wanted type, or with no type and a group that has one, or with neither. */
async function idsOfTypes(batches: RecordBatches, typesOrGroups: readonly string[]): Promise<(id: string) => boolean> {
  const types = expandSemanticTypes(typesOrGroups);
  const groups = new Set(
    typesOrGroups.map((text) => findSemanticGroup(text)?.abbreviation ?? findSemanticType(text)?.group),
  );
  const [typed, wantedType, grouped, wantedGroup] = [0, 1, 2, 3].map(() => new Vocabulary());
  for await (const batch of batches) {
    for (const record of batch) {
      if (record.kind === "semanticType") (types.has(record.type) ? wantedType : typed).add(record.id);
      if (record.kind === "semanticGroup") (groups.has(record.group) ? wantedGroup : grouped).add(record.id);
    }
  }
  return (id) =>
    wantedType.idOf(id) >= 0 || (typed.idOf(id) < 0 && (wantedGroup.idOf(id) >= 0 || grouped.idOf(id) < 0));
}

/**
 * The records of the concepts that pass a filter by semantic type.
 *
 * @param read - Reads the vocabulary afresh. A concept's type may follow its terms, so it takes two passes.
 */
export async function* ofSemanticTypes(
  read: (pass: 1 | 2) => RecordBatches,
  { semanticTypes = [] }: VocabularyFilter,
): AsyncGenerator<readonly VocabularyRecord[]> {
  if (semanticTypes.length === 0) return yield* read(2);
  const keeps = await idsOfTypes(read(1), semanticTypes);
  const isKept = (record: VocabularyRecord): boolean =>
    !("id" in record) ||
    record.kind === "networkType" ||
    (keeps(record.id) && (record.kind !== "relation" || keeps(record.concept)));
  for await (const batch of read(2)) yield batch.filter(isKept);
}
