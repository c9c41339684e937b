/** The subsets of NLM-WSD that earlier work was scored on, and the terms that our defaults were tuned on. */
import { termKey } from "@cuikit/text";
import type { SetName } from "./sets.js";

const list = (words: string): string[] => words.split(" ").map(termKey);

const LEROY = list(
  "adjustment blood_pressure degree evaluation growth immunosuppression man mosaic nutrition radiation repair scale sensitivity weight white",
);
const LIU = list(
  "cold degree depression discharge extraction fat growth implantation japanese lead man mole mosaic nutrition pathology reduction repair scale sex ultrasound weight white",
);
const NOT_SAVOVA = list("association energy fluid inhibition secretion single surgery transient");
const NOT_HUMPHREY = list("association cold man sex weight");

const DEFINED = list(
  "condition culture discharge ganglion immunosuppression implantation inhibition man pathology variation weight white",
);

const SUBSETS = {
  Savova: (word: string) => !NOT_SAVOVA.includes(word),
  Joshi: (word: string) => LEROY.includes(word) || LIU.includes(word),
  Leroy: (word: string) => LEROY.includes(word),
  Liu: (word: string) => LIU.includes(word),
  Humphrey: (word: string) => !NOT_HUMPHREY.includes(word),
  /** The words whose senses all had a definition in the thesis. */
  Defined: (word: string) => DEFINED.includes(word),
};

export type Subset = keyof typeof SUBSETS;

export const inSubset = (subset: Subset | undefined, term: string): boolean =>
  subset === undefined || SUBSETS[subset](termKey(term));

const TUNING_STEPS: Partial<Record<SetName, number>> = { "msh-wsd": 3, "nlm-wsd": 2 };

/** Those of a set's terms on which no weight was chosen, or `undefined` for a set that had no part in that. */
export function untunedTerms(set: SetName, terms: readonly string[]): Set<string> | undefined {
  const step = TUNING_STEPS[set];
  return step === undefined ? undefined : new Set([...terms].sort().filter((_, place) => place % step !== 0));
}

export const TUNING_NOTE =
  "The weights of our two defaults were chosen on every third MSH WSD term and every second NLM-WSD word, so the whole set's figure may lean high. “Other terms” is the mean over the rest.";
