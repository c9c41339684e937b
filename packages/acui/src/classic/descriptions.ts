/** The texts that the vocabulary has for a sense. */
import { AnalysedText, type Space } from "@cuikit/profiles";
import { DEFINITION_PARTS, extendedDefinitions } from "@cuikit/similarity";
import { findSemanticType, type KnowledgeBase } from "@cuikit/umls-core";
import type { KnownSense } from "../senses.js";
import { badSetting, listOf } from "../settings.js";

/** Relations of the UMLS that no similarity measure follows. */
const RARE_RELATIONS = ["AQ", "QB", "RU", "XR"];
const PARTS = [...DEFINITION_PARTS, ...RARE_RELATIONS, "PT", "AT"];

/** The parts of a representation in capitals. */
export function partsOf(representation: readonly string[]): string[] {
  const parts = listOf("representation", representation).map((part) => part.toUpperCase().replace(/\s/g, ""));
  if (parts.length === 0) throw badSetting("representation", "one part or more, such as CUI");
  return parts;
}

/** A sense's texts under the given parts. A sense that the knowledge base lacks has only what was given in place. */
export function describer(kb: KnowledgeBase, parts: readonly string[], also = ""): (sense: KnownSense) => string[] {
  if (parts.some((part) => !PARTS.includes(part))) {
    throw badSetting("representation", `a list of these: ${PARTS.join(", ")}${also}`);
  }
  const named = parts.map((part) => (part === "AT" ? "TERM" : part));
  const common = named.filter((part) => DEFINITION_PARTS.includes(part));
  const textsOf = extendedDefinitions(kb, common, {});
  const types = parts.filter((part) => RARE_RELATIONS.includes(part));
  const rare = (id: string): string[] =>
    kb.relations(id, { types }).flatMap(({ concept }) => kb.definitions(concept).map(({ text }) => text));
  const typeDefinition = (id: string) => kb.semanticTypes().find((type) => type.id === id)?.definition ?? [];
  return ({ concept, name, definition, semanticTypes }) => [
    ...(concept ? textsOf(concept.id) : []),
    ...(concept && types.length > 0 ? rare(concept.id) : []),
    ...(definition && named.includes("CUI") ? [definition] : []),
    ...(named.includes("PT") || (!concept && named.includes("TERM")) ? [name] : []),
    ...(!concept && named.includes("ST") ? semanticTypes.flatMap(typeDefinition) : []),
  ];
}

export const termTexts = (kb: KnowledgeBase, { concept, name }: KnownSense): string[] =>
  concept ? kb.terms(concept.id).map(({ text }) => text) : [name];

/** What stands for a sense that has no other text: its terms and the names of its semantic types. */
export const namesOf = (kb: KnowledgeBase, sense: KnownSense): string[] => [
  ...termTexts(kb, sense),
  ...sense.semanticTypes.flatMap((type) => findSemanticType(type)?.name ?? []),
];

/** The distinct stems of some texts, as features of the space. */
export function stemsOf(space: Space, texts: readonly string[]): number[] {
  const { stems, tokens } = new AnalysedText(space, texts.join("\n"));
  const found = new Set<number>();
  for (let i = 0; i < tokens.count; i++) found.add(stems[tokens.form[i]]);
  found.delete(-1);
  return [...found];
}
