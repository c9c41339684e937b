/** What the vocabulary says of each concept, as bags that are stored packed and read one at a time. */
import type { Mapper } from "@cuikit/mapper";
import { FormTable, tokenize } from "@cuikit/text";
import type { ConceptEntry, KnowledgeBase } from "@cuikit/umls-core";
import {
  type Arrays,
  IntList,
  IntRows,
  IntRowsBuilder,
  nest,
  PackedRows,
  PackedRowsBuilder,
  unnest,
  Vocabulary,
} from "@cuikit/vectors";
import { bagEntry } from "./bags.js";
import { contentStem, soleConcept } from "./features.js";

/** A bag is packed as its features in rising order, each as often as it is counted. */
export class Descriptions {
  /** The stems of each concept's terms, by their own numbers, which are smaller than their features. */
  private readonly terms: PackedRows;
  private readonly definitions: PackedRows;
  private readonly list = new IntList();

  constructor(arrays: Arrays) {
    this.terms = PackedRows.fromArrays(unnest("terms", arrays));
    this.definitions = PackedRows.fromArrays(unnest("definitions", arrays));
  }

  /** The number of concepts. */
  get size(): number {
    return this.terms.rowCount;
  }

  isDefined(concept: number): boolean {
    return !this.definitions.isEmpty(concept);
  }

  /** The bag of a concept's terms and itself. The next call overwrites it. */
  termsOf(concept: number): IntList {
    const { list } = this;
    list.length = 0;
    list.push(concept - this.size);
    return toBag(this.terms.read(concept, list), this.size);
  }

  /** The bag of a concept's definitions. The next call overwrites it. */
  definitionsOf(concept: number): IntList {
    this.list.length = 0;
    return toBag(this.definitions.read(concept, this.list), 0);
  }

  allDefinitions(): IntRows {
    const bags = new IntRowsBuilder();
    for (let concept = 0; concept < this.size; concept++) {
      const { data, length } = this.definitionsOf(concept);
      for (let i = 0; i < length; i++) bags.push(data[i]);
      bags.endRow();
    }
    return bags.build();
  }
}

/** Counts the runs of a sorted list, in place. An item's feature is `base` more than the item. */
function toBag(list: IntList, base: number): IntList {
  const { data, length } = list;
  let size = 0;
  for (let i = 0; i < length; ) {
    const first = i++;
    while (i < length && data[i] === data[first]) i++;
    data[size++] = bagEntry(base + data[first], i - first);
  }
  list.length = size;
  return list;
}

/** Reads every concept, and adds the stems that it meets to `stems`. */
export function describeConcepts(kb: KnowledgeBase, mapper: Mapper, stems: Vocabulary): Arrays {
  const stemIds = new FormTable((form) => {
    const stem = contentStem(form);
    return stem === undefined ? -1 : stems.add(stem);
  });
  const [terms, definitions] = [new PackedRowsBuilder(), new PackedRowsBuilder()];
  const describe = (rows: PackedRowsBuilder, texts: ConceptEntry["terms" | "definitions"]): void => {
    if (texts.length > 0) {
      const tokens = tokenize([...new Set(texts.map(({ text }) => text))].join("\n\n"));
      const ids = stemIds.of(tokens);
      const base = rows === terms ? 0 : kb.size;
      for (let i = 0; i < tokens.count; i++) if (ids[tokens.form[i]] >= 0) rows.push(base + ids[tokens.form[i]]);
      const concepts = rows === terms ? [] : mapper.matchListed(tokens).map(soleConcept);
      for (const concept of concepts) if (concept >= 0) rows.push(concept);
    }
    rows.endRow();
  };
  const typeIds = new Vocabulary();
  const [types, typed] = [new IntList(), new IntList()];
  for (const entry of kb.entries()) {
    describe(terms, entry.terms);
    describe(definitions, entry.definitions);
    for (const type of entry.semanticTypes) {
      types.push(typeIds.add(type));
      typed.push(entry.index);
    }
  }
  const conceptsOfType = PackedRows.from(IntRows.group(typeIds.size, types.toArray(), typed.toArray()));
  return {
    ...nest("terms", terms.build().toArrays()),
    ...nest("definitions", definitions.build().toArrays()),
    ...nest("typeIds", typeIds.toArrays()),
    ...nest("conceptsOfType", conceptsOfType.toArrays()),
  };
}
