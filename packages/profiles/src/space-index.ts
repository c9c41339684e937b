/**
 * The compiled indexes behind a `Space`. Concept number `i` is feature `i`, and stem `j` is feature
 * `kb.size + j`. Profiles are not stored: each is summed on first use from the bags of a concept's neighbours.
 */
import type { Mapper } from "@cuikit/mapper";
import { FormTable, tokenize } from "@cuikit/text";
import type { ConceptEntry, KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, arrayOf, IntList, IntRows, IntRowsBuilder, nest, unnest, Vocabulary } from "@cuikit/vectors";
import { BagCounter, bagEntry, countOf, dampedCountOf, featureOf } from "./bags.js";
import { type StoredCorpus, storedCorpus } from "./corpus.js";
import { contentStem, soleConcept } from "./features.js";

export interface SpaceIndex {
  readonly stems: Vocabulary;
  /** For each feature, over concept descriptions and corpus passages together. */
  readonly idf: Float32Array;
  /** The mean unit vector of the corpus, or of the definitions where there is none. */
  readonly mean: Float32Array;
  /** For each concept, the bag of its terms and itself. */
  readonly terms: IntRows;
  /** For each concept, the bag of its definitions. */
  readonly definitions: IntRows;
  /** For each concept, those whose definitions mention it. */
  readonly mentionedBy: IntRows;
  readonly parents: IntRows;
  readonly children: IntRows;
  readonly typeIds: Vocabulary;
  /** For each of `typeIds`, its concepts. */
  readonly conceptsOfType: IntRows;
  /** For each concept, its mentions in the corpus. Empty without one. */
  readonly conceptCounts: Float64Array;
}

const VERSION = 1;

/** The number of each of a stored corpus's concepts in `kb`, or -1. An id that was merged away leads to its heir. */
function conceptNumbers(kb: KnowledgeBase, { conceptIds }: StoredCorpus): number[] {
  return Array.from(conceptIds, (id) => (kb.concept(id) ?? kb.concept(kb.successors(id)?.[0] ?? id))?.index ?? -1);
}

/** The passages of a stored corpus as bags of the space's features. */
export function passageBags(kb: KnowledgeBase, corpus: StoredCorpus, stemId: (stem: string) => number): IntRows {
  const stemFeatures = Array.from(corpus.stems, (stem) => kb.size + stemId(stem));
  const conceptFeatures = conceptNumbers(kb, corpus);
  const counter = new BagCounter();
  const bags = new IntRowsBuilder();
  for (let row = 0; row < corpus.passages.rowCount; row++) {
    for (const entry of corpus.passages.row(row)) {
      const feature = featureOf(entry);
      counter.add((feature & 1 ? conceptFeatures : stemFeatures)[feature >> 1], countOf(entry));
    }
    endBag(counter, bags);
  }
  return bags.build();
}

function endBag(counter: BagCounter, bags: IntRowsBuilder): void {
  const bag = counter.drain().sort();
  for (let i = 0; i < bag.length; i++) bags.push(bag[i]);
  bags.endRow();
}

type Descriptions = Pick<SpaceIndex, "terms" | "definitions" | "typeIds" | "conceptsOfType">;

function describeConcepts(kb: KnowledgeBase, mapper: Mapper, stems: Vocabulary): Descriptions {
  const stemFeatures = new FormTable((form) => {
    const stem = contentStem(form);
    return stem === undefined ? -1 : kb.size + stems.add(stem);
  });
  const counter = new BagCounter();
  const count = (texts: ConceptEntry["terms" | "definitions"], withConcepts: boolean): void => {
    if (texts.length === 0) return;
    const tokens = tokenize([...new Set(texts.map(({ text }) => text))].join("\n\n"));
    const features = stemFeatures.of(tokens);
    for (let i = 0; i < tokens.count; i++) counter.add(features[tokens.form[i]]);
    if (withConcepts) for (const match of mapper.matchListed(tokens)) counter.add(soleConcept(match));
  };
  const [terms, definitions] = [new IntRowsBuilder(), new IntRowsBuilder()];
  const typeIds = new Vocabulary();
  const [types, typed] = [new IntList(), new IntList()];
  for (const entry of kb.entries()) {
    counter.add(entry.index);
    count(entry.terms, false);
    endBag(counter, terms);
    count(entry.definitions, true);
    endBag(counter, definitions);
    for (const type of entry.semanticTypes) {
      types.push(typeIds.add(type));
      typed.push(entry.index);
    }
  }
  const conceptsOfType = IntRows.group(typeIds.size, types.toArray(), typed.toArray());
  return { terms: terms.build(), definitions: definitions.build(), typeIds, conceptsOfType };
}

