import { Accumulator, IntRows, type SparseVector } from "@cuikit/vectors";
import { featureOf } from "./bags.js";
import type { StoredCorpus } from "./corpus.js";
import { evenSample } from "./sample.js";
import type { Space } from "./space.js";
import { passageBags } from "./space-build.js";

/** A knowledge base's corpus in the features of its space: which passages hold what. */
export class Corpus {
  /** The number of sampled passages. */
  readonly size: number;
  /** Each passage as a bag, sorted by feature. */
  readonly bags: IntRows;
  private postings?: IntRows;
  private readonly sum = new Accumulator();

  constructor(
    private readonly space: Space,
    stored: StoredCorpus,
  ) {
    this.bags = passageBags(space.kb, stored, (stem) => space.index.stems.idOf(stem));
    this.size = this.bags.rowCount;
  }

  /** The passages that hold a feature, in rising order. */
  passagesWith(feature: number): Int32Array {
    this.postings ??= new IntRows(this.bags.offsets, this.bags.items.map(featureOf)).transpose(this.space.size);
    return feature < this.space.size ? this.postings.row(feature) : new Int32Array(0);
  }

  /** The passages that hold all of the features, in rising order. */
  passagesWithAll(features: readonly number[]): Int32Array {
    const [rarest = new Int32Array(0), ...others] = features
      .map((feature) => this.passagesWith(feature))
      .sort((a, b) => a.length - b.length);
    return others.reduce((common, passages) => {
      let at = 0;
      return common.filter((passage) => {
        while (at < passages.length && passages[at] < passage) at++;
        return passages[at] === passage;
      });
    }, rarest);
  }

  /** Adds a passage's unit vector, times `weight`, to `sum`. */
  addPassage(sum: Accumulator, passage: number, weight: number): void {
    this.space.addBag(sum, this.bags, passage, weight);
  }

  /** The mean unit vector of the passages, or of an even sample of `limit` of them. */
  centroid(passages: Int32Array, limit = 500): SparseVector {
    const sample = evenSample(passages, limit);
    for (const passage of sample) this.addPassage(this.sum, passage, 1 / sample.length);
    return this.sum.take();
  }
}
