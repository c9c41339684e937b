/** The phrases that two glosses share, longest first, with each word used once. */
import { withCapacity } from "@cuikit/vectors";
import type { Scorer } from "../contract.js";
import { BREAK, type Glosses } from "./glosses.js";

/** Called with the position in the first gloss and the length of each shared phrase. */
type Found = (start: number, length: number) => void;

/** Marks a word that a phrase has taken. */
const TAKEN = -2;

class PhraseFinder {
  /** For each word, its last position in the second gloss, plus one. All 0 between calls. */
  private last: Int32Array = new Int32Array(0);
  /** For each position in the second gloss, the one before it with the same word, plus one. */
  private earlier: Int32Array = new Int32Array(0);
  private left: Int32Array = new Int32Array(0);
  private right: Int32Array = new Int32Array(0);
  /** By length, pairs of positions at which a shared run starts. */
  private readonly runs: number[][] = [];

  find(a: Int32Array, b: Int32Array, wordCount: number, found: Found): void {
    this.last = withCapacity(this.last, wordCount);
    this.earlier = withCapacity(this.earlier, b.length);
    this.left = withCapacity(this.left, a.length);
    this.right = withCapacity(this.right, b.length);
    const { last, earlier } = this;
    this.left.set(a);
    this.right.set(b);
    for (let j = 0; j < b.length; j++) {
      if (b[j] === BREAK) continue;
      earlier[j] = last[b[j]];
      last[b[j]] = j + 1;
    }
    this.listRuns(a, b);
    this.takeRuns(found);
    this.takeWords(a.length, found);
    for (let j = 0; j < b.length; j++) if (b[j] !== BREAK) last[b[j]] = 0;
  }

  private addRun(i: number, j: number, length: number): void {
    if (length < 2) return;
    this.runs[length] ??= [];
    this.runs[length].push(i, j);
  }

  private listRuns(a: Int32Array, b: Int32Array): void {
    const { last, earlier } = this;
    for (let i = a.length - 2; i >= 0; i--) {
      if (a[i] === BREAK || a[i + 1] === BREAK) continue;
      for (let j = last[a[i]] - 1; j >= 0; j = earlier[j] - 1) {
        if (a[i + 1] !== b[j + 1] || (i > 0 && j > 0 && a[i - 1] === b[j - 1] && a[i - 1] !== BREAK)) continue;
        let length = 2;
        while (a[i + length] !== BREAK && a[i + length] === b[j + length]) length++;
        this.addRun(i, j, length);
      }
    }
  }

  /** A run that has lost words to a longer one falls into pieces, which wait their turn. */
  private takeRuns(found: Found): void {
    const { left, right, runs } = this;
    while (runs.length > 0) {
      const length = runs.length - 1;
      const starts = runs.pop() ?? [];
      for (let run = starts.length - 2; run >= 0; run -= 2) {
        const [i, j] = [starts[run], starts[run + 1]];
        let from = 0;
        for (let k = 0; k < length; k++) {
          if (left[i + k] !== TAKEN && right[j + k] !== TAKEN) continue;
          this.addRun(i + from, j + from, k - from);
          from = k + 1;
        }
        if (from > 0) this.addRun(i + from, j + from, length - from);
        else {
          left.fill(TAKEN, i, i + length);
          right.fill(TAKEN, j, j + length);
          found(i, length);
        }
      }
    }
  }

  private takeWords(length: number, found: Found): void {
    const { left, right, last, earlier } = this;
    for (let i = 0; i < length; i++) {
      if (left[i] < 0) continue;
      let j = last[left[i]] - 1;
      while (j >= 0 && right[j] === TAKEN) j = earlier[j] - 1;
      last[left[i]] = j < 0 ? 0 : earlier[j];
      if (j >= 0) found(i, 1);
    }
  }
}

/** The sum of `weigh` over the lengths of the shared phrases. There is no score for a concept without words. */
export function phraseScorer(glosses: Glosses, weigh: (length: number) => number): Scorer {
  const finder = new PhraseFinder();
  /** Phrases of equal length compete in order of position, so the pair is put in a fixed order. */
  const ordered = (a: number, b: number) => [glosses.of(Math.min(a, b)), glosses.of(Math.max(a, b))];
  return {
    readsText: true,
    pair(a, b) {
      const [first, second] = ordered(a, b);
      if (first.length === 0 || second.length === 0) return Number.NaN;
      let score = 0;
      finder.find(first, second, glosses.words.size, (_, length) => {
        score += weigh(length);
      });
      return score;
    },
    evidence(a, b) {
      const [first, second] = ordered(a, b);
      const shared: string[] = [];
      finder.find(first, second, glosses.words.size, (start, length) => {
        shared.push(Array.from(first.subarray(start, start + length), (word) => glosses.words.at(word)).join(" "));
      });
      return { shared };
    },
  };
}
