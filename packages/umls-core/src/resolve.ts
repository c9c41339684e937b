import { CuikitError } from "@cuikit/text";
import { canonicalCode, cuiInCode } from "./codes.js";
import type { Concept, KnowledgeBase } from "./knowledge-base.js";

export interface Resolution {
  /** The likeliest of `concepts`. */
  readonly concept: Concept;
  /** Every concept that fits: a term may be ambiguous, and a retired id may have been split. */
  readonly concepts: readonly Concept[];
  readonly by: "id" | "successor" | "term" | "code";
  /** For the user, where a retired id was followed. */
  readonly note?: string;
}

function resolution(concepts: readonly Concept[], by: Resolution["by"]): Resolution | undefined {
  return concepts.length > 0 ? { concept: concepts[0], concepts, by } : undefined;
}

function byId(kb: KnowledgeBase, id: string): Resolution | undefined {
  const concept = kb.concept(id);
  if (concept) return resolution([concept], "id");
  const successors = kb.successors(id);
  if (!successors) return undefined;
  const found = resolution(
    successors.flatMap((successor) => kb.concept(successor) ?? []),
    "successor",
  );
  if (!found) {
    const fate =
      successors.length > 0 ? `the knowledge base lacks its successor ${successors.join(", ")}` : "has no successor";
    throw new CuikitError("RETIRED_CONCEPT", `${id} is retired, and ${fate}.`, {
      fix: "Look the concept up by a term.",
    });
  }
  if (found.concept.codes.includes(canonicalCode(id))) return { ...found, by: "code" };
  return {
    ...found,
    note: `${id} is retired; using ${found.concepts.map((each) => `${each.id} (${each.name})`).join(", ")}.`,
  };
}

/**
 * What an id, a source code or a term stands for, or `undefined` where nothing does.
 *
 * @throws `RETIRED_CONCEPT` for an id that was deleted.
 */
export function findConcept(kb: KnowledgeBase, idOrCodeOrTerm: string): Resolution | undefined {
  const text = idOrCodeOrTerm.trim();
  const cui = cuiInCode(canonicalCode(text.toUpperCase()));
  return (
    byId(kb, text) ??
    (cui === undefined ? undefined : byId(kb, cui)) ??
    resolution(kb.findByTerm(text), "term") ??
    resolution(kb.findByCode(text), "code")
  );
}

/** {@link findConcept}, but it throws `UNKNOWN_CONCEPT` where nothing fits. */
export function resolveConcept(kb: KnowledgeBase, idOrCodeOrTerm: string): Resolution {
  const found = findConcept(kb, idOrCodeOrTerm);
  if (found) return found;
  const problem = `The knowledge base has no concept with the id, code or term "${idOrCodeOrTerm}".`;
  throw new CuikitError("UNKNOWN_CONCEPT", problem, { fix: "Check the spelling, or use a larger knowledge base." });
}

/** The concept with this id or, where the id was merged away, its first successor. */
export function currentConcept(kb: KnowledgeBase, id: string): Concept | undefined {
  const own = kb.concept(id);
  if (own) return own;
  const successor = kb.successors(id)?.[0];
  return successor === undefined ? undefined : kb.concept(successor);
}
