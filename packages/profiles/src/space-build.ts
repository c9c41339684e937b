/** Compiles the arrays of a `SpaceIndex`. */
import type { Mapper } from "@cuikit/mapper";
import { currentConcept, type KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, IntList, IntRows, IntRowsBuilder, nest, PackedRowsBuilder, Vocabulary } from "@cuikit/vectors";
import { BagCounter, countOf, dampedCountOf, featureOf } from "./bags.js";
import { type StoredCorpus, storedCorpus } from "./corpus.js";
import { Descriptions, describeConcepts } from "./descriptions.js";
import { withoutZeros } from "./mostly-zeros.js";
import { evenSample, MAX_NEIGHBOURS } from "./sample.js";

/** The number of each of a stored corpus's concepts in `kb`, or -1. An id that was merged away leads to its heir. */
function conceptNumbers(kb: KnowledgeBase, { conceptIds }: StoredCorpus): number[] {
  return Array.from(conceptIds, (id) => currentConcept(kb, id)?.index ?? -1);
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
    const bag = counter.drain().sort();
    for (let i = 0; i < bag.length; i++) bags.push(bag[i]);
    bags.endRow();
  }
  return bags.build();
}

function inverseDocumentFrequencies(size: number, descriptions: Descriptions, passages?: IntRows): Float32Array {
  const rowsWith = new Float32Array(size);
  const lastConcept = new Int32Array(size).fill(-1);
  const count = (concept: number, { data, length }: IntList): void => {
    for (let i = 0; i < length; i++) {
      const feature = featureOf(data[i]);
      if (lastConcept[feature] !== concept) rowsWith[feature]++;
      lastConcept[feature] = concept;
    }
  };
  for (let concept = 0; concept < descriptions.size; concept++) {
    count(concept, descriptions.termsOf(concept));
    count(concept, descriptions.definitionsOf(concept));
  }
  for (const entry of passages?.items ?? []) rowsWith[featureOf(entry)]++;
  const rowCount = descriptions.size + (passages?.rowCount ?? 0);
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
    for (let i = offsets[concept]; i < offsets[concept + 1] && featureOf(items[i]) < rowCount; i++) {
      if (featureOf(items[i]) === concept) continue;
      mentioned.push(featureOf(items[i]));
      by.push(concept);
    }
  }
  return IntRows.group(rowCount, mentioned.toArray(), by.toArray());
}

function packedNeighbours(neighbours: IntRows): Arrays {
  const rows = new PackedRowsBuilder();
  for (let concept = 0; concept < neighbours.rowCount; concept++) {
    if (neighbours.sizeOf(concept) > 0) {
      for (const other of evenSample(neighbours.row(concept), MAX_NEIGHBOURS)) rows.push(other);
    }
    rows.endRow();
  }
  return rows.build().toArrays();
}

export function buildSpace(kb: KnowledgeBase, mapper: Mapper): Arrays {
  const stems = new Vocabulary();
  const described = describeConcepts(kb, mapper, stems);
  const descriptions = new Descriptions(described);
  const definitions = descriptions.allDefinitions();
  const corpus = storedCorpus(kb);
  const passages = corpus && passageBags(kb, corpus, (stem) => stems.add(stem));
  const idf = inverseDocumentFrequencies(kb.size + stems.size, descriptions, passages);
  const conceptCounts = new Float64Array(corpus ? kb.size : 0);
  for (const [i, concept] of corpus ? conceptNumbers(kb, corpus).entries() : []) {
    if (concept >= 0) conceptCounts[concept] += corpus?.conceptCounts[i] ?? 0;
  }
  const { from, to } = kb.edges({ types: ["PAR"] });
  return {
    ...described,
    idf,
    ...nest("stems", stems.toArrays()),
    ...nest("mean", withoutZeros(meanVector(passages ?? definitions, idf))),
    ...nest("conceptCounts", withoutZeros(conceptCounts)),
    ...nest("mentionedBy", packedNeighbours(mentionsOf(definitions))),
    ...nest("parents", packedNeighbours(IntRows.group(kb.size, from, to))),
    ...nest("children", packedNeighbours(IntRows.group(kb.size, to, from))),
  };
}
