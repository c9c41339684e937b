import { withCapacity } from "./int-list.js";
import type { SparseVector } from "./sparse.js";

/** Most lookups are of absent indices, and a table this empty answers them at the first slot. */
const SLOTS_PER_ELEMENT = 8;

const homeOf = (index: number, shift: number): number => Math.imul(index, 0x9e3779b1) >>> shift;
/** 1 or 0, without a branch. */
const isPositive = (count: number): number => (-count | 0) >>> 31;

/**
 * A reusable sum of sparse vectors, whose elements stand in order of arrival. Unlike that of an `Accumulator`, its
 * memory does not grow with the dimension, so it stays in the processor's cache among millions of features.
 */
export class HashedSum {
  /** Only the first `size` elements of `indices` and `values` count, and `add` may replace both arrays. */
  indices: Int32Array = new Int32Array(512);
  values: Float64Array = new Float64Array(512);
  size = 0;
  /** An open-addressed table of place + 1. */
  private slots = new Int32Array(512 * SLOTS_PER_ELEMENT);
  private shift = Math.clz32(this.slots.length) + 1;
  private sifted: Int32Array = new Int32Array(0);

  /** Returns the element's place. */
  add(index: number, value: number): number {
    const slot = this.slotOf(index);
    const place = this.slots[slot] - 1;
    if (place < 0) return this.insert(index, value, slot);
    this.values[place] += value;
    return place;
  }

  addVector({ indices, values }: SparseVector, weight = 1, count: number = indices.length): void {
    for (let i = 0; i < count; i++) this.add(indices[i], weight * values[i]);
  }

  /** Where an index stands in `indices`, or -1. */
  placeOf(index: number): number {
    return this.slots[this.slotOf(index)] - 1;
  }

  /**
   * The dot product of a sparse vector, of which few indices are here, and one that is given by place. The indices
   * that may be here are sifted out first, in a loop that has no branch to mispredict.
   */
  dotByPlace(indices: Int32Array, values: Int16Array, byPlace: Float64Array): number {
    this.sifted = withCapacity(this.sifted, indices.length);
    const { slots, shift, sifted } = this;
    let count = 0;
    for (let i = 0; i < indices.length; i++) {
      sifted[count] = i;
      count += isPositive(slots[homeOf(indices[i], shift)]);
    }
    let sum = 0;
    for (let k = 0; k < count; k++) {
      const place = this.placeOf(indices[sifted[k]]);
      if (place >= 0) sum += values[sifted[k]] * byPlace[place];
    }
    return sum;
  }

  /** The sum so far, with its indices in no order. It is a view that the next `add` overwrites. This is then empty. */
  drain(): SparseVector {
    const vector = { indices: this.indices.subarray(0, this.size), values: this.values.subarray(0, this.size) };
    this.clear();
    return vector;
  }

  /** The sum so far, with its indices in rising order. This is then empty. */
  take(): SparseVector {
    const indices = this.indices.slice(0, this.size).sort();
    const values = new Float64Array(indices.length);
    for (let i = 0; i < values.length; i++) values[i] = this.values[this.placeOf(indices[i])];
    this.clear();
    return { indices, values };
  }

  clear(): void {
    // Last in, first out, so that the run of slots that leads to each element is still whole.
    if (this.size * 64 > this.slots.length) this.slots.fill(0);
    else for (let place = this.size - 1; place >= 0; place--) this.slots[this.slotOf(this.indices[place])] = 0;
    this.size = 0;
  }

  private slotOf(index: number): number {
    const { slots } = this;
    let slot = homeOf(index, this.shift);
    while (slots[slot] !== 0 && this.indices[slots[slot] - 1] !== index) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private insert(index: number, value: number, slot: number): number {
    const place = this.size++;
    this.indices[place] = index;
    this.values[place] = value;
    this.slots[slot] = place + 1;
    if (this.size === this.indices.length) this.grow();
    return place;
  }

  private grow(): void {
    this.indices = withCapacity(this.indices, 2 * this.size);
    this.values = withCapacity(this.values, 2 * this.size);
    this.slots = new Int32Array(2 * this.slots.length);
    this.shift--;
    for (let place = 0; place < this.size; place++) this.slots[this.slotOf(this.indices[place])] = place + 1;
  }
}
