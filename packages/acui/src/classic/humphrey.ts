import { BagCounter, ConceptProfiles, evenSample, featureOf, type Space } from "@cuikit/profiles";
import type { Disambiguator } from "@cuikit/text";
import { Accumulator, denseDot, normalize, type SparseVector, softmax } from "@cuikit/vectors";
import { extentOf, type Window } from "../settings.js";
import { Context } from "./context.js";
import { scoredMethod } from "./scored.js";
import { type KnownSense, perSense, standIns } from "./senses.js";

export interface HumphreyOptions {
  /** The default is the abstract. */
  readonly window?: Window;
}

const MAX_CONCEPTS = 500;
const DEFINITION_WEIGHT = 0.5;
/** Turns differences of cosines into confidences. It changes no answer. */
const TEMPERATURE = 0.02;

/** Semantic types among the word vectors, which stand in for the journal descriptors. */
class TypeVectors {
  private readonly vectors = new Map<string, Float64Array>();
  private readonly sum = new Accumulator();
  private readonly part = new Accumulator();

  constructor(private readonly space: Space) {}

  /** The mean of the types' unit vectors. */
  of(types: readonly string[]): Float64Array {
    const mean = new Float64Array(this.space.wordVectors.dimensions);
    for (const type of types) {
      const vector = this.vectors.get(type) ?? normalize(this.space.wordVectors.project(this.profileOf(type)));
      this.vectors.set(type, vector);
      for (let i = 0; i < mean.length; i++) mean[i] += vector[i] / types.length;
    }
    return mean;
  }

  /** Its concepts' descriptions, the corpus passages that name them, and its own definition. */
  private profileOf(type: string): SparseVector {
    const { space, sum, part } = this;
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
    return sum.take();
  }
}

function typesOf(space: Space, sense: KnownSense): readonly string[] {
  if (sense.semanticTypes.length > 0) return sense.semanticTypes;
  return standIns(space, sense).flatMap((concept) => space.kb.conceptAt(concept).semanticTypes);
}

/**
 * The sense whose semantic types fit the context best, beyond how well they fit the mean text. Senses of the same
 * types tie.
 *
 * After Humphrey, Rogers, Kilicoglu, Demner-Fushman and Rindflesch (2006). Word sense disambiguation by selecting
 * the best semantic type based on Journal Descriptor Indexing.
 */
export function humphrey(space: Space, { window = "abstract" }: HumphreyOptions = {}): Disambiguator {
  const extent = extentOf(window);
  const types = new TypeVectors(space);
  const counter = new BagCounter();
  const vectorOf = perSense(
    space,
    (sense) => types.of(typesOf(space, sense)),
    ({ length }) => length,
  );
  /** How much better some words fit each vector than the mean text does. */
  const fits = (bag: Int32Array, vectors: readonly Float64Array[]): number[] => {
    const { wordVectors } = space;
    const values = new Float64Array(bag).map((entry) => space.weightOf(entry));
    const text = wordVectors.project({ indices: bag.map(featureOf), values: normalize(values) });
    return vectors.map((vector) => denseDot(text, vector) - denseDot(wordVectors.projectMean(), vector));
  };
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent);
    for (const word of context.words()) counter.add(word);
    const bag = counter.drain().slice();
    const vectors = senses.map(vectorOf);
    return {
      scores: softmax(bag.length > 0 ? fits(bag, vectors).map((fit) => fit / TEMPERATURE) : vectors.map(() => 0)),
      evidence: (best, second) =>
        [...bag].flatMap((entry) => {
          const word = space.wordVectors.project({
            indices: Int32Array.of(featureOf(entry)),
            values: Float64Array.of(space.weightOf(entry)),
          });
          return context.evidence(featureOf(entry), denseDot(word, vectors[best]) - denseDot(word, vectors[second]));
        }),
    };
  });
}
