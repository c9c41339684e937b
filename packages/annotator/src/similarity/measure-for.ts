import { evenSample, featureOf, RelatednessVectors, Space } from "@cuikit/profiles";
import {
  type HierarchyOptions,
  MEASURES,
  type Measure,
  type MeasureOptions,
  measure,
  type Passages,
  Taxonomy,
} from "@cuikit/similarity";
import { CuikitError } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { IntRowsBuilder } from "@cuikit/vectors";

export interface MeasureForOptions extends HierarchyOptions, Omit<MeasureOptions, "ic"> {
  /** Intrinsic information content (`seco`, the default, or `sanchez`), or that of the knowledge base's `corpus`. */
  ic?: MeasureOptions["ic"] | "corpus";
  /** Puts one concept above all roots, so that concepts of different trees have a score. */
  virtualRoot?: boolean;
}

/** Each concept's mentions in the knowledge base's corpus, if it has one. */
export function corpusCounts(kb: KnowledgeBase): Float64Array | undefined {
  const space = Space.of(kb);
  return kb.info().attachments.length > 0 && space.index.conceptCounts.length > 0
    ? space.index.conceptCounts
    : undefined;
}

const MAX_DEFINITIONS = 100_000;

/**
 * The words of each passage of the knowledge base's corpus, if it has one. The definitions join them, so that a
 * word which the corpus lacks still has company.
 */
export function corpusPassages(kb: KnowledgeBase): Passages | undefined {
  const space = Space.of(kb);
  const { corpus } = space;
  if (corpus === undefined) return undefined;
  const { stems, definitions } = space.index;
  const rows = new IntRowsBuilder();
  const add = (bag: Int32Array): void => {
    for (const entry of bag) if (!space.isConcept(featureOf(entry))) rows.push(featureOf(entry) - kb.size);
    rows.endRow();
  };
  for (let passage = 0; passage < corpus.size; passage++) add(corpus.bags.row(passage));
  const defined = new Int32Array(kb.size).map((_, concept) => concept).filter((at) => definitions.sizeOf(at) > 0);
  for (const concept of evenSample(defined, MAX_DEFINITIONS)) add(definitions.row(concept));
  return { rows: rows.build(), wordCount: stems.size, numberOf: (stem) => stems.idOf(stem) };
}

function informationOptions(kb: KnowledgeBase, { ic, counts }: MeasureForOptions): MeasureOptions {
  if (ic !== "corpus") return { ic, counts };
  if (counts) throw new CuikitError("BAD_OPTION", "Counts come from the corpus or are given, not both.");
  const counted = corpusCounts(kb);
  if (counted) return { ic: undefined, counts: counted };
  const fix = "Build it with kb import --corpus, or use intrinsic information content.";
  throw new CuikitError("BAD_OPTION", "The knowledge base has no corpus to count concepts in.", { fix });
}

/**
 * Any measure by name, given what it needs from a knowledge base: the hierarchy, definitions, corpus counts,
 * word co-occurrence or concept profiles. A measure remembers what it works out, so keep it and reuse it.
 */
export function measureFor(kb: KnowledgeBase, name = "relatedness", options: MeasureForOptions = {}): Measure {
  const taxonomy = Taxonomy.fromKnowledgeBase(kb, options);
  const family = MEASURES.get(name)?.family;
  const { ic: _, ...given } = options;
  return measure(name, options.virtualRoot ? taxonomy.withVirtualRoot() : taxonomy, {
    ...given,
    ...(family === "information" && informationOptions(kb, options)),
    ...(family === "profiles" && { profiles: options.profiles ?? new RelatednessVectors(Space.of(kb)) }),
    ...(name === "vector" && { passages: options.passages ?? corpusPassages(kb) }),
  });
}
