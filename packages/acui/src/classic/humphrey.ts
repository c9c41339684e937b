import { BagCounter, featureOf, type Space } from "@cuikit/profiles";
import type { Disambiguator } from "@cuikit/text";
import { normalize, type SparseVector, softmax } from "@cuikit/vectors";
import { type KnownSense, perSense, standIns } from "../senses.js";
import { extentOf, type Window } from "../settings.js";
import { Context } from "./context.js";
import { scoredMethod } from "./scored.js";
import { type TypeProfile, typeProfiles } from "./type-profiles.js";

export interface HumphreyOptions {
  /** The default is the abstract. */
  readonly window?: Window;
}

/** Turns differences of cosines into confidences. It changes no answer. */
const TEMPERATURE = 0.05;

function typesOf(space: Space, sense: KnownSense): readonly string[] {
  if (sense.semanticTypes.length > 0) return sense.semanticTypes;
  return standIns(space, sense).flatMap((concept) => space.kb.conceptAt(concept).semanticTypes);
}

const meanOver = (types: readonly TypeProfile[], value: (type: TypeProfile) => number): number =>
  types.reduce((sum, type) => sum + value(type) / types.length, 0);

/**
 * The sense whose semantic types fit the context best, beyond how well they fit the mean text. Senses of the same
 * types tie.
 *
 * After Humphrey, Rogers, Kilicoglu, Demner-Fushman and Rindflesch (2006). Word sense disambiguation by selecting
 * the best semantic type based on Journal Descriptor Indexing.
 */
export function humphrey(space: Space, { window = "abstract" }: HumphreyOptions = {}): Disambiguator {
  const extent = extentOf(window);
  const profileOf = typeProfiles(space);
  const profilesOf = perSense(
    space,
    (sense) => typesOf(space, sense).toSorted().map(profileOf),
    ({ length }) => length,
  );
  const counter = new BagCounter();
  const weigh = (words: readonly number[]): SparseVector => {
    for (const word of words) counter.add(word);
    const bag = counter.drain().sort();
    return {
      indices: bag.map(featureOf),
      values: normalize(new Float64Array(bag).map((entry) => space.weightOf(entry))),
    };
  };
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent);
    const words = weigh(context.words());
    if (words.indices.length === 0) return { scores: senses.map(() => 0) };
    const profiles = senses.map(profilesOf);
    const fits = (sparse: SparseVector): number[] => {
      const dense = space.wordVectors.project(sparse);
      return profiles.map((types) => meanOver(types, (type) => type.fit(sparse, dense)));
    };
    const baselines = profiles.map((types) => meanOver(types, ({ baseline }) => baseline));
    return {
      scores: softmax(fits(words).map((fit, i) => (fit - baselines[i]) / TEMPERATURE)),
      evidence: (best, second) =>
        [...words.indices].flatMap((word, i) => {
          const alone = fits({ indices: Int32Array.of(word), values: Float64Array.of(words.values[i]) });
          return context.evidence(word, alone[best] - alone[second]);
        }),
    };
  });
}
