/** A-CUI's features: the words or concepts that are frequent enough in its training text. */
import { contentStem, countOf, featureOf, type Space } from "@cuikit/profiles";
import type { IntRows, SparseVector } from "@cuikit/vectors";

/** The words of the stop list of McInnes (2009), appendix F, that are not function words of the space already. */
export const THESIS_STOP_WORDS: readonly string[] =
  "back first get good look make new open people time two way years amp dollar ins".split(" ");

export interface FeatureRule {
  readonly kind: "words" | "concepts";
  /** A feature occurs more often than this. Without it, every word or concept is one. */
  readonly cutoff?: number;
  readonly stopWords: readonly string[];
}

export class FeatureSet {
  private readonly stopped: ReadonlySet<number>;
  #counts?: Int32Array;

  constructor(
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
    const indices = sorted.filter((feature, i) => (i === 0 || feature !== sorted[i - 1]) && this.has(feature));
    return { indices, values: new Float64Array(indices.length).fill(1) };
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
