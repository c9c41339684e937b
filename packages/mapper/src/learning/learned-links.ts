/** How often a wording was linked to each concept, and how often it was left unlinked. */
export interface LearnedTerm {
  readonly term: string;
  /** Concept ids with their counts. */
  readonly linked: readonly (readonly [string, number])[];
  /** Concept ids that the vocabulary offered, with the number of times that the annotators passed them over. */
  readonly passedOver: readonly (readonly [string, number])[];
}

/** What linked documents teach a mapper. It is plain JSON, and holds terms but no running text. */
export interface LearnedLinks {
  readonly version: number;
  readonly terms: readonly LearnedTerm[];
}
