/** The senses of one word, made ready for scoring. The word itself is left out of each, as it fits them all. */
import type { Space } from "@cuikit/profiles";
import { NONE, type Sense, senseId } from "@cuikit/text";
import { denseDot, normalize } from "@cuikit/vectors";
import type { SenseProfile, SenseProfiles } from "./sense-profiles.js";

export interface Option {
  readonly profile: SenseProfile;
  /** What brings the profile back to length 1 without the word's own features. */
  readonly scale: number;
  /** The score of the mean text, which is subtracted so that general profiles do not always win. */
  readonly baseline: number;
  readonly dense: Float32Array;
  readonly denseBaseline: number;
  /** Where some sense is thin: the dense vector of this one's semantic types, less the mean of all senses'. */
  readonly types?: Float32Array;
}

/** An option for each sense, and `undefined` for "none of these". */
export type Choice = readonly (Option | undefined)[];

function optionFor(space: Space, profile: SenseProfile, mask: readonly number[]): Option {
  const { wordVectors, index } = space;
  const indices = Int32Array.from(mask);
  const values = Float64Array.from(mask, (feature) => -(profile.weights[profile.features.indexOf(feature)] ?? 0));
  const rest = 1 - denseDot(values, values);
  const scale = rest > 1e-4 ? 1 / Math.sqrt(rest) : 0;
  const baseline = values.reduce((sum, value, i) => sum + value * (index.mean[mask[i]] ?? 0), profile.baseline);
  const dense = normalize(wordVectors.project({ indices, values }, new Float64Array(profile.dense)), Math.sign(scale));
  const denseBaseline = denseDot(dense, wordVectors.projectMean());
  return { profile, scale, baseline: baseline * scale, dense: new Float32Array(dense), denseBaseline };
}

/** A thin sense cannot compete on its profile, but every sense has semantic types. */
function withTypes(choice: Choice, profiles: SenseProfiles): Choice {
  const vectors = choice.map((option) => option && profiles.ofTypes(option.profile.semanticTypes));
  const known = vectors.flatMap((vector) => (vector?.some((x) => x !== 0) ? [vector] : []));
  const mean = known[0]?.map((_, i) => known.reduce((sum, vector) => sum + vector[i], 0) / known.length);
  return choice.map((option, s) => {
    const vector = vectors[s];
    return option && vector && known.includes(vector)
      ? { ...option, types: Float32Array.from(vector, (x, i) => x - mean[i]) }
      : option;
  });
}

export function compileChoice(
  space: Space,
  profiles: SenseProfiles,
  senses: readonly Sense[],
  mask: readonly number[],
): Choice {
  const choice = senses.map((sense) =>
    senseId(sense) === NONE ? undefined : optionFor(space, profiles.of(sense), mask),
  );
  return choice.some((option) => option?.profile.thin) ? withTypes(choice, profiles) : choice;
}
