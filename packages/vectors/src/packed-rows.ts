import { type Arrays, arrayOf } from "./arrays.js";
import { IntList, withCapacity } from "./int-list.js";
import type { IntRows } from "./int-rows.js";

/** One row in this many has its place stored. The others are found by stepping over their neighbours. */
const BLOCK = 8;
const MORE = 0x80;

/**
 * Sorted lists of non-negative integers, in about half the memory of {@link IntRows}. A row is its length in bytes
 * and then the gaps between its items, each written seven bits to a byte.
 */
export class PackedRows {
  /** Where the next number is read. */
  private at = 0;

  constructor(
    readonly rowCount: number,
    private readonly blocks: Int32Array,
    private readonly bytes: Uint8Array,
  ) {}

  /** Packs `rows`, and sorts each. */
  static from(rows: IntRows): PackedRows {
    const builder = new PackedRowsBuilder();
    for (let row = 0; row < rows.rowCount; row++) {
      for (let i = rows.offsets[row]; i < rows.offsets[row + 1]; i++) builder.push(rows.items[i]);
      builder.endRow();
    }
    return builder.build();
  }

  static fromArrays(arrays: Arrays): PackedRows {
    const [rowCount] = arrayOf(arrays, "rowCount", Int32Array);
    return new PackedRows(rowCount, arrayOf(arrays, "blocks", Int32Array), arrayOf(arrays, "bytes", Uint8Array));
  }

  toArrays(): Arrays {
    return { rowCount: Int32Array.of(this.rowCount), blocks: this.blocks, bytes: this.bytes };
  }

  isEmpty(row: number): boolean {
    return this.seek(row) === 0;
  }

  /** Appends a row's items to `list`, and returns that. */
  read(row: number, list: IntList): IntList {
    const end = this.seek(row) + this.at;
    for (let item = 0; this.at < end; ) {
      item += this.next();
      list.push(item);
    }
    return list;
  }

  /** A copy of one row. */
  row(row: number): Int32Array {
    return this.read(row, new IntList()).toArray();
  }

  /** Moves to a row's first item. Returns the row's length in bytes. */
  private seek(row: number): number {
    this.at = this.blocks[Math.floor(row / BLOCK)];
    let length = this.next();
    for (let before = row % BLOCK; before > 0; before--) {
      this.at += length;
      length = this.next();
    }
    return length;
  }

  private next(): number {
    const { bytes } = this;
    let { at } = this;
    let byte = bytes[at++];
    let number = byte & ~MORE;
    for (let shift = 7; byte >= MORE; shift += 7) {
      byte = bytes[at++];
      number |= (byte & ~MORE) << shift;
    }
    this.at = at;
    return number;
  }
}

const bytesFor = (number: number): number => Math.ceil((32 - Math.clz32(number | 1)) / 7);

/** Builds {@link PackedRows} one row after another. A row's items may come in any order. */
export class PackedRowsBuilder {
  private readonly blocks = new IntList();
  private readonly items = new IntList();
  private bytes: Uint8Array = new Uint8Array(256);
  private length = 0;
  private rowCount = 0;

  push(item: number): void {
    this.items.push(item);
  }

  endRow(): void {
    const { data, length } = this.items;
    if (length > 1) data.subarray(0, length).sort();
    let size = 0;
    for (let i = length - 1; i >= 0; i--) {
      if (i > 0) data[i] -= data[i - 1];
      size += bytesFor(data[i]);
    }
    if (this.rowCount++ % BLOCK === 0) this.blocks.push(this.length);
    this.bytes = withCapacity(this.bytes, this.length + bytesFor(size) + size);
    this.write(size);
    for (let i = 0; i < length; i++) this.write(data[i]);
    this.items.length = 0;
  }

  build(): PackedRows {
    return new PackedRows(this.rowCount, this.blocks.toArray(), this.bytes.slice(0, this.length));
  }

  private write(number: number): void {
    let rest = number;
    for (; rest >= MORE; rest >>>= 7) this.bytes[this.length++] = rest | MORE;
    this.bytes[this.length++] = rest;
  }
}
