export type { LearnedLinks, LearnedTerm } from "./learning/learned-links.js";
export { Mapper, type MapperOptions } from "./mapper.js";
export type { Candidates, Match } from "./match.js";
export type { ConceptFilter } from "./matching/filter.js";
