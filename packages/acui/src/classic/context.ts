import { type Space, Target, type TokenRange } from "@cuikit/profiles";
import type { Evidence, Instance } from "@cuikit/text";
import type { Extent } from "../settings.js";
import { firstFrom, type Term, termsOf } from "./terms.js";

/** Longer mentions are no terms, so a target is not compared past this many tokens. */
const MAX_TARGET_TOKENS = 50;
/** A small window is not filled from further away than this many terms. */
const MAX_REACH = 500;

/** The words and terms in a window around an ambiguous word. The word itself is left out, wherever it occurs. */
export class Context {
  private readonly target: Target;
  private readonly own: readonly number[];
  #terms?: readonly Term[];

  /** @param restrict - Whether only terms with a concept count towards a window's size. */
  constructor(
    private readonly space: Space,
    private readonly instance: Instance,
    private readonly extent: Extent,
    private readonly restrict = false,
  ) {
    this.target = new Target(space, instance);
    const { from, to } = this.target;
    this.own = this.stemsIn({ from, to: Math.min(to, from + MAX_TARGET_TOKENS) });
  }

  /** In text order. */
  get terms(): readonly Term[] {
    this.#terms ??= this.findTerms();
    return this.#terms;
  }

  /** The concepts that its terms may mean, with repeats. */
  concepts(): number[] {
    const found: number[] = [];
    for (const { concepts } of this.terms) for (const concept of concepts) found.push(concept);
    return found;
  }

  /** The stem of each content word, as a feature of the space. */
  words(): number[] {
    const stems: number[] = [];
    for (const range of typeof this.extent === "number" ? this.terms : [this.bounds]) this.stemsIn(range, stems);
    return stems.filter((stem) => !this.own.includes(stem));
  }

  /** In tokens: 1 for a term next to the target. */
  distanceTo({ from, to }: Term): number {
    return 1 + Math.max(0, from - this.target.to, this.target.from - to);
  }

  /** A stem or concept of the context as evidence, if the text shows it. */
  evidence(feature: number, weight: number): Evidence[] {
    const described = weight > 0 ? this.target.describe(feature) : undefined;
    return described ? [{ ...described, weight }] : [];
  }

  private get bounds(): TokenRange {
    return this.extent === "sentence" ? this.target.sentence : this.target.passage;
  }

  private stemsIn({ from, to }: TokenRange, found: number[] = []): number[] {
    const { stems, tokens } = this.target.text;
    for (let i = from; i < to; i++) if (stems[tokens.form[i]] >= 0) found.push(stems[tokens.form[i]]);
    return found;
  }

  /** Whether a term overlaps the target, or is another use of it. */
  private isTarget({ from, to }: Term): boolean {
    if (from < this.target.to && to > this.target.from) return true;
    const { stems, tokens } = this.target.text;
    let shared = 0;
    for (let i = from; i < to; i++) {
      const stem = stems[tokens.form[i]];
      if (this.own.includes(stem)) shared++;
      else if (stem >= 0) return false;
    }
    return shared > 0 && shared === this.own.length;
  }

  private findTerms(): Term[] {
    const { extent, target } = this;
    const all = termsOf(this.space, target.text, this.instance.analysis?.mentions);
    const counts = (term: Term): boolean => (!this.restrict || term.concepts.length > 0) && !this.isTarget(term);
    if (typeof extent !== "number") {
      const { from, to } = this.bounds;
      return all.slice(firstFrom(all, from), firstFrom(all, to)).filter(counts);
    }
    const side = (start: number, step: number): Term[] => {
      const terms: Term[] = [];
      const reach = Math.max(extent * 2, MAX_REACH);
      for (let i = start, seen = 0; all[i] && terms.length < extent && seen < reach; i += step, seen++) {
        if (counts(all[i])) terms.push(all[i]);
      }
      return terms;
    };
    const middle = firstFrom(all, target.from);
    return [...side(middle - 1, -1).reverse(), ...side(middle, 1)];
  }
}
