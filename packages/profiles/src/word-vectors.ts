/**
 * Dense vectors for features: the strongest directions of the concept descriptions and corpus passages (latent
 * semantic analysis; Deerwester and others 1990). They let a text match a profile that shares none of its words.
 */
import {
  Accumulator,
  type Arrays,
  arrayOf,
  ByteMatrix,
  hashStep,
  largest,
  type SparseVector,
  warm,
} from "@cuikit/vectors";
import { truncatedSvd } from "@cuikit/vectors/svd";
import { evenSample } from "./sample.js";
import type { Space } from "./space.js";

const DIMENSIONS = 300;
/** Below this many rows there is too little to generalise from, and there are no vectors. */
const MIN_ROWS = 2000;
/** These caps keep the cost the same for any vocabulary and corpus. */
const MAX_DESCRIPTIONS = 40_000;
const MAX_PASSAGES = 60_000;
const MAX_FEATURES = 60_000;
const MIN_ROWS_PER_FEATURE = 3;

function trainingRows(space: Space): SparseVector[] {
  const all = new Int32Array(space.kb.size).map((_, concept) => concept);
  const defined = all.filter((concept) => space.index.descriptions.isDefined(concept));
  const passages = Int32Array.from({ length: space.corpus?.size ?? 0 }, (_, passage) => passage);
  if (defined.length + passages.length < MIN_ROWS) return [];
  const sum = new Accumulator();
  const rows = Array.from(evenSample(defined, MAX_DESCRIPTIONS), (concept) => {
    space.addDescription(sum, concept, Math.SQRT1_2);
    return sum.take();
  });
  for (const passage of evenSample(passages, MAX_PASSAGES)) {
    space.corpus?.addPassage(sum, passage, 1);
    rows.push(sum.take());
  }
  return rows;
}

function build(space: Space): Arrays {
  const rows = trainingRows(space);
  const sum = new Accumulator();
  for (const { indices } of rows) for (const feature of indices) sum.add(feature, 1);
  const commonest = largest(sum.take(), MAX_FEATURES);
  const features = commonest.indices.filter((_, i) => commonest.values[i] >= MIN_ROWS_PER_FEATURE);
  const rowOf = new Int32Array(features.length > 0 ? space.size : 0).fill(-1);
  for (const [row, feature] of features.entries()) rowOf[feature] = row;
  for (const [r, { indices, values }] of rows.entries()) {
    for (const [i, feature] of indices.entries()) if (rowOf[feature] >= 0) sum.add(rowOf[feature], values[i]);
    rows[r] = sum.take();
  }
  const { values, vectors } = truncatedSvd(rows, features.length, DIMENSIONS);

  // Each vector is stored as bytes, with its own scale.
  const width = values.length;
  const coordinates = new Int8Array(vectors.length);
  const scales = Float32Array.from(features, (_, row) => {
    const vector = vectors.subarray(row * width, (row + 1) * width);
    const scale = vector.reduce((top, x) => Math.max(top, Math.abs(x)), Number.MIN_VALUE) / 127;
    for (let j = 0; j < width; j++) coordinates[row * width + j] = Math.round(vector[j] / scale);
    return scale;
  });
  return { rowOf, scales, coordinates };
}

export class WordVectors {
  /** 0 where the knowledge base is too small to have vectors. */
  readonly dimensions: number;
  /** Differs between knowledge bases whose vectors differ. */
  readonly fingerprint: number;
  private mean?: Float64Array;
  private readonly rowOf: Int32Array;
  private readonly scales: Float32Array;
  private readonly matrix: ByteMatrix;

  constructor(private readonly space: Space) {
    const arrays = space.kb.index("word-vectors", 1, () => build(space));
    this.rowOf = arrayOf(arrays, "rowOf", Int32Array);
    this.scales = arrayOf(arrays, "scales", Float32Array);
    const coordinates = arrayOf(arrays, "coordinates", Int8Array);
    this.dimensions = coordinates.length / Math.max(1, this.scales.length);
    this.fingerprint = coordinates.subarray(0, 4096).reduce(hashStep, coordinates.length);
    this.matrix = new ByteMatrix(coordinates, this.dimensions);
  }

  /** The projection of the space's mean vector. */
  projectMean(): Float64Array {
    if (this.mean === undefined) {
      const { mean } = this.space.index;
      for (let feature = 0; feature < this.rowOf.length; feature++) {
        if (this.rowOf[feature] >= 0) this.include(feature, mean[feature]);
      }
      this.mean = new Float64Array(this.dimensions);
      this.matrix.addTo(this.mean);
    }
    return this.mean;
  }

  warm(reads: number): void {
    warm(this.rowOf, reads);
    warm(this.scales, reads);
  }

  has(feature: number): boolean {
    return feature < this.rowOf.length && this.rowOf[feature] >= 0;
  }

  /** Adds the weighted vectors of the first `count` features, in any order, to `sum`, and returns it. */
  project(
    { indices, values }: SparseVector,
    sum: Float64Array = new Float64Array(this.dimensions),
    count: number = indices.length,
  ): Float64Array {
    for (let i = 0; i < count; i++) if (this.has(indices[i])) this.include(indices[i], values[i]);
    this.matrix.addTo(sum);
    return sum;
  }

  /** Adds one feature's vector, if it has one, times `weight`, to `sum`. */
  addFeature(sum: Float64Array, feature: number, weight: number): void {
    if (this.has(feature)) this.matrix.addRow(sum, this.rowOf[feature], weight * this.scales[this.rowOf[feature]]);
  }

  private include(feature: number, weight: number): void {
    const row = this.rowOf[feature];
    this.matrix.include(row, weight * this.scales[row]);
  }
}
