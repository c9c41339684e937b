import { CuikitError } from "@cuikit/text";
import { sparse } from "@cuikit/vectors";
import { cosineScorer } from "../kernels/cosine.js";
import { type Recipe, UNIT_SIMILARITY } from "./recipe.js";

/** The cosine of two concepts' profiles, which the caller hands in, so that this package needs no text mapper. */
export const relatedness: Recipe = {
  ...UNIT_SIMILARITY,
  family: "profiles",
  citation: "cuikit",
  scorer({ knowledgeBase, size }, { profiles }) {
    if (profiles === undefined) {
      throw new CuikitError("BAD_OPTION", "The measure relatedness needs the option profiles.", {
        fix: 'Call measureFor(kb, "relatedness") of @cuikit/annotator, or pass your own concept vectors.',
      });
    }
    // A virtual root is numbered after the knowledge base's concepts.
    const known = knowledgeBase?.size ?? size;
    return cosineScorer({
      vectorOf: (concept) => (concept < known ? profiles.vectorOf(concept) : sparse([])),
      nameOf: profiles.nameOf?.bind(profiles),
    });
  },
};
