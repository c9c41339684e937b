/** For each concept, what the corpus passages that name it hold more of than passages do on average. */
import {
  type Arrays,
  arrayOf,
  IntList,
  IntRows,
  IntRowsBuilder,
  nest,
  type SparseVector,
  unnest,
} from "@cuikit/vectors";
import { flattened } from "./concept-profiles.js";
import type { Space } from "./space.js";

const MAX_FEATURES = 250;
const MAX_PASSAGES = 200;
/** The most often mentioned concepts get a profile, which bounds the index for any vocabulary. */
const MAX_CONCEPTS = 40_000;
const WEIGHT_STEPS = 0xffff;

function build(space: Space): Arrays {
  const { corpus } = space;
  const { mean, conceptCounts } = space.index;
  const least = conceptCounts.slice().sort().at(-MAX_CONCEPTS) ?? 0;
  const features = new IntRowsBuilder();
  const weights = new IntList();
  for (let concept = 0; corpus && concept < space.kb.size; concept++) {
    if (conceptCounts[concept] > least) {
      const centroid = corpus.centroid(corpus.passagesWith(concept), MAX_PASSAGES);
      const excess = centroid.values.map((value, i) => Math.max(0, value - mean[centroid.indices[i]]));
      const { indices, values } = flattened({ indices: centroid.indices, values: excess }, MAX_FEATURES);
      for (let i = 0; i < indices.length; i++) {
        features.push(indices[i]);
        weights.push(Math.round(values[i] * WEIGHT_STEPS));
      }
    }
    features.endRow();
  }
  return { ...nest("features", features.build().toArrays()), weights: Uint16Array.from(weights.toArray()) };
}

export class CorpusProfiles {
  private readonly features: IntRows;
  private readonly weights: Uint16Array;

  constructor(space: Space) {
    const arrays = space.kb.index("corpus-profiles", 1, () => build(space));
    this.features = IntRows.fromArrays(unnest("features", arrays));
    this.weights = arrayOf(arrays, "weights", Uint16Array);
  }

  /** Of length 1, or `undefined` where the corpus never names the concept. */
  ofConcept(concept: number): SparseVector | undefined {
    const { features } = this;
    if (concept >= features.rowCount || features.sizeOf(concept) === 0) return undefined;
    const indices = features.row(concept);
    const values = new Float64Array(indices.length);
    for (let i = 0; i < values.length; i++) values[i] = this.weights[features.offsets[concept] + i] / WEIGHT_STEPS;
    return { indices, values };
  }
}
