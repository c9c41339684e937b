import { CuikitError } from "@cuikit/text";
import { findConcept, type KnowledgeBase, type Resolution } from "@cuikit/umls-core";

/** One meaning of an input. A term that only a dictionary file knows has no concept. */
export interface Sense {
  readonly id?: string;
  /** The term as given, or the name of a concept that was given by its id. */
  readonly term: string;
  /** Whether it was given by its id. */
  readonly byId: boolean;
}

/** The meanings of a term, CUI or code within the sources, in order of id. */
export function sensesOf(
  kb: KnowledgeBase,
  input: string,
  sources: readonly string[] | undefined,
  onNote?: (note: string) => void,
): Sense[] {
  let found: Resolution | undefined;
  try {
    found = findConcept(kb, input);
  } catch (error) {
    if (!(error instanceof CuikitError) || error.code !== "RETIRED_CONCEPT") throw error;
    onNote?.(error.problem);
  }
  if (found === undefined) return [];
  if (found.note) onNote?.(found.note);
  const byId = found.by !== "term";
  const isInput = (text: string): boolean => text.trim().localeCompare(input, "en", { sensitivity: "base" }) === 0;
  const isInSources = (id: string): boolean =>
    !sources || kb.terms(id).some(({ text, source }) => sources.includes(source) && (byId || isInput(text)));
  return found.concepts
    .filter(({ id }) => isInSources(id))
    .map(({ id, name }) => ({ id, term: byId ? name : input, byId }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Two senses as the package prints them: `CUI(term)` where both came as ids, and otherwise `term(CUI)`. */
export function labelPair(a: Sense, b: Sense): string {
  const label = ({ id, term }: Sense): string => {
    if (id === undefined) return term;
    return a.byId && b.byId ? `${id}(${term})` : `${term}(${id})`;
  };
  return `${label(a)}<>${label(b)}`;
}
