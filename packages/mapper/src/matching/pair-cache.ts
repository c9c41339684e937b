import { warm } from "@cuikit/vectors";

const WIDTH = 3;
const FIRST_SLOTS = 256;

/** A cache keyed by two 32-bit hashes, which a `Map` cannot be without allocating. When full, it starts afresh. */
export class PairCache<T> {
  private values: T[] = [];
  /** Open addressing: both hashes, and the value's position plus 1. */
  private slots = new Int32Array(FIRST_SLOTS * WIDTH);
  private mask = FIRST_SLOTS - 1;

  constructor(private readonly limit: number) {}

  warm(reads: number): void {
    warm(this.slots, reads);
  }

  get(first: number, second: number): T | undefined {
    const position = this.slots[this.slotOf(first, second) + 2];
    return position === 0 ? undefined : this.values[position - 1];
  }

  /** Adds a key that is not there yet. */
  add(first: number, second: number, value: T): void {
    if (this.values.length >= this.limit) {
      this.values = [];
      this.slots.fill(0);
    } else if (this.values.length * 2 > this.mask) this.grow();
    this.put(first, second, this.values.push(value));
  }

  private put(first: number, second: number, position: number): void {
    const at = this.slotOf(first, second);
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = position;
  }

  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    for (let slot = first & mask; ; slot = (slot + 1) & mask) {
      const at = slot * WIDTH;
      if (slots[at + 2] === 0 || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += WIDTH) if (old[at + 2] !== 0) this.put(old[at], old[at + 1], old[at + 2]);
  }
}
