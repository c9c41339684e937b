/** How an entry's wording comes from its concept's terms. The numbers are stored. */
export const Kind = {
  Listed: 0,
  /** "Common Cold", from "Cold, Common". */
  Uninverted: 1,
  /** "Regression", from "Regression (Psychology)". */
  Unqualified: 2,
  /** "Cold", from "Cold, Common": the modifier says little. */
  UsualHead: 3,
  /** "Shock", from "Shock, Septic". */
  Head: 4,
  /** An entry under a variant key. */
  Variant: 5,
} as const;

export type Kind = (typeof Kind)[keyof typeof Kind];
