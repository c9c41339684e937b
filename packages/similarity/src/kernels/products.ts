/** Dot products of rows with fixed columns. Both ways add in the order of the dimensions, so they agree exactly. */
import { Accumulator, IntIndex, IntRows, type SparseVector } from "@cuikit/vectors";

/** Writes the products of the next row with every column. */
type NextProducts = (scores: Float64Array) => void;

/** The columns turned round, so that a row touches only the dimensions that it has. */
class ByDimension {
  private readonly index: IntIndex;
  private readonly columns: IntRows;
  private readonly weights: Float64Array;

  constructor(vectors: readonly SparseVector[], { indices: dimensions, values: counts }: SparseVector) {
    const offsets = new Int32Array(dimensions.length + 1);
    for (let row = 0; row < dimensions.length; row++) offsets[row + 1] = offsets[row] + counts[row];
    this.index = new IntIndex(dimensions);
    this.columns = new IntRows(offsets, new Int32Array(offsets[dimensions.length]));
    this.weights = new Float64Array(this.columns.items.length);
    const next = offsets.slice();
    for (let column = 0; column < vectors.length; column++) {
      const { indices, values } = vectors[column];
      for (let i = 0; i < indices.length; i++) {
        const at = next[this.index.indexOf(indices[i])]++;
        this.columns.items[at] = column;
        this.weights[at] = values[i];
      }
    }
  }

  multiply({ indices, values }: SparseVector, scores: Float64Array): void {
    const { index, weights } = this;
    const { offsets, items } = this.columns;
    scores.fill(0);
    for (let i = 0; i < indices.length; i++) {
      const row = index.indexOf(indices[i]);
      const value = values[i];
      if (row < 0) continue;
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) scores[items[at]] += value * weights[at];
    }
  }
}

const BLOCK = 4;

/** Four rows side by side in a dense array, so that one pass over a column gives four products. */
class RowBlock {
  /** Those of the block's first row, then its second, and so on. */
  readonly products: Float64Array;
  private readonly dense: Float64Array;

  constructor(
    private readonly columns: readonly SparseVector[],
    dimensions: number,
  ) {
    this.products = new Float64Array(BLOCK * columns.length);
    this.dense = new Float64Array(BLOCK * dimensions);
  }

  multiply(rows: readonly SparseVector[]): void {
    for (const [lane, row] of rows.entries()) this.spread(row, lane, 1);
    for (let column = 0; column < this.columns.length; column++) this.passOver(column);
    for (const [lane, row] of rows.entries()) this.spread(row, lane, 0);
  }

  private spread({ indices, values }: SparseVector, lane: number, scale: number): void {
    const { dense } = this;
    for (let i = 0; i < indices.length && indices[i] * BLOCK < dense.length; i++) {
      dense[indices[i] * BLOCK + lane] = scale * values[i];
    }
  }

  private passOver(column: number): void {
    const { dense, products } = this;
    const { indices, values } = this.columns[column];
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = 0; i < indices.length; i++) {
      const at = indices[i] << 2;
      const value = values[i];
      first += dense[at] * value;
      second += dense[at + 1] * value;
      third += dense[at + 2] * value;
      fourth += dense[at + 3] * value;
    }
    const width = this.columns.length;
    products[column] = first;
    products[width + column] = second;
    products[2 * width + column] = third;
    products[3 * width + column] = fourth;
  }
}

/** Blocks are quicker where two columns have more than this share of their dimensions in common. */
const CROWDED = 0.25;
const MAX_DENSE = 1 << 24;

export function productsWith(
  columns: readonly SparseVector[],
  rows: Int32Array,
  vectorOf: (concept: number) => SparseVector,
): NextProducts {
  const counter = new Accumulator();
  for (const { indices } of columns) for (let i = 0; i < indices.length; i++) counter.add(indices[i], 1);
  const uses = counter.take();
  const shared = uses.values.reduce((sum, count) => sum + count * count, 0);
  const held = columns.reduce((sum, { indices }) => sum + indices.length, 0);
  const dimensions = (uses.indices.at(-1) ?? 0) + 1;
  let next = 0;
  if (shared <= CROWDED * held * columns.length || dimensions > MAX_DENSE) {
    const turned = new ByDimension(columns, uses);
    return (scores) => turned.multiply(vectorOf(rows[next++]), scores);
  }
  const block = new RowBlock(columns, dimensions);
  return (scores) => {
    const lane = next % BLOCK;
    if (lane === 0) block.multiply(Array.from(rows.subarray(next, next + BLOCK), (concept) => vectorOf(concept)));
    scores.set(block.products.subarray(lane * scores.length, (lane + 1) * scores.length));
    next++;
  };
}
