/**
 * Chooses the senses of all ambiguous terms in a window at once, so that their glosses repeat the most words.
 *
 * Cowie, Guthrie and Guthrie (1992). Lexical disambiguation using simulated annealing.
 */
import type { Space } from "@cuikit/profiles";
import type { Disambiguator, Sense } from "@cuikit/text";
import { seededRandom } from "@cuikit/vectors";
import type { Extent } from "../settings.js";
import { Context } from "./context.js";
import { scoredMethod } from "./scored.js";

type Words = ReadonlySet<number>;

const FIRST_TEMPERATURE = 4;
const LAST_TEMPERATURE = 0.2;
const COOLING = 0.8;
/** At each temperature, for each sense in play. */
const TRIES = 4;

/** How often each word occurs in the chosen glosses. */
class Tally {
  private readonly counts: Int32Array;

  constructor(size: number) {
    this.counts = new Int32Array(size);
  }

  add(words: readonly number[], times: number): void {
    for (const word of words) this.counts[word] += times;
  }

  /** The redundancy that a gloss would add: a word that occurs n times in all counts n − 1. */
  gain(words: readonly number[]): number {
    let repeated = 0;
    for (const word of words) if (this.counts[word] > 0) repeated++;
    return repeated;
  }
}

/** A gloss for each term, by its place among the term's: the most redundant choice that the search met. */
export function anneal(fixed: readonly Words[], terms: readonly (readonly Words[])[]): number[] {
  const numbers = new Map<number, number>();
  const numbered = (words: Words): number[] =>
    Array.from(words, (word) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1);
  const [settled, glosses] = [fixed.map(numbered), terms.map((senses) => senses.map(numbered))];
  const tally = new Tally(numbers.size);
  for (const words of [...settled, ...glosses.map(([first]) => first)]) tally.add(words, 1);
  const random = seededRandom(1);
  const chosen = terms.map(() => 0);
  const tries = TRIES * glosses.flat().length;
  let best = { chosen: [...chosen], redundancy: 0 };
  for (let heat = FIRST_TEMPERATURE, redundancy = 0; heat >= LAST_TEMPERATURE; heat *= COOLING) {
    for (let i = 0; i < tries; i++) {
      const term = Math.floor(random() * terms.length);
      const senses = glosses[term];
      const other = (chosen[term] + 1 + Math.floor(random() * (senses.length - 1))) % senses.length;
      tally.add(senses[chosen[term]], -1);
      const change = tally.gain(senses[other]) - tally.gain(senses[chosen[term]]);
      if (random() < Math.exp(change / heat)) {
        chosen[term] = other;
        redundancy += change;
      }
      tally.add(senses[chosen[term]], 1);
      if (redundancy > best.redundancy) best = { chosen: [...chosen], redundancy };
    }
  }
  return best.chosen;
}

/** A sense scores the words that its gloss repeats, once the other terms have their senses. */
export function annealedLesk(space: Space, extent: Extent, wordsOf: (sense: Sense) => Words): Disambiguator {
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent);
    const own = senses.map(wordsOf);
    const terms = context.terms.map(({ concepts }) => concepts.map((at) => wordsOf(space.kb.conceptAt(at).id)));
    const fixed = [new Set(context.words()), ...terms.filter(({ length }) => length === 1).flat()];
    const open = terms.filter(({ length }) => length > 1);
    const chosen = open.length > 0 ? anneal(fixed, [...open, own]) : [];
    const others = [...fixed, ...open.map((glosses, i) => glosses[chosen[i]])];
    const repeated = own.map((words) => [...words].filter((word) => others.some((other) => other.has(word))));
    return {
      scores: repeated.map(({ length }) => length),
      evidence: (best, second) =>
        repeated[best]
          .filter((word) => !own[second].has(word))
          .flatMap((word) => {
            const [shown] = context.evidence(word, 1);
            return shown ?? (word < space.size ? { kind: "word", text: space.nameOf(word), weight: 1 } : []);
          }),
    };
  });
}
