import type { Span } from "@cuikit/text";

/** The concepts that a wording may mean. It is immutable, and the same object is given for the same wording. */
export interface Candidates {
  /** Each concept's `index` in the knowledge base, best prior first. */
  readonly concepts: readonly number[];
  /** P(concept | wording), before context. What the sum lacks of 1 is the chance that it is no concept at all. */
  readonly priors: readonly number[];
  /** True where the vocabulary does not list this wording for the concept. */
  readonly derived: readonly boolean[];
  /** The only concept, or -1 where there are several. */
  readonly sole: number;
  /** The chance that the wording is a concept at all: the sum of the priors. */
  readonly share: number;
}

export interface Match extends Span {
  firstToken: number;
  /** Exclusive. */
  endToken: number;
  candidates: Candidates;
  /** The only concept, where its prior is 1, as it is for most matches. Else -1. */
  certain: number;
  /** For a short form that the text defines, the match of its long form. Both have the same sense. */
  definedBy?: Match;
  /** Present when the text is taken to be a misspelling. */
  approximate?: true;
  /** The parts of a match with a gap: "breast" and "cancer" in "breast and ovarian cancer". */
  pieces?: Span[];
}
