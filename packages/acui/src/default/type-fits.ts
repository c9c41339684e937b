/** A thin sense cannot compete on its profile, but every sense has semantic types. */
import { ConceptProfiles, type Space } from "@cuikit/profiles";
import { normalize } from "@cuikit/vectors";
import type { Context } from "./context.js";
import type { SenseProfile } from "./sense-profiles.js";
import { shortened } from "./short-vectors.js";

export class TypeFits {
  private readonly concepts: ConceptProfiles;
  private readonly single = new Map<string, Float64Array>();
  /** The unit dense vector of each set of types. `undefined` where nothing is known of them. */
  private readonly sets = new Map<string, Int16Array | undefined>();

  constructor(private readonly space: Space) {
    this.concepts = new ConceptProfiles(space);
  }

  /** How much better than the other senses' each sense's types fit the passage. 0 for a sense without any. */
  of(profiles: readonly (SenseProfile | undefined)[], context: Context): number[] {
    let total = 0;
    let count = 0;
    const fits = profiles.map((profile) => {
      const vector = profile && this.vectorOf(profile.semanticTypes);
      if (vector === undefined) return undefined;
      const fit = context.passageCosine(vector);
      total += fit;
      count++;
      return fit;
    });
    return fits.map((fit) => (fit === undefined ? 0 : fit - total / count));
  }

  private vectorOf(types: readonly string[]): Int16Array | undefined {
    const key = types.length === 1 ? types[0] : types.join();
    if (!this.sets.has(key)) this.sets.set(key, this.build(types));
    return this.sets.get(key);
  }

  private build(types: readonly string[]): Int16Array | undefined {
    const { wordVectors } = this.space;
    const sum = new Float64Array(wordVectors.dimensions);
    for (const type of types) {
      const vector = this.single.get(type) ?? wordVectors.project(this.concepts.ofType(type));
      this.single.set(type, vector);
      for (let i = 0; i < sum.length; i++) sum[i] += vector[i];
    }
    return sum.some((x) => x !== 0) ? shortened(normalize(sum)) : undefined;
  }
}
