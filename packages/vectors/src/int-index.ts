const EMPTY = -1;

/** Finds the position of a non-negative integer in a fixed list of distinct ones, faster than a `Map` does. */
export class IntIndex {
  private readonly keys: Int32Array;
  private readonly positions: Int32Array | Uint16Array;
  private readonly shift: number;

  constructor(keys: ArrayLike<number>) {
    const bits = Math.max(2, Math.ceil(Math.log2(keys.length * 2)));
    this.shift = 32 - bits;
    this.keys = new Int32Array(2 ** bits).fill(EMPTY);
    this.positions = keys.length > 0xffff ? new Int32Array(2 ** bits) : new Uint16Array(2 ** bits);
    for (let position = 0; position < keys.length; position++) {
      const slot = this.slotOf(keys[position]);
      this.keys[slot] = keys[position];
      this.positions[slot] = position;
    }
  }

  /** The position of `key`, or -1. */
  indexOf(key: number): number {
    const slot = this.slotOf(key);
    return this.keys[slot] === EMPTY ? -1 : this.positions[slot];
  }

  private slotOf(key: number): number {
    const { keys } = this;
    let slot = Math.imul(key, 0x9e3779b1) >>> this.shift;
    while (keys[slot] !== key && keys[slot] !== EMPTY) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }
}
