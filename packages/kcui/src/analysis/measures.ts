/** What Leroy and Rindflesch (2005, sections 5.2 and 5.3) measure of one term's labelled instances. */
import { mean } from "@cuikit/classifiers";
import { type Instance, listedSenses, senseId } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { leroyFeatures } from "../leroy/leroy.js";
import { tally, unresolvedCount } from "./raters.js";

export interface DataSetMeasures {
  /** The number of senses, "None" included where it is listed. */
  readonly choices: number;
  /** The instances of the rarest sense that has any. */
  readonly smallestCategory: number;
  /** The mean number of different semantic types in the target's phrase, elsewhere in its sentence, and their sum. */
  readonly phraseTypes: number;
  readonly sentenceTypes: number;
  readonly types: number;
  /** The instances on which the raters did not agree, where that is known. */
  readonly unresolved?: number;
  /** `choices` × `unresolved`. */
  readonly exampleAmbiguity?: number;
}

/** @param unresolved - The data set's own count, where it gives one. The default comes from the instances' votes. */
export async function dataSetMeasures(
  kb: KnowledgeBase,
  uses: readonly Instance[],
  unresolved: number | undefined = unresolvedCount(uses),
): Promise<DataSetMeasures> {
  const source = await leroyFeatures(kb, { features: ["ptypes", "stypes"] });
  const features = uses.map((use) => [...source.observe(use, []).values.keys()]);
  const [phraseTypes, sentenceTypes] = ["ptypes:", "stypes:"].map((group) =>
    mean(features.map((names) => names.filter((name) => name.startsWith(group)).length)),
  );
  const sizes = tally(uses.flatMap(({ sense }) => sense ?? []));
  const choices = new Set([...listedSenses(uses).map(senseId), ...sizes.keys()]).size;
  return {
    choices,
    smallestCategory: sizes.size > 0 ? Math.min(...sizes.values()) : 0,
    phraseTypes,
    sentenceTypes,
    types: phraseTypes + sentenceTypes,
    ...(unresolved !== undefined && { unresolved, exampleAmbiguity: choices * unresolved }),
  };
}
