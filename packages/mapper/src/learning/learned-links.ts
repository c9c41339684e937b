import { CuikitError } from "@cuikit/text";
import type { ConceptId } from "@cuikit/umls-core";

/** What became of one wording. Counts are of documents, since uses within one are not independent. */
export interface LearnedTerm {
  readonly term: string;
  /** The concepts that it was linked to, with counts. */
  readonly linked: readonly (readonly [ConceptId, number])[];
  /** How often it was not linked. */
  readonly unlinked: number;
  /** Its candidates that are of a kind which the documents label, and so count as refused where it was not linked. */
  readonly refused: readonly ConceptId[];
}

/** What linked documents teach a mapper. It is plain JSON, and holds terms but no running text. */
export interface LearnedLinks {
  readonly version: number;
  readonly terms: readonly LearnedTerm[];
}

export const LEARNED_VERSION = 1;

const isCount = (value: unknown): boolean => typeof value === "number" && value >= 0 && Number.isFinite(value);
const isId = (value: unknown): boolean => typeof value === "string";

function isTerm(value: Partial<LearnedTerm> | null): boolean {
  return (
    isId(value?.term) &&
    isCount(value?.unlinked) &&
    Array.isArray(value?.refused) &&
    value.refused.every(isId) &&
    Array.isArray(value.linked) &&
    value.linked.every((pair) => Array.isArray(pair) && isId(pair[0]) && isCount(pair[1]))
  );
}

/** Learned links come back from files, so their form is checked. */
export function checkLearned({ version, terms }: LearnedLinks): void {
  if (version > LEARNED_VERSION) {
    throw new CuikitError("BAD_MODEL", `The learned links have format version ${version}, from a later release.`, {
      fix: "Upgrade cuikit, or train again.",
    });
  }
  if (version !== LEARNED_VERSION || !Array.isArray(terms) || !terms.every(isTerm)) {
    throw new CuikitError("BAD_MODEL", "The learned links are damaged.", { fix: "Train again." });
  }
}
