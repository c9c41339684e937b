import { CuikitError, suggestChoice } from "@cuikit/text";
import {
  type Concept,
  findSemanticGroup,
  findSemanticType,
  type KnowledgeBase,
  SEMANTIC_GROUPS,
} from "@cuikit/umls-core";

/** Each list that is given and not empty narrows the concepts to those that have one of its members. */
export interface ConceptFilter {
  /** By id, abbreviation or name: `T047`, `dsyn` or `Disease or Syndrome`. */
  readonly semanticTypes?: readonly string[];
  /** By abbreviation or name: `DISO` or `Disorders`. */
  readonly semanticGroups?: readonly string[];
  /** By abbreviation, as `MSH`. */
  readonly sources?: readonly string[];
}

type Test = (concept: Concept) => boolean;

function chosen(
  what: string,
  given: readonly string[],
  find: (name: string) => string | undefined,
  valid: readonly string[],
): Set<string> {
  if (!Array.isArray(given))
    throw new CuikitError("BAD_OPTION", `The ${what}s are not a list.`, { fix: "Give an array." });
  return new Set(
    given.map((name) => {
      const value = find(name.trim());
      if (value !== undefined) return value;
      throw new CuikitError("BAD_OPTION", `The ${what} "${name}" is unknown.`, {
        fix: suggestChoice(name, valid),
      });
    }),
  );
}

function typeTest(kb: KnowledgeBase, names: readonly string[]): Test {
  const known = kb.semanticTypes();
  const find = (name: string) =>
    (findSemanticType(name) ?? known.find(({ id, abbreviation }) => id === name.toUpperCase() || abbreviation === name))
      ?.id;
  const valid = known.map(({ id, abbreviation }) => `${id} (${abbreviation})`);
  const types = chosen("semantic type", names, find, valid);
  return (concept) => concept.semanticTypes.some((type) => types.has(type));
}

function groupTest(names: readonly string[]): Test {
  const valid = SEMANTIC_GROUPS.map(({ abbreviation }) => abbreviation);
  const groups = chosen("semantic group", names, (name) => findSemanticGroup(name)?.abbreviation, valid);
  return (concept) => concept.semanticGroups.some((group) => groups.has(group));
}

function sourceTest(kb: KnowledgeBase, names: readonly string[]): Test {
  const valid = kb.info().sources.map(({ name }) => name);
  const find = (name: string) => valid.find((source) => source.toLowerCase() === name.toLowerCase());
  const sources = chosen("source", names, find, valid);
  return ({ id }) => kb.terms(id).some(({ source }) => sources.has(source));
}

const UNTESTED = 0;
const PASSES = 1;
const FAILS = 2;

/** A test of a concept's index, or `undefined` where the filter lets everything through. */
export function conceptTest(kb: KnowledgeBase, filter: ConceptFilter): ((concept: number) => boolean) | undefined {
  const tests: Test[] = [];
  if (filter.semanticTypes?.length) tests.push(typeTest(kb, filter.semanticTypes));
  if (filter.semanticGroups?.length) tests.push(groupTest(filter.semanticGroups));
  if (filter.sources?.length) tests.push(sourceTest(kb, filter.sources));
  if (tests.length === 0) return undefined;
  const verdicts = new Uint8Array(kb.size);
  return (index) => {
    if (verdicts[index] === UNTESTED)
      verdicts[index] = tests.every((test) => test(kb.conceptAt(index))) ? PASSES : FAILS;
    return verdicts[index] === PASSES;
  };
}
