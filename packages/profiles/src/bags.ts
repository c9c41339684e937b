/** A bag is a text without its word order: one integer for each distinct feature, holding its id and its count. */
import { IntList, withCapacity } from "@cuikit/vectors";

const COUNT_BITS = 4;
/** Higher counts are stored as this one. Weights grow with the logarithm of a count, so little is lost. */
const MAX_COUNT = 2 ** COUNT_BITS - 1;
const DAMPED = Float64Array.from({ length: MAX_COUNT + 1 }, (_, count) => 1 + Math.log(count));

export const featureOf = (entry: number): number => entry >>> COUNT_BITS;
export const countOf = (entry: number): number => entry & MAX_COUNT;
export const bagEntry = (feature: number, count: number): number =>
  (feature << COUNT_BITS) | Math.min(count, MAX_COUNT);

/** 1 + ln(count). */
export const damped = (count: number): number => DAMPED[Math.min(count, MAX_COUNT)];
export const dampedCountOf = (entry: number): number => DAMPED[entry & MAX_COUNT];

/** Counts features into a bag. It is reused from text to text. */
export class BagCounter {
  private counts: Uint8Array = new Uint8Array(1 << 16);
  private readonly features = new IntList();

  /** Counts a feature. A negative id stands for none, and is ignored. */
  add(feature: number, count = 1): void {
    if (feature < 0) return;
    if (feature >= this.counts.length) this.counts = withCapacity(this.counts, feature + 1);
    const before = this.counts[feature];
    if (before === 0) this.features.push(feature);
    this.counts[feature] = Math.min(before + count, MAX_COUNT);
  }

  /** The bag, in order of first arrival. It is a view that the next `add` overwrites. The counter is then empty. */
  drain(): Int32Array {
    const { data, length } = this.features;
    for (let i = 0; i < length; i++) {
      const feature = data[i];
      data[i] = bagEntry(feature, this.counts[feature]);
      this.counts[feature] = 0;
    }
    this.features.length = 0;
    return data.subarray(0, length);
  }
}
