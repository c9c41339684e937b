/** How an entry's wording comes from its concept's terms. The numbers are stored. */
export const Kind = {
  Listed: 0,
  /** "Common Cold", from "Cold, Common". */
  Uninverted: 1,
  /** "Regression", from "Regression (Psychology)". */
  Unqualified: 2,
  /** "Cold", from "Cold, Common": the modifier says little. */
  UsualHead: 3,
  /** "Angina", from "Angina Pectoris" and the terms of the concepts under it. */
  Head: 4,
  /** "Liver Toxicity", from "Drug-Induced Liver Toxicity". */
  Shortened: 6,
  /** "Crohn's", from "Crohn's Disease". It needs its possessive ending. */
  Eponym: 7,
  /** An entry under a variant key. */
  Variant: 5,
} as const;

export type Kind = (typeof Kind)[keyof typeof Kind];
