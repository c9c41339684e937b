/**
 * An instance as a row for a linear learner: blocks of features, each scaled to length 1 and then weighted.
 * Features are hashed, so a model holds no words and works with any knowledge base. Stored models depend on the
 * hashes and on the order of the blocks: add new blocks at the end.
 */
import type { MixedRow } from "@cuikit/classifiers";
import { FormTable, fold, type Instance } from "@cuikit/text";
import { hashOf, normalize, type SparseVector } from "@cuikit/vectors";
import { contentStem, soleConcept } from "./features.js";
import { type FeatureLabel, RowBuilder } from "./row-builder.js";
import type { Space } from "./space.js";
import { Target } from "./target.js";

/** Halved, since a `FormTable` reserves the least integer. */
const hashes = (normal: (form: string) => string): FormTable => new FormTable((form) => hashOf(normal(form)) >> 1);
const exactHashes = hashes((form) => form);
const wordHashes = hashes((form) => fold(form).replace(/^\d+$/, "0"));
const stemHashes = hashes((form) => contentStem(form) ?? fold(form));

function combine(a: number, b: number): number {
  const mixed = Math.imul(a ^ (a >>> 15), 0x85ebca6b) ^ b;
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}

/** The views of one instance that several blocks share, each made on first use. */
class Views {
  #passage?: SparseVector;

  constructor(
    readonly space: Space,
    readonly target: Target,
  ) {}

  get passage(): SparseVector {
    this.#passage ??= this.space.vectorOf(this.target.text, this.target.passage);
    return this.#passage;
  }

  /** Each token's entry in a table, and 0 beyond the text. */
  reader(table: FormTable): (token: number) => number {
    const { text } = this.target;
    const values = text.valuesOf(table);
    const { form, count } = text.tokens;
    return (token) => (token >= 0 && token < count ? values[form[token]] : 0);
  }
}

/** The exact form of the target, and the two tokens on each side, singly and paired. */
function addPatterns(row: RowBuilder, views: Views): void {
  const { from, to } = views.target;
  const [word, exact] = [views.reader(wordHashes), views.reader(exactHashes)];
  let form = 0;
  for (let i = from; i < to; i++) form = combine(form, exact(i));
  row.addPattern(form, from, to - 1);
  const places = [from - 2, from - 1, to, to + 1];
  for (const [kind, place] of places.entries()) {
    row.addPattern(combine(kind + 1, word(place)), Math.min(place, from), Math.max(place, to - 1));
    if (kind === 0) continue;
    const before = places[kind - 1];
    const pair = combine(combine(kind + 4, word(before)), word(place));
    row.addPattern(pair, Math.min(before, from), Math.max(place, to - 1));
  }
}

/** The form and neighbours of every use of the target's word in its passage. */
function addUses(row: RowBuilder, views: Views): void {
  const { from, to, passage } = views.target;
  const [word, exact, stem] = [views.reader(wordHashes), views.reader(exactHashes), views.reader(stemHashes)];
  const length = to - from;
  for (let start = passage.from; start < passage.to; start++) {
    let same = 0;
    while (same < length && stem(start + same) === stem(from + same)) same++;
    if (same < length || length === 0) continue;
    const last = start + length - 1;
    row.addPattern(combine(0, exact(last)), start, last);
    row.addPattern(combine(1, word(start - 1)), start - 1, last);
    row.addPattern(combine(2, word(last + 1)), start, last + 1);
  }
}

const WINDOW = 4;

function addWindow(row: RowBuilder, views: Views): void {
  const { from, to } = views.target;
  const stem = views.reader(stemHashes);
  for (let i = 1; i <= WINDOW; i++) {
    row.addPattern(stem(from - i), from - i, from - i);
    row.addPattern(stem(to - 1 + i), to - 1 + i, to - 1 + i);
  }
}

function addSemanticTypes(row: RowBuilder, { space, target }: Views): void {
  for (const match of target.text.matchesIn(target.passage)) {
    const concept = soleConcept(match);
    if (concept >= 0) for (const type of space.kb.conceptAt(concept).semanticTypes) row.addPattern(hashOf(type));
  }
}

const SPARSE_BLOCKS = {
  passage: (row, views) => row.addVector(views.passage),
  sentence: (row, { space, target }) => row.addVector(space.vectorOf(target.text, target.sentence)),
  near: (row, { space, target }) => row.addVector(space.vectorOf(target.text, target.near)),
  patterns: addPatterns,
  uses: addUses,
  window: addWindow,
  semanticTypes: addSemanticTypes,
} satisfies Record<string, (row: RowBuilder, views: Views) => void>;

const DENSE_BLOCKS = {
  densePassage: (views) => views.passage,
} satisfies Record<string, (views: Views) => SparseVector>;

/** The weight of each block in the dot product of two rows. A block without one is left out. */
export type BlockWeights = Readonly<Partial<Record<keyof typeof SPARSE_BLOCKS | keyof typeof DENSE_BLOCKS, number>>>;

/** @param labels - Where given, it receives what each sparse index stands for. */
export function instanceRow(
  space: Space,
  instance: Instance,
  blocks: BlockWeights,
  labels?: Map<number, FeatureLabel | undefined>,
): Required<MixedRow> {
  const weights: Readonly<Record<string, number | undefined>> = blocks;
  const views = new Views(space, new Target(space, instance));
  const row = new RowBuilder(space, views.target, labels);
  for (const [name, add] of Object.entries(SPARSE_BLOCKS)) {
    if (weights[name]) add(row, views);
    row.endBlock(weights[name] ?? 0);
  }
  const dense = Object.entries(DENSE_BLOCKS).flatMap(([name, source]) => {
    const weight = weights[name];
    return weight ? [new Float32Array(normalize(space.wordVectors.project(source(views)), Math.sqrt(weight)))] : [];
  });
  return { sparse: row.finish(), dense };
}
