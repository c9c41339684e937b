/** A document that defines the target as an abbreviation has all but named its sense. */
import type { AnalysedText, Space, Target } from "@cuikit/profiles";
import type { Span } from "@cuikit/text";
import { dot, type SparseVector } from "@cuikit/vectors";
import type { SenseProfile } from "./sense-profiles.js";

/** A concept with more terms than this is compared by its first ones. */
const MAX_TERMS = 200;

const singular = (text: string, { start, end }: Span): string => text.slice(start, end).replace(/s$/, "").toLowerCase();

export class LongForms {
  private readonly terms = new WeakMap<SenseProfile, SparseVector[]>();
  private last?: { readonly text: AnalysedText; readonly defined: ReadonlyMap<string, Span> };

  constructor(private readonly space: Space) {}

  /** The vector of the long form that the target's text gives it, if any. */
  of(target: Target, span: Span): SparseVector | undefined {
    const { text } = target;
    if (text.abbreviations.length === 0) return undefined;
    if (this.last?.text !== text) {
      const defined = new Map(text.abbreviations.map(({ short, long }) => [singular(text.text, short), long]));
      this.last = { text, defined };
    }
    const long = this.last.defined.get(singular(text.text, span));
    return long && this.space.vectorOf(text, text.rangeOf(long));
  }

  /** The cosine of a long form and the closest of a sense's terms. */
  fit(longForm: SparseVector, profile: SenseProfile): number {
    let terms = this.terms.get(profile);
    if (terms === undefined) {
      const { concept, name } = profile;
      const texts = concept ? this.space.kb.terms(concept.id).map(({ text }) => text) : [name];
      terms = texts.slice(0, MAX_TERMS).map((text) => this.space.vectorOf(text));
      this.terms.set(profile, terms);
    }
    return terms.reduce((best, term) => Math.max(best, dot(longForm, term)), 0);
  }
}
