import type { Label } from "../build/labels.js";
import type { Links } from "../build/links.js";
import type { ConceptEntry, Counts, SourceDescription } from "../knowledge-base.js";
import type { Summary } from "./store.js";

type Tally = { -readonly [Key in keyof Counts]: number } & { lastConcept: number };

/** 64 bits of a multiplicative hash in two lanes. It tells contents apart, and is no defence against forgery. */
class Fingerprint {
  private low = 0x811c9dc5 | 0;
  private high = 0x9e3779b9 | 0;

  addNumber(value: number): void {
    this.low = Math.imul(this.low ^ value, 0x01000193);
    this.high = Math.imul(((this.high << 13) | (this.high >>> 19)) ^ value, 0x85ebca6b);
  }

  addText(text: string): void {
    this.addNumber(text.length);
    for (let i = 0; i < text.length; i++) this.addNumber(text.charCodeAt(i));
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

/** Counts and hashes a knowledge base as its content goes by. */
export class SummaryBuilder {
  private readonly fingerprint = new Fingerprint();
  private readonly tallies = new Map<string, Tally>();
  private concepts = 0;

  addEntry({ id, index, codes, semanticTypes, semanticGroups, terms, definitions }: ConceptEntry): void {
    this.concepts++;
    this.fingerprint.addText([id, codes, semanticTypes, semanticGroups].join("|"));
    for (const { text, source, type = "" } of terms) {
      for (const part of [text, source, type]) this.fingerprint.addText(part);
      const tally = this.tally(source);
      tally.terms++;
      if (tally.lastConcept !== index) tally.concepts++;
      tally.lastConcept = index;
    }
    for (const { text, source } of definitions) {
      this.fingerprint.addText(text);
      this.tally(source).definitions++;
    }
  }

  addLinks(type: string, links: Links, labels: readonly Label[]): void {
    this.fingerprint.addText(type);
    for (const array of [links.offsets, links.targets]) {
      for (let i = 0; i < array.length; i++) this.fingerprint.addNumber(array[i]);
    }
    const counts = new Int32Array(labels.length);
    for (let i = 0; i < links.labels.length; i++) counts[links.labels[i]]++;
    counts.forEach((count, label) => {
      if (count > 0) this.tally(labels[label].source).relations += count;
    });
  }

  build(descriptions: ReadonlyMap<string, SourceDescription>, retired: number, notes: readonly string[]): Summary {
    const sources = [...this.tallies]
      .map(([name, { lastConcept: _, ...counts }]) => ({
        name,
        role: "vocabulary" as const,
        ...descriptions.get(name),
        ...counts,
      }))
      .sort((a, b) => b.concepts - a.concepts || (a.name < b.name ? -1 : 1));
    const total = (key: keyof Counts): number => sources.reduce((sum, source) => sum + source[key], 0);
    const counts = {
      concepts: this.concepts,
      terms: total("terms"),
      definitions: total("definitions"),
      relations: total("relations"),
      retired,
    };
    return { fingerprint: this.fingerprint.toString(), counts, sources, notes };
  }

  private tally(source: string): Tally {
    let tally = this.tallies.get(source);
    if (!tally) {
      tally = { concepts: 0, terms: 0, definitions: 0, relations: 0, lastConcept: -1 };
      this.tallies.set(source, tally);
    }
    return tally;
  }
}
