import { type Arrays, arrayOf } from "./arrays.js";
import { IntList } from "./int-list.js";

/** Many lists of integers in two arrays: row `r` is `items[offsets[r]]` up to `items[offsets[r + 1]]`. */
export class IntRows {
  constructor(
    readonly offsets: Int32Array,
    readonly items: Int32Array,
  ) {}

  /** Groups `items[i]` under row `rows[i]`, keeping their order within each row. */
  static group(rowCount: number, rows: ArrayLike<number>, items: ArrayLike<number>): IntRows {
    const offsets = new Int32Array(rowCount + 1);
    for (let i = 0; i < rows.length; i++) offsets[rows[i] + 1]++;
    for (let row = 0; row < rowCount; row++) offsets[row + 1] += offsets[row];
    const next = offsets.slice(0, rowCount);
    const grouped = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) grouped[next[rows[i]]++] = items[i];
    return new IntRows(offsets, grouped);
  }

  static fromArrays(arrays: Arrays): IntRows {
    return new IntRows(arrayOf(arrays, "offsets", Int32Array), arrayOf(arrays, "items", Int32Array));
  }

  toArrays(): Arrays {
    return { offsets: this.offsets, items: this.items };
  }

  get rowCount(): number {
    return this.offsets.length - 1;
  }

  sizeOf(row: number): number {
    return this.offsets[row + 1] - this.offsets[row];
  }

  /** A view of one row. */
  row(row: number): Int32Array {
    return this.items.subarray(this.offsets[row], this.offsets[row + 1]);
  }

  /** For each value below `valueCount`, the rows that hold it, in rising order. */
  transpose(valueCount: number): IntRows {
    const owners = new Int32Array(this.items.length);
    for (let row = 0; row < this.rowCount; row++) owners.fill(row, this.offsets[row], this.offsets[row + 1]);
    return IntRows.group(valueCount, this.items, owners);
  }
}

/** Builds {@link IntRows} one row after another. */
export class IntRowsBuilder {
  private readonly offsets = new IntList();
  private readonly items = new IntList();

  constructor() {
    this.offsets.push(0);
  }

  push(item: number): void {
    this.items.push(item);
  }

  endRow(): void {
    this.offsets.push(this.items.length);
  }

  build(): IntRows {
    return new IntRows(this.offsets.toArray(), this.items.toArray());
  }
}
