/**
 * A hash table from 64-bit keys to entries, in three typed arrays: 12 bytes an entry and no strings. A bit set in
 * front of it answers most look-ups, and says whether any longer key starts with a given one, as a trie would.
 */
import { type Arrays, arrayOf, gather, IntList, warm, withCapacity } from "@cuikit/vectors";
import { scramble } from "../words/lexicon.js";
import type { Key } from "./keys.js";

export const IS_KEY = 1;
export const IS_PREFIX = 2;

export interface Entry {
  /** A concept's index. */
  readonly value: number;
  /** The kind of entry and the shape of its wording. */
  readonly detail: number;
}

const WIDTH = 3;
const MAX_MARKS = 2 ** 28;

const powerOfTwo = (atLeast: number): number => 2 ** Math.ceil(Math.log2(Math.max(atLeast, 32)));
const mixed = (low: number): number => Math.imul(low ^ (low >>> 15), 0x9e3779b1);
const marksIn = (marks: number, hash: number): number => (marks >>> (hash & 30)) & (marks >>> ((hash >>> 4) & 30)) & 3;
const shiftFor = (marks: Int32Array): number => 32 - Math.log2(marks.length);
const placeOf = ({ low, high }: Key): number => scramble(low ^ Math.imul(high, 0x2c1b3c6d));

/** Keys that are looked up together. */
export class KeyList {
  readonly places: IntList = new IntList();
  readonly highs: IntList = new IntList();

  push(key: Key): void {
    this.places.push(placeOf(key));
    this.highs.push(key.high);
  }

  clear(): void {
    this.places.length = 0;
    this.highs.length = 0;
  }
}

export class TermTable {
  /** A key has two of the 16 places in one integer, and a place has a bit for each mark. */
  private readonly marks: Int32Array;
  private readonly shift: number;
  private readonly offsets: Int32Array;
  private readonly entries: Int32Array;
  private found: Int32Array = new Int32Array(64);

  constructor(arrays: Arrays) {
    this.marks = arrayOf(arrays, "marks", Int32Array);
    this.shift = shiftFor(this.marks) | 0;
    this.offsets = arrayOf(arrays, "offsets", Int32Array);
    this.entries = arrayOf(arrays, "entries", Int32Array);
  }

  warm(reads: number): void {
    warm(this.offsets, reads);
    warm(this.marks, reads);
  }

  /** `IS_KEY` and `IS_PREFIX` for the low half of a key. Either may be set wrongly, but neither is ever missing. */
  marksOf(low: number): number {
    const hash = mixed(low);
    return marksIn(this.marks[hash >>> this.shift], hash);
  }

  /** `marksOf` for the first `count` of many keys, and quicker for each. */
  marksOfAll(lows: Int32Array, count: number, into: Int32Array): void {
    const { shift, marks } = this;
    for (let i = 0; i < count; i++) {
      const hash = mixed(lows[i]);
      into[i] = marksIn(marks[hash >>> shift], hash);
    }
  }

  has(key: Key): boolean {
    return this.hasAt(placeOf(key), key.high);
  }

  /** 1 or 0 for each key, in an array that the next call reuses. It is quicker for each than `has`. */
  hasEach({ places, highs }: KeyList): Int32Array {
    const { data, length } = places;
    this.found = withCapacity(this.found, length);
    const { offsets, found } = this;
    // The first two steps only draw the buckets into the cache, all at once.
    for (let i = 0; i < length; i++) found[i] = offsets[data[i] & (offsets.length - 2)];
    gather(this.entries, found, 1, length, found);
    for (let i = 0; i < length; i++) found[i] = Number(this.hasAt(data[i], highs.data[i]));
    return found;
  }

  private hasAt(place: number, high: number): boolean {
    const { offsets, entries } = this;
    const bucket = place & (offsets.length - 2);
    for (let at = offsets[bucket]; at < offsets[bucket + 1]; at += WIDTH) if (entries[at] === high) return true;
    return false;
  }

  get(key: Key): Entry[] {
    const { offsets, entries } = this;
    const bucket = placeOf(key) & (offsets.length - 2);
    const found: Entry[] = [];
    for (let at = offsets[bucket]; at < offsets[bucket + 1]; at += WIDTH) {
      if (entries[at] === key.high) found.push({ value: entries[at + 1], detail: entries[at + 2] });
    }
    return found;
  }
}

/** Entries wait in blocks of this many integers, so that growing never copies them. */
const BLOCK = 1 << 20;

export class TermTableBuilder {
  private readonly marks: Int32Array;
  private readonly shift: number;
  private readonly blocks: Int32Array[] = [];
  private block = new IntList();

  /** @param expectedKeys - A rough count of keys and prefixes. A poor guess costs speed only. */
  constructor(expectedKeys: number) {
    this.marks = new Int32Array(Math.min(MAX_MARKS, powerOfTwo(expectedKeys * 8)) / 16);
    this.shift = shiftFor(this.marks) | 0;
  }

  /** Sets marks for the low half of a key. */
  mark(low: number, marks: number): void {
    const hash = mixed(low);
    this.marks[hash >>> this.shift] |= (marks << (hash & 30)) | (marks << ((hash >>> 4) & 30));
  }

  add(key: Key, value: number, detail: number): void {
    this.mark(key.low, IS_KEY);
    this.block.push(placeOf(key));
    this.block.push(key.high);
    this.block.push(value);
    this.block.push(detail);
    if (this.block.length < BLOCK) return;
    this.blocks.push(this.block.toArray());
    this.block.length = 0;
  }

  build(): Arrays {
    const blocks = [...this.blocks, this.block.toArray()];
    const count = blocks.reduce((sum, block) => sum + block.length / 4, 0);
    const buckets = powerOfTwo(count / 4);
    const offsets = new Int32Array(buckets + 1);
    for (const block of blocks) for (let i = 0; i < block.length; i += 4) offsets[block[i] & (buckets - 1)] += WIDTH;
    for (let bucket = 0; bucket < buckets; bucket++) offsets[bucket + 1] += offsets[bucket];
    // Each offset now marks its bucket's end. Filling backwards leaves it at the start, with the entries in order.
    const entries = new Int32Array(count * WIDTH);
    for (const block of blocks.reverse()) {
      for (let i = block.length - 4; i >= 0; i -= 4) {
        const bucket = block[i] & (buckets - 1);
        offsets[bucket] -= WIDTH;
        for (let field = 0; field < WIDTH; field++) entries[offsets[bucket] + field] = block[i + 1 + field];
      }
    }
    return { marks: this.marks, offsets, entries };
  }
}
