import { CuikitError } from "@cuikit/text";
import type { Concept, KnowledgeBase } from "@cuikit/umls-core";

/** Each list that is given and not empty narrows the concepts to those that have one of its members. */
export interface ConceptFilter {
  /** By id, abbreviation or name: `T047`, `dsyn` or `Disease or Syndrome`. */
  readonly semanticTypes?: readonly string[];
  /** By abbreviation, as `DISO`. */
  readonly semanticGroups?: readonly string[];
  /** By abbreviation, as `MSH`. */
  readonly sources?: readonly string[];
}

/** The chosen values. `choices` holds each value followed by its other names. */
function chosen(what: string, given: readonly string[], choices: readonly (readonly string[])[]): Set<string> {
  const values = new Map(choices.flatMap((names) => names.map((name) => [name.toLowerCase(), names[0]] as const)));
  return new Set(
    given.map((name) => {
      const value = values.get(name.trim().toLowerCase());
      if (value !== undefined) return value;
      const valid = choices.map(([first, second]) => (second === undefined ? first : `${first} (${second})`));
      const fix = valid.length > 0 ? `Use one of: ${valid.join(", ")}.` : "The knowledge base has none.";
      throw new CuikitError("BAD_OPTION", `The ${what} "${name}" is unknown.`, { fix });
    }),
  );
}

/** A test of a concept's index, or `undefined` where the filter lets everything through. */
export function conceptTest(
  kb: KnowledgeBase,
  knownSources: readonly string[],
  { semanticTypes = [], semanticGroups = [], sources = [] }: ConceptFilter,
): ((concept: number) => boolean) | undefined {
  const tests: ((concept: Concept) => boolean)[] = [];
  if (semanticTypes.length > 0) {
    const choices = kb.semanticTypes().map(({ id, abbreviation, name }) => [id, abbreviation, name]);
    const types = chosen("semantic type", semanticTypes, choices);
    tests.push((concept) => concept.semanticTypes.some((type) => types.has(type)));
  }
  if (semanticGroups.length > 0) {
    const known = [...new Set(kb.semanticTypes().flatMap(({ group }) => group ?? []))].sort();
    const groups = chosen("semantic group", semanticGroups, known.map((group) => [group]));
    tests.push((concept) => concept.semanticGroups.some((group) => groups.has(group)));
  }
  if (sources.length > 0) {
    const wanted = chosen("source", sources, knownSources.map((source) => [source]));
    tests.push(
      ({ id, codes }) =>
        codes.some((code) => wanted.has(code.slice(0, code.indexOf(":")))) ||
        kb.terms(id).some(({ source }) => wanted.has(source)),
    );
  }
  if (tests.length === 0) return undefined;
  return (index) => tests.every((test) => test(kb.conceptAt(index)));
}
