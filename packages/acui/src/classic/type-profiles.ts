/** What the texts about a semantic type hold, learned from the knowledge base and its corpus. */
import { ConceptProfiles, evenSample, type Space } from "@cuikit/profiles";
import { Accumulator, denseDot, IntIndex, normalize, type SparseVector } from "@cuikit/vectors";

export interface TypeProfile {
  /** How well a text fits the type, from its words and their projection onto the word vectors. */
  fit(words: SparseVector, dense: Float64Array): number;
  /** The fit of the mean text. */
  readonly baseline: number;
}

const MAX_CONCEPTS = 500;
const DEFINITION_WEIGHT = 0.5;

/** The words of its concepts' descriptions, of the corpus passages that name them, and of its own definition. */
function wordsOfType(space: Space, type: string): SparseVector {
  const [sum, part] = [new Accumulator(), new Accumulator()];
  const { typeIds, conceptsOfType, conceptCounts } = space.index;
  const concepts = typeIds.idOf(type) < 0 ? new Int32Array(0) : conceptsOfType.row(typeIds.idOf(type));
  const named = concepts.filter((concept) => conceptCounts[concept] > 0);
  for (const concept of evenSample(named, MAX_CONCEPTS)) {
    const profile = space.corpusProfiles.ofConcept(concept);
    if (profile) part.addVector(profile);
  }
  part.moveTo(sum, 1);
  sum.addVector(new ConceptProfiles(space).ofType(type));
  const { name = "", definition = "" } = space.kb.semanticTypes().find(({ id }) => id === type) ?? {};
  sum.addVector(space.vectorOf(`${name}. ${definition}`), DEFINITION_WEIGHT);
  const { indices, values } = sum.take();
  return { indices, values: normalize(values.map((value, i) => (space.isConcept(indices[i]) ? 0 : value))) };
}

function profileOf(space: Space, type: string): TypeProfile {
  const { wordVectors, index } = space;
  const { indices, values } = wordsOfType(space, type);
  const places = new IntIndex(indices);
  const projection = normalize(wordVectors.project({ indices, values }));
  const meanFit = values.reduce((sum, value, i) => sum + value * (index.mean[indices[i]] ?? 0), 0);
  return {
    baseline: meanFit + denseDot(wordVectors.projectMean(), projection),
    fit(words, dense) {
      let sum = denseDot(dense, projection);
      for (let i = 0; i < words.indices.length; i++) {
        const place = places.indexOf(words.indices[i]);
        if (place >= 0) sum += words.values[i] * values[place];
      }
      return sum;
    },
  };
}

/** Each type's profile by its id, made on first use. */
export function typeProfiles(space: Space): (type: string) => TypeProfile {
  const profiles = new Map<string, TypeProfile>();
  return (type) => {
    const profile = profiles.get(type) ?? profileOf(space, type);
    profiles.set(type, profile);
    return profile;
  };
}
