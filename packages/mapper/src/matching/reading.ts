import type { Candidates } from "../match.js";
import type { Sense } from "./senses.js";

export interface Reading {
  /** Before any filter. */
  readonly senses: readonly Sense[];
  /** Absent where the wording hides shorter matches inside it and is not linked itself. */
  readonly candidates: Candidates | undefined;
  /** See `Match`. */
  readonly certain: number;
  /** Whether it was found only as a variant. */
  readonly isVariant: boolean;
  readonly approximate: boolean;
  /** Whether it is a surname, which names its disease only in the possessive. */
  readonly isEponym: boolean;
  /** Whether a possessive ending belongs to the term. */
  readonly isPossessive: boolean;
  /** Whether it is an acronym that spells an English word, which it may well be where all is in capitals. */
  readonly mayBeWord: boolean;
  /** For a short form of the user's list, what it stands for. */
  readonly longForm: string | undefined;
  /** The reading after "a" or "an", where that tells its senses apart: "a cold" is no temperature. */
  readonly asCountNoun: Reading | undefined;
  /** The reading of an adjective after a verb such as "is", where that tells its senses apart. */
  readonly asPredicate: Reading | undefined;
  /** Whether it more likely names a concept than not. */
  readonly likely: boolean;
}

export type Traits = Omit<Reading, "senses" | "candidates" | "certain" | "asCountNoun" | "asPredicate">;

/** Every reading is made here, so that all have one shape and the code that reads them stays fast. */
export function readingOf(
  like: Partial<Traits>,
  senses: readonly Sense[],
  candidates?: Candidates,
  asCountNoun?: Reading,
  asPredicate?: Reading,
): Reading {
  const { isVariant = false, approximate = false, isEponym = false, isPossessive = false, likely = true } = like;
  const { mayBeWord = false, longForm } = like;
  const certain = candidates?.share === 1 ? candidates.sole : -1;
  return {
    candidates,
    certain,
    isEponym,
    asCountNoun,
    asPredicate,
    likely,
    isVariant,
    approximate,
    isPossessive,
    mayBeWord,
    longForm,
    senses,
  };
}
