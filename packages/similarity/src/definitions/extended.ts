/** A concept's extended definition: its own text and that of the concepts around it. */
import { CuikitError } from "@cuikit/text";
import type { ConceptId, KnowledgeBase, Relation } from "@cuikit/umls-core";

export interface DefinitionOptions {
  /**
   * The parts of the text: `CUI` (the concept's own definitions), `TERM` (its terms), `ST` (the definitions of its
   * semantic types), or a relation such as `PAR`, `CHD`, `SIB` or `RO` (the definitions of those concepts).
   */
  definitions?: readonly string[];
  /** Only definitions from these vocabularies. */
  definitionSources?: readonly string[];
  /** Only related concepts with one of these RELA values. */
  definitionAttributes?: readonly string[];
}

export const DEFINITION_PARTS: readonly string[] = "CUI TERM ST PAR CHD SIB SY RB RN RO RL RQ".split(" ");

function partNamed(name: string): string {
  const part = name.toUpperCase().replace(/^SYN$/, "SY");
  if (DEFINITION_PARTS.includes(part)) return part;
  const fix = `Use ${DEFINITION_PARTS.join(", ")}.`;
  throw new CuikitError("BAD_OPTION", `"${name}" is no part of a definition.`, { fix });
}

/** The texts of a concept by its id, along the relations that `follows` allows. No concept gives its definitions twice. */
export function extendedDefinitions(
  kb: KnowledgeBase,
  defaultParts: readonly string[],
  { definitions = defaultParts, definitionSources: sources, definitionAttributes: attributes }: DefinitionOptions,
  follows: (relation: Relation) => boolean = () => true,
): (id: ConceptId) => string[] {
  const parts = new Set(definitions.map(partNamed));
  const types = [...parts].filter((part) => !["CUI", "TERM", "ST"].includes(part));
  const typeDefinitions = new Map(parts.has("ST") ? kb.semanticTypes().map((type) => [type.id, type.definition]) : []);
  const texts = (items: readonly { text: string; source: string }[]): string[] =>
    items.filter(({ source }) => sources?.includes(source) ?? true).map(({ text }) => text);
  const related = (id: ConceptId, ...wanted: string[]): ConceptId[] =>
    wanted.length === 0
      ? []
      : kb
          .relations(id, { types: wanted, attributes })
          .filter(follows)
          .map(({ concept }) => concept);
  return (id) => {
    // Most vocabularies list no siblings, so they are taken from the parents as well.
    const siblings = parts.has("SIB") ? related(id, "PAR").flatMap((parent) => related(parent, "CHD")) : [];
    const others = new Set([...related(id, ...types), ...siblings].filter((other) => other !== id));
    return [
      ...(parts.has("CUI") ? texts(kb.definitions(id)) : []),
      ...(parts.has("TERM") ? new Set(texts(kb.terms(id))) : []),
      ...(kb.concept(id)?.semanticTypes ?? []).flatMap((type) => typeDefinitions.get(type) ?? []),
      ...[...others].flatMap((other) => texts(kb.definitions(other))),
    ];
  };
}
