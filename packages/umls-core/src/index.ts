export { type CodeClaim, canonicalCode } from "./codes.js";
export { children, type HierarchyOptions, parents, pathsToRoot, siblings } from "./hierarchy.js";
export type * from "./knowledge-base.js";
export { knowledgeBaseFrom, loadKnowledgeBase } from "./load.js";
export { textSource } from "./readers/detect.js";
export { readMeshAscii } from "./readers/mesh-ascii.js";
export { readMeshXml } from "./readers/mesh-xml.js";
export { type ConceptInput, objectSource } from "./readers/objects.js";
export { readObo } from "./readers/obo.js";
export { type RrfFile, type RrfOpener, rrfSource, type VocabularyFilter } from "./readers/rrf.js";
export { readVocabularyTable } from "./readers/table.js";
export type * from "./records.js";
export { currentConcept, findConcept, type Resolution, resolveConcept } from "./resolve.js";
export { SEMANTIC_GROUPS, SEMANTIC_TYPES } from "./semantic-type-list.js";
export {
  expandSemanticTypes,
  findSemanticGroup,
  findSemanticType,
  resolveSemanticGroup,
  resolveSemanticType,
} from "./semantic-types.js";
