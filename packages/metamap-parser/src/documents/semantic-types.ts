import { findSemanticType, SEMANTIC_TYPES } from "@cuikit/umls-core";

/** Most concepts have one type, so their mentions share these arrays. */
const SINGLE = new Map<string, readonly string[]>(
  SEMANTIC_TYPES.flatMap(({ id, abbreviation, name }) => [abbreviation, name].map((key) => [key, Object.freeze([id])])),
);

const idOf = (type: string): string => SINGLE.get(type)?.[0] ?? findSemanticType(type)?.id ?? type;

/** The ids of types given by abbreviation or name. One that the Semantic Network lacks stays as printed. */
export function semanticTypeIds(types: readonly string[]): readonly string[] {
  return (types.length === 1 && SINGLE.get(types[0])) || types.map(idOf);
}
