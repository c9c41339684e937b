export { readAbbreviations } from "./abbreviation-list.js";
export { learnLinks } from "./learning/learn.js";
export type { LearnedLinks, LearnedTerm } from "./learning/learned-links.js";
export {
  type Accuracy,
  type LinkError,
  type LinkedPair,
  type LinkReport,
  type LinkScores,
  type ScoreOptions,
  scoreLinks,
} from "./learning/score.js";
export { Mapper, type MapperOptions } from "./mapper.js";
export type { Candidates, Match } from "./match.js";
export { type ConceptFilter, conceptTest } from "./matching/filter.js";
export { type MmiScore, mmiScores, type ScoredMention } from "./mmi.js";
