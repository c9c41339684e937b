import type { MeasureInfo, Scorer } from "../contract.js";
import type { DefinitionOptions } from "../definitions/extended.js";
import type { Passages } from "../definitions/second-order.js";
import type { InformationOptions } from "../information-content.js";
import type { ConceptVectors } from "../kernels/cosine.js";
import type { Taxonomy } from "../taxonomy.js";

/** Each measure reads the options of its own family. */
export interface MeasureOptions extends InformationOptions, DefinitionOptions {
  /** Where `vector` counts co-occurrence. The default is the knowledge base's definitions. */
  passages?: Passages;
  /** The vectors that `relatedness` compares. */
  profiles?: ConceptVectors;
}

/** What a measure is computed from. */
export type MeasureFamily = "path" | "ancestors" | "information" | "definitions" | "profiles";

export interface MeasureDescription extends MeasureInfo {
  readonly family: MeasureFamily;
}

/** An entry in the table of measures. */
export interface Recipe extends MeasureDescription {
  scorer(taxonomy: Taxonomy, options: MeasureOptions): Scorer;
}

export const UNIT_SIMILARITY = { kind: "similarity", range: [0, 1] } as const;
export const OPEN_SIMILARITY = { kind: "similarity", range: [0, Infinity] } as const;
export const UNIT_DISTANCE = { kind: "distance", range: [0, 1] } as const;
export const OPEN_DISTANCE = { kind: "distance", range: [0, Infinity] } as const;
