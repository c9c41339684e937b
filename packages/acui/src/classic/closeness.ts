import type { Space } from "@cuikit/profiles";
import { asSimilarity, type Measure } from "@cuikit/similarity";
import { type AgainstConcept, type KnownSense, standIns } from "../senses.js";

/** A sense's similarity to concepts: the best of its stand-ins', and 0 where the measure has no score. */
export function closeness(space: Space, measure: Measure): (sense: KnownSense) => AgainstConcept {
  const similarity = asSimilarity(measure);
  const ids = new Map<number, string>();
  const idOf = (concept: number): string => {
    const id = ids.get(concept) ?? space.kb.conceptAt(concept).id;
    ids.set(concept, id);
    return id;
  };
  return (sense) => {
    const own = standIns(space, sense).map(idOf).filter(similarity.has);
    return (concept) => {
      const other = idOf(concept);
      return similarity.has(other) ? own.reduce((best, id) => Math.max(best, similarity.score(id, other) ?? 0), 0) : 0;
    };
  };
}
