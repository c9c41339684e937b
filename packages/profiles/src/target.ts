import { type Evidence, type Instance, tokenAt } from "@cuikit/text";
import type { AnalysedText, TokenRange } from "./analysed-text.js";
import { soleConcept } from "./features.js";
import type { Space } from "./space.js";

const NEAR_CHARACTERS = 60;
const MAX_OWN_TOKENS = 50;

/** The tokens of an ambiguous word, and the contexts around them. */
export class Target implements TokenRange {
  readonly text: AnalysedText;
  readonly from: number;
  readonly to: number;
  /** Its sentence, cut to the passage: text without full stops has very long ones. */
  readonly sentence: TokenRange;
  readonly passage: TokenRange;

  constructor(
    private readonly space: Space,
    instance: Pick<Instance, "text" | "start" | "end" | "mixed">,
  ) {
    this.text = space.analyse(instance.text);
    ({ from: this.from, to: this.to } = this.text.rangeOf(instance));
    const passage = this.text.passageAround(this.from);
    const { from, to } = this.text.sentenceAround(this.from);
    this.sentence = { from: Math.max(from, passage.from), to: Math.min(to, passage.to) };
    this.passage = instance.mixed ? this.sentence : passage;
  }

  /** The tokens of its sentence within a few words of it. */
  get near(): TokenRange {
    const { tokens } = this.text;
    const start = tokens.start[this.from] ?? 0;
    const end = tokens.end[this.to - 1] ?? 0;
    const { from, to } = this.sentence;
    return {
      from: Math.max(from, tokenAt(tokens, start - NEAR_CHARACTERS)),
      to: Math.min(to, tokenAt(tokens, end + NEAR_CHARACTERS)),
    };
  }

  /** Its own stems, and the concept that the vocabulary lists for it. They say nothing about its sense. */
  ownFeatures(): number[] {
    const { stems, tokens } = this.text;
    const features: number[] = [];
    const add = (feature: number): unknown => feature >= 0 && !features.includes(feature) && features.push(feature);
    for (let i = this.from; i < Math.min(this.to, this.from + MAX_OWN_TOKENS); i++) add(stems[tokens.form[i]]);
    for (const match of this.text.matchesIn(this)) if (match.endToken <= this.to) add(soleConcept(match));
    return features;
  }

  /** The tokens from `first` to `last`, as far as the text has them, for an explanation. */
  quote(first: number, last: number): Omit<Evidence, "weight"> | undefined {
    const { text, start, end, count } = this.text.tokens;
    const [from, to] = [Math.max(first, 0), Math.min(last, count - 1)];
    return from > to ? undefined : { kind: from === to ? "word" : "pattern", text: text.slice(start[from], end[to]) };
  }

  /** What a feature of its passage is called there, for an explanation. */
  describe(feature: number): Omit<Evidence, "weight"> | undefined {
    const { tokens, stems, text } = this.text;
    if (this.space.isConcept(feature)) {
      const { id, name } = this.space.kb.conceptAt(feature);
      return { kind: "concept", text: name, concept: id };
    }
    const { from, to } = this.passage;
    for (let i = from; i < to; i++) {
      if (stems[tokens.form[i]] === feature) return { kind: "word", text: text.slice(tokens.start[i], tokens.end[i]) };
    }
    return undefined;
  }
}
