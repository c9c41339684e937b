import { IntList, type SparseVector } from "@cuikit/vectors";
import { badData, checkIndices } from "../checks.js";

/**
 * A sparse part and dense blocks, side by side. Every row has blocks of the same lengths.
 * To give a block the weight w in dot products, scale it by the square root of w.
 */
export interface MixedRow {
  readonly sparse?: SparseVector;
  readonly dense?: readonly ArrayLike<number>[];
}

export const EMPTY: SparseVector = { indices: new Int32Array(0), values: new Float64Array(0) };

export function denseWidthOf({ dense = [] }: MixedRow): number {
  return dense.reduce((width, block) => width + block.length, 0);
}

/** Rows packed for linear algebra. Only features that occur get a column, so indices may be as large as a hash. */
export class RowMatrix {
  readonly rowCount: number;
  /** The feature index of each sparse column, rising. */
  readonly features: Int32Array;
  /** Row i has the entries from `starts[i]` up to `starts[i + 1]` of `columns` and `values`. */
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float64Array;
  readonly denseWidth: number;
  /** The dense blocks, row by row, in single precision. */
  readonly dense: Float32Array;

  constructor(rows: readonly MixedRow[]) {
    this.rowCount = rows.length;
    this.starts = new Int32Array(rows.length + 1);
    for (let i = 0; i < rows.length; i++) this.starts[i + 1] = this.starts[i] + (rows[i].sparse?.indices.length ?? 0);
    this.columns = new Int32Array(this.starts[rows.length]);
    this.values = new Float64Array(this.columns.length);
    this.denseWidth = rows.length > 0 ? denseWidthOf(rows[0]) : 0;
    this.dense = new Float32Array(rows.length * this.denseWidth);
    for (let i = 0; i < rows.length; i++) this.pack(rows[i], i);
    if (!allFinite(this.values) || !allFinite(this.dense)) throw badData("A row holds a value that is not finite.");
    this.features = renumber(this.columns);
  }

  private pack(row: MixedRow, index: number): void {
    const { sparse = EMPTY, dense = [] } = row;
    checkIndices(sparse, index);
    this.columns.set(sparse.indices, this.starts[index]);
    this.values.set(sparse.values, this.starts[index]);
    if (denseWidthOf(row) !== this.denseWidth) {
      throw badData(`Row ${index} has ${denseWidthOf(row)} dense values, and row 0 has ${this.denseWidth}.`);
    }
    let at = index * this.denseWidth;
    for (const block of dense) {
      this.dense.set(block, at);
      at += block.length;
    }
  }
}

export function allFinite(values: ArrayLike<number>): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** Replaces each index by its rank among the distinct ones, and returns those. */
function renumber(indices: Int32Array): Int32Array {
  const table = new Int32Array(2 ** Math.ceil(Math.log2(indices.length * 1.25 + 2))).fill(-1);
  const distinct = enter(indices, table).sort();
  const slots = distinct.map((index) => slotOf(index, table));
  for (let rank = 0; rank < slots.length; rank++) table[slots[rank]] = rank;
  for (let k = 0; k < indices.length; k++) indices[k] = table[indices[k]];
  return distinct;
}

/** Puts each index in a hash table and replaces it by its slot. Returns the distinct ones. */
function enter(indices: Int32Array, table: Int32Array): Int32Array {
  const found = new IntList();
  for (let k = 0; k < indices.length; k++) {
    const slot = slotOf(indices[k], table);
    if (table[slot] === -1) found.push(indices[k]);
    table[slot] = indices[k];
    indices[k] = slot;
  }
  return found.toArray();
}

function slotOf(index: number, table: Int32Array): number {
  const mask = table.length - 1;
  let slot = Math.imul(index, 0x9e3779b1) >>> Math.clz32(mask);
  while (table[slot] !== index && table[slot] !== -1) slot = (slot + 1) & mask;
  return slot;
}
