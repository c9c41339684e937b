/** A-CUI's features: the words or concepts that are frequent enough in its training text. */
import { contentStem, countOf, featureOf, type Space } from "@cuikit/profiles";
import type { IntRows, SparseVector } from "@cuikit/vectors";
import { LRUCache } from "lru-cache";

/** The words of the stop list of McInnes (2009), appendix F, that are not function words of the space already. */
export const THESIS_STOP_WORDS: readonly string[] =
  "back first get good look make new open people time two way years amp dollar ins".split(" ");

export interface FeatureRule {
  readonly kind: "words" | "concepts";
  /** A feature occurs more often than this. Without it, every word or concept is one. */
  readonly cutoff?: number;
  readonly stopWords: readonly string[];
}

const SHARED_SETS = 2;
const known = new WeakMap<Space, LRUCache<string, FeatureSet>>();

export class FeatureSet {
  private readonly stopped: ReadonlySet<number>;
  #counts?: Int32Array;

  /** Methods that are made one after another with the same rule share a set, and so what is worked out from it. */
  static of(space: Space, rule: FeatureRule): FeatureSet {
    const sets = known.get(space) ?? new LRUCache<string, FeatureSet>({ max: SHARED_SETS });
    const key = JSON.stringify([rule.kind, rule.cutoff, rule.stopWords]);
    const set = sets.get(key) ?? new FeatureSet(space, rule);
    known.set(space, sets.set(key, set));
    return set;
  }

  private constructor(
    private readonly space: Space,
    private readonly rule: FeatureRule,
  ) {
    const stems = rule.stopWords.flatMap((word) => contentStem(word) ?? []);
    this.stopped = new Set(stems.map((stem) => space.featureOfStem(stem)));
  }

  /** The training text as bags: the corpus, or the definitions where there is none. */
  get passages(): IntRows {
    return this.space.corpus?.bags ?? this.space.index.definitions;
  }

  has(feature: number): boolean {
    const { kind, cutoff } = this.rule;
    if (this.space.isConcept(feature) !== (kind === "concepts") || this.stopped.has(feature)) return false;
    return cutoff === undefined || (feature < this.space.size && this.counts[feature] > cutoff);
  }

  /** The features that the knowledge base knows, in rising order. */
  list(): Int32Array {
    return new Int32Array(this.space.size).map((_, feature) => feature).filter((feature) => this.has(feature));
  }

  /** The first-order vector: 1 for each of `found` that is a feature. */
  vectorOf(found: readonly number[]): SparseVector {
    const sorted = new Int32Array(found).sort();
    let count = 0;
    for (let i = 0, last = -1; i < sorted.length; last = sorted[i++]) {
      if (sorted[i] !== last && this.has(sorted[i])) sorted[count++] = sorted[i];
    }
    return { indices: sorted.subarray(0, count), values: new Float64Array(count).fill(1) };
  }

  private get counts(): Int32Array {
    if (this.#counts === undefined) {
      const { items } = this.passages;
      this.#counts = new Int32Array(this.space.size);
      for (let i = 0; i < items.length; i++) this.#counts[featureOf(items[i])] += countOf(items[i]);
    }
    return this.#counts;
  }
}
