/**
 * An instance as a row for a linear learner: blocks of features, each scaled to length 1 and then weighted.
 * Features are hashed, so a model holds no words and works with any knowledge base. Stored models depend on the
 * hashes and on the order of the blocks: add new blocks at the end.
 */
import type { MixedRow } from "@cuikit/classifiers";
import { FormTable, fold, type Instance } from "@cuikit/text";
import { hashOf, normalize } from "@cuikit/vectors";
import type { TokenRange } from "./analysed-text.js";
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

/** An instance whose passage the space has entered, with the hashes of its text's tokens. */
interface Views {
  readonly space: Space;
  readonly target: Target;
  readonly exact: (token: number) => number;
  readonly word: (token: number) => number;
  readonly stem: (token: number) => number;
}

function addPassage(row: RowBuilder, { space }: Views): void {
  const { indices, values, size } = space.passage.vector;
  for (let place = 0; place < size; place++) row.addFeature(indices[place], values[place]);
}

function addRange(row: RowBuilder, { passage }: Space, { from, to }: TokenRange): void {
  passage.readWindow(from, to, []);
  const { window, windowWeights, vector } = passage;
  for (let i = 0; i < window.length; i++) row.addFeature(vector.indices[window.data[i]], windowWeights[i]);
}

/** The exact form of the target, and the two tokens on each side, singly and paired. */
function addPatterns(row: RowBuilder, { target, word, exact }: Views): void {
  const { from, to } = target;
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
function addUses(row: RowBuilder, { target, word, exact, stem }: Views): void {
  const { from, to, passage } = target;
  const { stems, tokens } = target.text;
  const length = to - from;
  const own = length > 0 ? stems[tokens.form[from]] : -1;
  for (let start = passage.from; start < passage.to; start++) {
    // The space's own stems rule out most words, and are known already.
    const feature = stems[tokens.form[start]];
    if (feature >= 0 && own >= 0 && feature !== own) continue;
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

function addWindow(row: RowBuilder, { target, stem }: Views): void {
  const { from, to } = target;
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
  passage: addPassage,
  sentence: (row, { space, target }) => addRange(row, space, target.sentence),
  near: (row, { space, target }) => addRange(row, space, target.near),
  patterns: addPatterns,
  uses: addUses,
  window: addWindow,
  semanticTypes: addSemanticTypes,
} satisfies Record<string, (row: RowBuilder, views: Views) => void>;

/** The weight of each block in the dot product of two rows. A block without one is left out. */
export type BlockWeights = Readonly<Partial<Record<keyof typeof SPARSE_BLOCKS | "densePassage", number>>>;

/** @param labels - Where given, it receives what each sparse index stands for. */
export function instanceRow(
  space: Space,
  instance: Instance,
  blocks: BlockWeights,
  labels?: Map<number, FeatureLabel | undefined>,
): Required<MixedRow> {
  const weights: Readonly<Record<string, number | undefined>> = blocks;
  const target = new Target(space, instance);
  const { tokens } = target.text;
  const [exact, word, stem] = [exactHashes, wordHashes, stemHashes].map((table) => table.reader(tokens));
  const views = { space, target, exact, word, stem };
  space.passage.enter(target.text, target.passage);
  const row = new RowBuilder(space, target, labels);
  for (const [name, add] of Object.entries(SPARSE_BLOCKS)) {
    if (weights[name]) add(row, views);
    row.endBlock(weights[name] ?? 0);
  }
  const { densePassage } = blocks;
  const dense = densePassage
    ? [new Float32Array(normalize(space.passage.projected.slice(), Math.sqrt(densePassage)))]
    : [];
  return { sparse: row.finish(), dense };
}
