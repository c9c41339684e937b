/** What is known of a sense: a concept of the knowledge base, a description in place, or a plain label. */
import { AnalysedText, type Space } from "@cuikit/profiles";
import type { Sense, SenseDescription } from "@cuikit/text";
import { type Concept, currentConcept, findSemanticType } from "@cuikit/umls-core";
import { LRUCache } from "lru-cache";

export interface KnownSense {
  readonly concept?: Concept;
  readonly name: string;
  /** The definition that was given in place. */
  readonly definition?: string;
  /** As `T047`. */
  readonly semanticTypes: readonly string[];
}

export function knownSense({ kb }: Space, sense: Sense): KnownSense {
  const given: SenseDescription = typeof sense === "string" ? { id: sense } : sense;
  const { id, definition } = given;
  const concept = currentConcept(kb, id) ?? kb.findByCode(id)[0];
  const types = (given.semanticTypes ?? []).flatMap((type) => findSemanticType(type)?.id ?? []);
  const semanticTypes = concept?.semanticTypes.length ? concept.semanticTypes : types;
  return { concept, name: concept?.name ?? given.name ?? id, definition, semanticTypes };
}

/** The sense's concept by number. Where the knowledge base lacks it, those that its name and definition mention. */
export function standIns(space: Space, { concept, name, definition = "" }: KnownSense): number[] {
  if (concept) return [concept.index];
  const matches = [name, definition].flatMap((text) => new AnalysedText(space, text).matches);
  return [...new Set(matches.flatMap(({ candidates }) => candidates.concepts))];
}

/** What a cache of senses may hold, in array elements. */
const CACHE_SIZE = 1 << 23;
const ENTRY_SIZE = 500;

/** `prepare`, remembered for the senses that were used last. */
export function perSense<T extends object>(
  space: Space,
  prepare: (sense: KnownSense) => T,
  sizeOf: (prepared: T) => number,
): (sense: Sense) => T {
  const cache = new LRUCache<string, T>({ maxSize: CACHE_SIZE, sizeCalculation: (item) => ENTRY_SIZE + sizeOf(item) });
  return (sense) => {
    const key = typeof sense === "string" ? sense : JSON.stringify(sense);
    let prepared = cache.get(key);
    if (prepared === undefined) {
      prepared = prepare(knownSense(space, sense));
      cache.set(key, prepared);
    }
    return prepared;
  };
}

/** A sense's score against a concept, given by number. */
export type AgainstConcept = (concept: number) => number;

const MAX_PAIRS = 1 << 20;

/** `prepare` for each sense, with its scores remembered. All are forgotten when there are too many. */
export function perPair(
  space: Space,
  prepare: (sense: KnownSense) => AgainstConcept,
): (sense: Sense) => AgainstConcept {
  let pairs = 0;
  const remembering = (sense: KnownSense): AgainstConcept => {
    const score = prepare(sense);
    const scores = new Map<number, number>();
    return (concept) => {
      let value = scores.get(concept);
      if (value === undefined) {
        value = score(concept);
        scores.set(concept, value);
        pairs++;
      }
      return value;
    };
  };
  let senses = perSense(space, remembering, () => 0);
  return (sense) => {
    if (pairs > MAX_PAIRS) [pairs, senses] = [0, perSense(space, remembering, () => 0)];
    return senses(sense);
  };
}
