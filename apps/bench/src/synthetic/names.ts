/** The strings of a synthetic UMLS: made-up names, everyday wordings that real text has, and ambiguous ones. */
import { STOP_WORDS } from "@cuikit/text";
import { type Random, shuffle } from "@cuikit/vectors";

/** What is taken from a real vocabulary. */
export interface RealText {
  readonly names: readonly string[];
  readonly definitions: readonly string[];
}

export const MAX_SENSES = 50;
/** At full size. */
const MADE_UP_WORDS = 1_100_000;
const EVERYDAY_NAMES = 50_000;
const AMBIGUOUS_NAMES = 100_000;
/** The share of the ambiguous strings that are real terms, and again the share that are everyday wordings. */
const REAL_SHARE = 0.05;
const SYLLABLES =
  "ab ac al an ar bi bro car cy den di em en fi gas glo he hy id in ke lo ly ma my ne no ol os pa phe pro ra ren sa sto ta thy ul ur va xy zo".split(
    " ",
  );

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);
/** A rank from 0, by Zipf's law. */
export const skewed = (random: Random, limit: number): number => Math.floor((limit + 1) ** random()) - 1;

/** The content words of the definitions and their adjacent pairs, each by falling frequency. */
function wordings(definitions: readonly string[]): { words: string[]; pairs: string[] } {
  const counts = new Map<string, number>();
  for (const definition of definitions) {
    let previous = "";
    for (const token of definition.toLowerCase().split(" ")) {
      const word = /^[a-z]{3,}$/.test(token) && !STOP_WORDS.has(token) ? token : "";
      for (const wording of word && previous ? [word, `${previous} ${word}`] : word ? [word] : [])
        counts.set(wording, (counts.get(wording) ?? 0) + 1);
      previous = word;
    }
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([wording]) => wording);
  return { words: ranked.filter((it) => !it.includes(" ")), pairs: ranked.filter((it) => it.includes(" ")) };
}

export class SyntheticNames {
  /** The real words come first, so they are the commonest. */
  private readonly words: string[];
  private readonly realWordCount: number;
  private readonly planted = new Map<number, string[]>();

  constructor(
    private readonly random: Random,
    private readonly conceptCount: number,
    scale: number,
    real: RealText,
  ) {
    const { words, pairs } = wordings(real.definitions);
    const madeUp = (): string =>
      Array.from({ length: 3 + below(random, 3) }, () => SYLLABLES[below(random, SYLLABLES.length)]).join("");
    this.realWordCount = words.length;
    this.words = words.concat(Array.from({ length: Math.ceil(MADE_UP_WORDS * scale) }, madeUp));

    const sample = (from: string[], count: number): string[] => shuffle(from, random).slice(0, count);
    const everyday = sample(words.concat(pairs), EVERYDAY_NAMES * scale);
    for (const name of everyday) this.plant(name, 1);
    const realCount = AMBIGUOUS_NAMES * scale * REAL_SHARE;
    const known = sample([...real.names], realCount).concat(everyday.slice(0, realCount));
    for (const [rank, name] of known.entries()) this.plant(name, (rank === 0 ? MAX_SENSES : this.senseCount()) - 1);
    for (let i = known.length; i < AMBIGUOUS_NAMES * scale; i++) this.plant(this.name(1), this.senseCount());
  }

  phrase(length: number): string {
    return Array.from({ length }, () => this.words[skewed(this.random, this.words.length)]).join(" ");
  }

  /** A name with a rare word in it, so that concepts seldom share one by chance. */
  name(commonWords: number): string {
    const rare = this.words[this.realWordCount + below(this.random, this.words.length - this.realWordCount)];
    const before = below(this.random, commonWords + 1);
    return [this.phrase(before), rare, this.phrase(commonWords - before)].join(" ").trim();
  }

  /** The everyday and ambiguous names that a concept has besides its own. */
  plantedIn(concept: number): readonly string[] {
    return this.planted.get(concept) ?? [];
  }

  /** From 2 up, with a tail that falls as a power: five strings in nine have two senses. */
  private senseCount(): number {
    return Math.min(MAX_SENSES, Math.floor(2 / Math.sqrt(1 - this.random())));
  }

  private plant(name: string, times: number): void {
    for (let i = 0; i < times; i++) {
      const concept = below(this.random, this.conceptCount);
      this.planted.set(concept, [...this.plantedIn(concept), name]);
    }
  }
}
