export type { LearnedLinks, LearnedTerm } from "./learning/learned-links.js";
export { Mapper, type MapperOptions } from "./mapper.js";
export type { Candidates, Match } from "./match.js";
export type { ConceptFilter } from "./matching/filter.js";
export { type MmiScore, mmiScores, type ScoredMention } from "./mmi.js";
export { readAbbreviations } from "./abbreviation-list.js";
