import { gather, HashedSum, IntList, withCapacity } from "@cuikit/vectors";
import type { AnalysedText, TokenRange } from "./analysed-text.js";
import { damped } from "./bags.js";
import { soleConcept } from "./features.js";
import type { Space } from "./space.js";

/**
 * The features of one passage, each with a place among them. The windows around its mentions are counted by place,
 * in arrays as small as the passage. It is reused from passage to passage.
 */
export class Passage {
  /** The features and their weights. */
  readonly vector: HashedSum = new HashedSum();
  /** The sum of the squared weights. */
  squares = 0;
  /** The vector's projection onto the word vectors. */
  readonly projected: Float64Array;
  /** The places of the features of the last window, and their weights there. */
  readonly window: IntList = new IntList();
  windowWeights: Float64Array = new Float64Array(64);
  /** The place of each feature as it occurs, and where each token's begin among them. */
  private occurrences: Int32Array = new Int32Array(64);
  private starts: Int32Array = new Int32Array(64);
  private idfs: Float64Array = new Float64Array(64);
  private counts: Int32Array = new Int32Array(64);
  private text?: AnalysedText;
  private from = 0;
  private to = 0;

  constructor(private readonly space: Space) {
    this.projected = new Float64Array(space.wordVectors.dimensions);
  }

  /** Makes this the passage of a range, unless it is that already. */
  enter(text: AnalysedText, range: TokenRange): void {
    if (text === this.text && range.from === this.from && range.to === this.to) return;
    this.text = text;
    this.from = range.from;
    this.to = range.to;
    this.count(text, range);
    this.weigh();
    this.space.wordVectors.project(this.vector, this.projected.fill(0), this.vector.size);
  }

  /** Fills `window` and `windowWeights` from a range, less the places in `masked`. Returns their sum of squares. */
  readWindow(from: number, to: number, masked: readonly number[]): number {
    const { window, windowWeights, occurrences, counts, idfs } = this;
    const end = this.startOf(to);
    window.length = 0;
    for (let i = 0; i < masked.length; i++) counts[masked[i]] = 1;
    for (let i = this.startOf(from); i < end; i++) if (counts[occurrences[i]]++ === 0) window.push(occurrences[i]);
    for (let i = 0; i < masked.length; i++) counts[masked[i]] = 0;
    let squares = 0;
    for (let i = 0; i < window.length; i++) {
      const place = window.data[i];
      const weight = damped(counts[place]) * idfs[place];
      windowWeights[i] = weight;
      squares += weight * weight;
      counts[place] = 0;
    }
    return squares;
  }

  private startOf(token: number): number {
    return this.starts[Math.max(this.from, Math.min(token, this.to)) - this.from];
  }

  private count(text: AnalysedText, range: TokenRange): void {
    const { from, to } = range;
    const { stems } = text;
    const { form } = text.tokens;
    const matches = text.matchesIn(range);
    this.starts = withCapacity(this.starts, to - from + 1);
    this.occurrences = withCapacity(this.occurrences, to - from + matches.length);
    const { vector, starts, occurrences } = this;
    gather(stems, form.subarray(from, to), 1, to - from, starts);
    vector.clear();
    let length = 0;
    for (let token = from, next = 0; token < to; token++) {
      const stem = starts[token - from];
      starts[token - from] = length;
      if (stem >= 0) occurrences[length++] = vector.add(stem, 1);
      for (; next < matches.length && matches[next].firstToken === token; next++) {
        const concept = soleConcept(matches[next]);
        if (concept >= 0) occurrences[length++] = vector.add(concept, 1);
      }
    }
    starts[to - from] = length;
  }

  /** Turns the counts in `vector` into weights. */
  private weigh(): void {
    const { indices, values, size } = this.vector;
    this.idfs = withCapacity(this.idfs, size);
    this.counts = withCapacity(this.counts, size);
    this.windowWeights = withCapacity(this.windowWeights, size);
    const { idfs, space } = this;
    let squares = 0;
    for (let place = 0; place < size; place++) {
      idfs[place] = space.idf(indices[place]);
      values[place] = damped(values[place]) * idfs[place];
      squares += values[place] * values[place];
    }
    this.squares = squares;
  }
}
