import { IntList, withCapacity } from "./int-list.js";
import type { SparseVector } from "./sparse.js";

/** A reusable sum of sparse vectors. Each operation costs the elements it touches, whatever the dimension. */
export class Accumulator {
  private sums: Float64Array = new Float64Array(1024);
  private used: Uint8Array = new Uint8Array(1024);
  private readonly touched = new IntList();

  add(index: number, value: number): void {
    if (index >= this.sums.length) {
      this.sums = withCapacity(this.sums, index + 1);
      this.used = withCapacity(this.used, this.sums.length);
    }
    if (this.used[index] === 0) {
      this.used[index] = 1;
      this.touched.push(index);
    }
    this.sums[index] += value;
  }

  addVector({ indices, values }: SparseVector, weight = 1): void {
    for (let i = 0; i < indices.length; i++) this.add(indices[i], weight * values[i]);
  }

  /** Adds the sum so far, scaled to `length`, to another accumulator. This one is then empty. */
  moveTo(other: Accumulator, length: number): void {
    const { touched, sums, used } = this;
    let squares = 0;
    for (let i = 0; i < touched.length; i++) squares += sums[touched.data[i]] ** 2;
    const scale = squares > 0 ? length / Math.sqrt(squares) : 0;
    for (let i = 0; i < touched.length; i++) {
      const index = touched.data[i];
      other.add(index, sums[index] * scale);
      sums[index] = 0;
      used[index] = 0;
    }
    touched.length = 0;
  }

  /** The sum so far. The accumulator is then empty. */
  take(): SparseVector {
    const { touched, sums, used } = this;
    let count = 0;
    for (let i = 0; i < touched.length; i++) {
      const index = touched.data[i];
      used[index] = 0;
      if (sums[index] !== 0) touched.data[count++] = index;
    }
    touched.length = 0;
    const indices = touched.data.slice(0, count).sort();
    const values = new Float64Array(count);
    for (let i = 0; i < count; i++) {
      values[i] = sums[indices[i]];
      sums[indices[i]] = 0;
    }
    return { indices, values };
  }
}
