/** The thesis's CUI 50 and TERM 50: the words that are most frequent around a sense in a mapped corpus. */
import { countOf, featureOf, type Space } from "@cuikit/profiles";
import { CuikitError } from "@cuikit/text";
import { Accumulator, largest } from "@cuikit/vectors";
import type { KnownSense } from "../senses.js";
import { stemsOf, termTexts } from "./descriptions.js";
import type { FeatureSet } from "./feature-set.js";

export const MAPPED_PART = /^(CUI|TERM)([1-9]\d{0,4})$/;

/** For a part such as `CUI50`, a sense's words. A sense that the knowledge base lacks is found by its name. */
export function mappedWords(space: Space, features: FeatureSet, part: string): (sense: KnownSense) => number[] {
  const { corpus, kb } = space;
  if (corpus === undefined) {
    const fix = "Build one with kb import --corpus, or choose another representation.";
    throw new CuikitError("BAD_OPTION", `${part} needs a knowledge base with a corpus.`, { fix });
  }
  const [, source, count] = MAPPED_PART.exec(part) ?? [];
  const passagesOf = (sense: KnownSense): Int32Array => {
    if (source === "CUI" && sense.concept) return corpus.passagesWith(sense.concept.index);
    const found = termTexts(kb, sense).flatMap((term) => [...corpus.passagesWithAll(stemsOf(space, [term]))]);
    return Int32Array.from(new Set(found));
  };
  const sum = new Accumulator();
  return (sense) => {
    for (const passage of passagesOf(sense)) {
      for (const entry of corpus.bags.row(passage)) sum.add(featureOf(entry), countOf(entry));
    }
    const { indices, values } = sum.take();
    const counts = values.map((value, i) => (features.has(indices[i]) ? value : 0));
    const top = largest({ indices, values: counts }, Number(count));
    return [...top.indices].filter((_, i) => top.values[i] > 0);
  };
}
