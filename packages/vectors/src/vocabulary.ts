import { type Arrays, arrayOf } from "./arrays.js";
import { withCapacity } from "./int-list.js";

/** The hash of the empty string; fold each code unit in with {@link hashStep}. */
export const HASH_START = 0x811c9dc5 | 0;

/** One step of FNV-1a. Stored vocabularies depend on it. */
export function hashStep(hash: number, codeUnit: number): number {
  return Math.imul(hash ^ codeUnit, 0x01000193);
}

/** A 32-bit hash of a string. */
export function hashOf(text: string): number {
  let hash = HASH_START;
  for (let i = 0; i < text.length; i++) hash = hashStep(hash, text.charCodeAt(i));
  return hash;
}

/** Up to this length, joining characters one by one is quickest and gives a flat string. */
const SHORT = 12;

const homeSlot = (hash: number, mask: number): number => (hash ^ (hash >>> 15)) & mask;

/**
 * Strings numbered from 0 in order of arrival. It lives in typed arrays, so millions of entries cost the
 * garbage collector nothing, and a stored one is ready to use as soon as it is read.
 */
export class Vocabulary {
  size = 0;
  private chars: Uint16Array = new Uint16Array(256);
  private offsets: Int32Array = new Int32Array(64);
  /** An open-addressed table of id + 1, at most half full. */
  private slots: Int32Array = new Int32Array(64);

  static from(strings: Iterable<string>): Vocabulary {
    const vocabulary = new Vocabulary();
    for (const text of strings) vocabulary.add(text);
    return vocabulary;
  }

  /** Uses the arrays of {@link toArrays} in place. Do not add to a vocabulary whose arrays are shared. */
  static fromArrays(arrays: Arrays): Vocabulary {
    const vocabulary = new Vocabulary();
    vocabulary.chars = arrayOf(arrays, "chars", Uint16Array);
    vocabulary.offsets = arrayOf(arrays, "offsets", Int32Array);
    vocabulary.slots = arrayOf(arrays, "slots", Int32Array);
    vocabulary.size = vocabulary.offsets.length - 1;
    return vocabulary;
  }

  toArrays(): Arrays {
    return {
      chars: this.chars.subarray(0, this.offsets[this.size]),
      offsets: this.offsets.subarray(0, this.size + 1),
      slots: this.slots,
    };
  }

  /** The id of `text`, or -1. */
  idOf(text: string): number {
    return this.slots[this.slotOf(text, 0, text.length, hashOf(text))] - 1;
  }

  /** The id of `text`, which is added if it is new. */
  add(text: string): number {
    return this.addRange(text, 0, text.length, hashOf(text));
  }

  /** {@link add} for part of a string whose hash is known. It allocates nothing for a known entry. */
  addRange(text: string, start: number, end: number, hash: number): number {
    const slot = this.slotOf(text, start, end, hash);
    return this.slots[slot] === 0 ? this.insert(text, start, end, slot) : this.slots[slot] - 1;
  }

  /** The string with the given id. */
  at(id: number): string {
    let text = "";
    const end = this.offsets[id + 1];
    if (end - this.offsets[id] <= SHORT) {
      for (let at = this.offsets[id]; at < end; at++) text += String.fromCharCode(this.chars[at]);
      return text;
    }
    for (let from = this.offsets[id]; from < end; from += 4096) {
      text += Reflect.apply(String.fromCharCode, undefined, this.chars.subarray(from, Math.min(end, from + 4096)));
    }
    return text;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (let id = 0; id < this.size; id++) yield this.at(id);
  }

  private slotOf(text: string, start: number, end: number, hash: number): number {
    const { slots, offsets, chars } = this;
    const mask = slots.length - 1;
    for (let slot = homeSlot(hash, mask); ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      let at = offsets[entry - 1];
      if (offsets[entry] - at !== end - start) continue;
      let i = start;
      while (i < end && chars[at++] === text.charCodeAt(i)) i++;
      if (i === end) return slot;
    }
  }

  private insert(text: string, start: number, end: number, slot: number): number {
    let at = this.offsets[this.size];
    this.chars = withCapacity(this.chars, at + end - start);
    for (let i = start; i < end; i++) this.chars[at++] = text.charCodeAt(i);
    this.offsets = withCapacity(this.offsets, this.size + 2);
    this.offsets[++this.size] = at;
    this.slots[slot] = this.size;
    if (this.size * 2 > this.slots.length) this.rehash();
    return this.size - 1;
  }

  private rehash(): void {
    const slots = new Int32Array(this.slots.length * 2);
    const mask = slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      let hash = HASH_START;
      for (let at = this.offsets[id]; at < this.offsets[id + 1]; at++) hash = hashStep(hash, this.chars[at]);
      let slot = homeSlot(hash, mask);
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    }
    this.slots = slots;
  }
}
