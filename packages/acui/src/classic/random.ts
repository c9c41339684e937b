import type { Disambiguator } from "@cuikit/text";
import { hashOf, seededRandom } from "@cuikit/vectors";
import { scoredMethod } from "./scored.js";

const NEARBY_CHARACTERS = 100;
/** Puts the drawn sense first, and leaves the confidences as good as equal. */
const EDGE = 1e-9;

/** The random baseline. Each draw is seeded by the instance's id, place and nearby text, and so repeats. */
export function randomSense(seed = 1): Disambiguator {
  return scoredMethod(({ id, text, start }, senses) => {
    const nearby = text.slice(Math.max(0, start - NEARBY_CHARACTERS), start + NEARBY_CHARACTERS);
    const drawn = Math.floor(seededRandom(hashOf(`${seed} ${id} ${start} ${nearby}`))() * senses.length);
    return { scores: senses.map((_, i) => (i === drawn ? 1 + EDGE : 1)) };
  });
}