function inverseDocumentFrequencies(
  size: number,
  { terms, definitions }: Descriptions,
  passages?: IntRows,
): Float32Array {
  const rowsWith = new Float32Array(size);
  const lastConcept = new Int32Array(size).fill(-1);
  for (let concept = 0; concept < terms.rowCount; concept++) {
    for (const { offsets, items } of [terms, definitions]) {
      for (let i = offsets[concept]; i < offsets[concept + 1]; i++) {
        const feature = featureOf(items[i]);
        if (lastConcept[feature] !== concept) rowsWith[feature]++;
        lastConcept[feature] = concept;
      }
    }
  }
  for (const entry of passages?.items ?? []) rowsWith[featureOf(entry)]++;
  const rowCount = terms.rowCount + (passages?.rowCount ?? 0);
  return rowsWith.map((count) => Math.log((rowCount + 1) / Math.max(count, 1)));
}

function meanVector(bags: IntRows, idf: Float32Array): Float32Array {
  const sum = new Float64Array(idf.length);
  const weightOf = (entry: number): number => dampedCountOf(entry) * idf[featureOf(entry)];
  let rowCount = 0;
  for (let row = 0; row < bags.rowCount; row++) {
    if (bags.sizeOf(row) === 0) continue;
    const bag = bags.row(row);
    const length = Math.sqrt(bag.reduce((squares, entry) => squares + weightOf(entry) ** 2, 0));
    for (const entry of bag) sum[featureOf(entry)] += weightOf(entry) / length;
    rowCount++;
  }
  return Float32Array.from(sum, (total) => total / Math.max(rowCount, 1));
}

function mentionsOf(definitions: IntRows): IntRows {
  const [mentioned, by] = [new IntList(), new IntList()];
  const { offsets, items, rowCount } = definitions;
  for (let concept = 0; concept < rowCount; concept++) {
    for (let i = offsets[concept]; i < offsets[concept + 1] && items[i] < bagEntry(rowCount, 0); i++) {
      if (featureOf(items[i]) === concept) continue;
      mentioned.push(featureOf(items[i]));
      by.push(concept);
    }
  }
  return IntRows.group(rowCount, mentioned.toArray(), by.toArray());
}

function build(kb: KnowledgeBase, mapper: Mapper): Arrays {
  const stems = new Vocabulary();
  const described = describeConcepts(kb, mapper, stems);
  const corpus = storedCorpus(kb);
  const passages = corpus && passageBags(kb, corpus, (stem) => stems.add(stem));
  const idf = inverseDocumentFrequencies(kb.size + stems.size, described, passages);
  const conceptCounts = new Float64Array(corpus ? kb.size : 0);
  for (const [i, concept] of corpus ? conceptNumbers(kb, corpus).entries() : []) {
    if (concept >= 0) conceptCounts[concept] += corpus?.conceptCounts[i] ?? 0;
  }
  const { from, to } = kb.edges({ types: ["PAR"] });
  const parts = {
    ...described,
    stems,
    mentionedBy: mentionsOf(described.definitions),
    parents: IntRows.group(kb.size, from, to),
    children: IntRows.group(kb.size, to, from),
  };
  return Object.assign(
    { idf, conceptCounts, mean: meanVector(passages ?? described.definitions, idf) },
    ...Object.entries(parts).map(([name, part]) => nest(name, part.toArrays())),
  );
}

export function spaceIndex(kb: KnowledgeBase, mapper: () => Mapper): SpaceIndex {
  const arrays = kb.index("space", VERSION, () => build(kb, mapper()));
  const rows = (name: string): IntRows => IntRows.fromArrays(unnest(name, arrays));
  return {
    stems: Vocabulary.fromArrays(unnest("stems", arrays)),
    idf: arrayOf(arrays, "idf", Float32Array),
    mean: arrayOf(arrays, "mean", Float32Array),
    terms: rows("terms"),
    definitions: rows("definitions"),
    mentionedBy: rows("mentionedBy"),
    parents: rows("parents"),
    children: rows("children"),
    typeIds: Vocabulary.fromArrays(unnest("typeIds", arrays)),
    conceptsOfType: rows("conceptsOfType"),
    conceptCounts: arrayOf(arrays, "conceptCounts", Float64Array),
  };
}
