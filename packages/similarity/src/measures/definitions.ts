/** Measures of the words in definitions. They compare the stems of content words. */
import { CuikitError } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type DefinitionOptions, extendedDefinitions } from "../definitions/extended.js";
import { type Glosses, glossesFrom, stemReader, wordCounts } from "../definitions/glosses.js";
import { phraseScorer } from "../definitions/overlaps.js";
import { definitionPassages, renumbered, secondOrder } from "../definitions/second-order.js";
import { cosineScorer } from "../kernels/cosine.js";
import type { Taxonomy } from "../taxonomy.js";
import { OPEN_SIMILARITY, type Recipe, UNIT_SIMILARITY } from "./recipe.js";

const EXTENDED = ["CUI", "PAR", "CHD", "RB", "RN"];

function knowledgeBaseOf({ knowledgeBase }: Taxonomy): KnowledgeBase {
  if (knowledgeBase) return knowledgeBase;
  throw new CuikitError("BAD_OPTION", "This measure compares definitions, which an edge list lacks.", {
    fix: "Make the taxonomy from a knowledge base.",
  });
}

function glossesOf(taxonomy: Taxonomy, defaultParts: readonly string[], options: DefinitionOptions): Glosses {
  const kb = knowledgeBaseOf(taxonomy);
  const textsOf = extendedDefinitions(kb, defaultParts, options);
  // A virtual root is numbered after the knowledge base's concepts.
  return glossesFrom((concept) => (concept < kb.size ? textsOf(taxonomy.concepts.idAt(concept)) : []), stemReader());
}

/** The number of words that the two concepts' own definitions share. */
export const overlap: Recipe = {
  ...OPEN_SIMILARITY,
  family: "definitions",
  citation: "Lesk (1986)",
  scorer: (taxonomy, options) => phraseScorer(glossesOf(taxonomy, ["CUI"], options), (length) => length),
};

/** The sum of the squared lengths of the phrases that the extended definitions share. */
export const lesk: Recipe = {
  ...OPEN_SIMILARITY,
  family: "definitions",
  citation: "Banerjee and Pedersen (2003)",
  scorer: (taxonomy, options) => phraseScorer(glossesOf(taxonomy, EXTENDED, options), (length) => length * length),
};

/** The cosine of the extended definitions' word counts. */
export const o1vector: Recipe = {
  ...UNIT_SIMILARITY,
  family: "definitions",
  citation: "UMLS::Similarity",
  scorer(taxonomy, options) {
    const { of, words } = glossesOf(taxonomy, EXTENDED, options);
    return cosineScorer({ vectorOf: (concept) => wordCounts(of(concept)), nameOf: (word) => words.at(word) });
  },
};

/** The cosine of the summed co-occurrence counts of the extended definitions' words. */
export const vector: Recipe = {
  ...UNIT_SIMILARITY,
  family: "definitions",
  citation: "Patwardhan (2003)",
  scorer(taxonomy, options) {
    const { of, words } = glossesOf(taxonomy, EXTENDED, options);
    const passages = options.passages ?? definitionPassages(knowledgeBaseOf(taxonomy));
    const contextOf = secondOrder(passages);
    const inPassages = (word: number): number => passages.numberOf(words.at(word));
    return cosineScorer({ vectorOf: (concept) => contextOf(renumbered(wordCounts(of(concept)), inPassages)) });
  },
};
