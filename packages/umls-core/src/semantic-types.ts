import { CuikitError, suggestChoice } from "@cuikit/text";
import type { SemanticGroup, SemanticType } from "./knowledge-base.js";
import { SEMANTIC_GROUPS, SEMANTIC_TYPES } from "./semantic-type-list.js";

const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^a-z0-9]/g, "");

function byEveryName<T>(items: readonly T[], names: (item: T) => string[]): ReadonlyMap<string, T> {
  return new Map(items.flatMap((item) => names(item).map((name) => [keyOf(name), item] as const)));
}

const TYPES = byEveryName(SEMANTIC_TYPES, (type) => [type.id, type.abbreviation, type.name]);
const GROUPS = byEveryName(SEMANTIC_GROUPS, (group) => [group.abbreviation, group.name]);

/** The type given as `T047`, `dsyn` or `Disease or Syndrome`, in any letter case. */
export function findSemanticType(text: string): SemanticType | undefined {
  return TYPES.get(keyOf(text));
}

/** The group given as `DISO` or `Disorders`, in any letter case. */
export function findSemanticGroup(text: string): SemanticGroup | undefined {
  return GROUPS.get(keyOf(text));
}

/** The id of a type. A well-formed id that is not on the built-in list passes, since networks differ. */
export function semanticTypeId(text: string): string | undefined {
  return findSemanticType(text)?.id ?? (/^T\d{3}$/i.test(text) ? text.toUpperCase() : undefined);
}

/** {@link findSemanticType}, but an unknown type is an error. */
export function resolveSemanticType(text: string): SemanticType {
  const type = findSemanticType(text);
  if (type) return type;
  const fix = 'Give it as T047, dsyn or "Disease or Syndrome".';
  throw new CuikitError("BAD_OPTION", `The semantic type "${text}" is unknown.`, { fix });
}

/** {@link findSemanticGroup}, but an unknown group is an error. */
export function resolveSemanticGroup(text: string): SemanticGroup {
  const group = findSemanticGroup(text);
  if (group) return group;
  const fix = suggestChoice(
    text,
    SEMANTIC_GROUPS.map(({ abbreviation }) => abbreviation),
  );
  throw new CuikitError("BAD_OPTION", `The semantic group "${text}" is unknown.`, { fix });
}

/** The ids of the given types, where a group stands for all of its types. */
export function expandSemanticTypes(typesOrGroups: readonly string[]): Set<string> {
  return new Set(
    typesOrGroups.flatMap((text) => {
      const group = findSemanticGroup(text)?.abbreviation;
      if (group) return SEMANTIC_TYPES.filter((type) => type.group === group).map(({ id }) => id);
      return semanticTypeId(text) ?? resolveSemanticType(text).id;
    }),
  );
}
