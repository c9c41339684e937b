import { floats, ints } from "@cuikit/vectors";

const FLOAT = new Float64Array(1);
const HALVES = new Int32Array(FLOAT.buffer);

/** Numbers the distinct triples of a feature, a value and a class, in a hash table. All missing values are alike. */
export class DistinctEntries {
  count = 0;
  readonly features: Int32Array;
  readonly values: Float64Array;
  readonly labels: Int32Array;
  /** One more than a triple's number, or 0. At most two thirds of the slots are taken. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(most: number) {
    this.features = ints(most);
    this.values = floats(most);
    this.labels = ints(most);
    this.shift = Math.clz32(1.5 * most + 1);
    this.slots = ints(1 << (32 - this.shift));
  }

  numberOf(feature: number, value: number, label: number): number {
    const { slots, features, values, labels } = this;
    const isMissing = Number.isNaN(value);
    FLOAT[0] = value;
    const bits = isMissing ? 0 : HALVES[0] ^ Math.imul(HALVES[1] ^ (HALVES[1] >>> 15), 0x85ebca6b);
    const mixed = Math.imul(bits ^ (bits >>> 16) ^ Math.imul(feature, 0xc2b2ae35) ^ label, 0x9e3779b1);
    for (let slot = mixed >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const found = slots[slot] - 1;
      if (found < 0) {
        features[this.count] = feature;
        values[this.count] = value;
        labels[this.count] = label;
        slots[slot] = ++this.count;
        return this.count - 1;
      }
      const isSame = isMissing ? Number.isNaN(values[found]) : values[found] === value;
      if (isSame && features[found] === feature && labels[found] === label) return found;
    }
  }
}
