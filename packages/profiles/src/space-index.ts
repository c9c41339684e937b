/**
 * The compiled indexes behind a `Space`. Concept number `i` is feature `i`, and stem `j` is feature
 * `kb.size + j`. Profiles are not stored: each is summed on first use from the bags of a concept's neighbours.
 */
import type { Mapper } from "@cuikit/mapper";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, arrayOf, type IntRows, PackedRows, unnest, Vocabulary } from "@cuikit/vectors";
import { Descriptions } from "./descriptions.js";
import { withZeros } from "./mostly-zeros.js";
import { buildSpace } from "./space-build.js";

const VERSION = 2;

export class SpaceIndex {
  readonly stems: Vocabulary;
  /** For each feature, over concept descriptions and corpus passages together. */
  readonly idf: Float32Array;
  readonly descriptions: Descriptions;
  /** For each concept, those whose definitions mention it. Like its parents and children, a sample where they are many. */
  readonly mentionedBy: PackedRows;
  readonly parents: PackedRows;
  readonly children: PackedRows;
  readonly typeIds: Vocabulary;
  /** For each of `typeIds`, its concepts. */
  readonly conceptsOfType: PackedRows;
  readonly #arrays: Arrays;
  #mean?: Float32Array;
  #conceptCounts?: Float64Array;
  #definitions?: IntRows;

  constructor(kb: KnowledgeBase, mapper: () => Mapper) {
    const arrays = kb.index("space", VERSION, () => buildSpace(kb, mapper()));
    const rows = (name: string): PackedRows => PackedRows.fromArrays(unnest(name, arrays));
    this.#arrays = arrays;
    this.stems = Vocabulary.fromArrays(unnest("stems", arrays));
    this.idf = arrayOf(arrays, "idf", Float32Array);
    this.descriptions = new Descriptions(arrays);
    this.mentionedBy = rows("mentionedBy");
    this.parents = rows("parents");
    this.children = rows("children");
    this.typeIds = Vocabulary.fromArrays(unnest("typeIds", arrays));
    this.conceptsOfType = rows("conceptsOfType");
  }

  /** The mean unit vector of the corpus, or of the definitions where there is none. */
  get mean(): Float32Array {
    this.#mean ??= withZeros(unnest("mean", this.#arrays), Float32Array);
    return this.#mean;
  }

  /** For each concept, its mentions in the corpus. Empty without one. */
  get conceptCounts(): Float64Array {
    this.#conceptCounts ??= withZeros(unnest("conceptCounts", this.#arrays), Float64Array);
    return this.#conceptCounts;
  }

  /** For each concept, the bag of its definitions. All are unpacked, so read a few through `descriptions`. */
  get definitions(): IntRows {
    this.#definitions ??= this.descriptions.allDefinitions();
    return this.#definitions;
  }
}
