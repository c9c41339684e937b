/**
 * Corpus statistics as a knowledge base stores them. They name stems and concepts by string, not by number, so
 * they survive a merge into a new file. They hold no running text: no word order, no function words, no numbers,
 * and no stem that only one passage has.
 */
import type { Mapper } from "@cuikit/mapper";
import { CuikitError, FormTable, type Tokens, tokenize } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, arrayOf, IntRows, IntRowsBuilder, nest, seededRandom, unnest, Vocabulary } from "@cuikit/vectors";
import { BagCounter, bagEntry, countOf, featureOf } from "./bags.js";
import { contentStem, passageLength, soleConcept } from "./features.js";

/** The name and format version of the knowledge base attachment. */
export const CORPUS_ATTACHMENT = { name: "corpus", version: 1 } as const;

/** A larger corpus is sampled down to this many passages. Its concepts are still all counted. */
const MAX_PASSAGES = 100_000;

export interface StoredCorpus {
  /** How many passages were read, sampled or not. */
  readonly passageCount: number;
  readonly stems: Vocabulary;
  readonly conceptIds: Vocabulary;
  /** Mentions of each of `conceptIds` in the whole corpus. */
  readonly conceptCounts: Float64Array;
  /** The sampled passages as bags. Stem `i` is feature `2i`, and concept `i` is feature `2i + 1`. */
  readonly passages: IntRows;
}

export function storedCorpus(kb: KnowledgeBase): StoredCorpus | undefined {
  const attachment = kb.attachment(CORPUS_ATTACHMENT.name);
  if (attachment === undefined) return undefined;
  if (attachment.version > CORPUS_ATTACHMENT.version) {
    throw new CuikitError("NEWER_FORMAT", "The knowledge base's corpus statistics come from a newer cuikit.", {
      fix: "Upgrade cuikit.",
    });
  }
  const { arrays } = attachment;
  return {
    passageCount: arrayOf(arrays, "passageCount", Float64Array)[0],
    stems: Vocabulary.fromArrays(unnest("stems", arrays)),
    conceptIds: Vocabulary.fromArrays(unnest("conceptIds", arrays)),
    conceptCounts: arrayOf(arrays, "conceptCounts", Float64Array),
    passages: IntRows.fromArrays(unnest("passages", arrays)),
  };
}

/** The concepts of one text. Without `tokens` it can be sent between threads. */
export interface CorpusScan {
  /** For each passage, the numbers of the concepts that it names beyond doubt. */
  readonly passages: readonly (readonly number[])[];
  /** Saves tokenising the text again where a passage is drawn. */
  readonly tokens?: Tokens;
}

export function scanCorpusText(mapper: Mapper, tokens: Tokens): CorpusScan {
  const length = passageLength(tokens.count);
  const passages = Array.from({ length: Math.ceil(tokens.count / length) }, (): number[] => []);
  for (const match of mapper.matchListed(tokens)) {
    const concept = soleConcept(match);
    if (concept >= 0) passages[Math.floor(match.firstToken / length)].push(concept);
  }
  return { passages };
}

/** Gathers corpus statistics from texts, and from the statistics of earlier knowledge bases. */
export class CorpusBuilder {
  /** How many passages it has read. */
  passageCount = 0;
  private readonly stems = new Vocabulary();
  private readonly conceptIds = new Vocabulary();
  private readonly conceptCounts: number[] = [];
  private readonly conceptFeatures = new Map<number, number>();
  private readonly sample: Int32Array[] = [];
  private readonly random = seededRandom(1);
  private readonly counter = new BagCounter();
  private readonly stemFeatures = new FormTable((form) => {
    const stem = contentStem(form);
    return stem === undefined ? -1 : 2 * this.stems.add(stem);
  });

  constructor(
    private readonly kb: KnowledgeBase,
    private readonly mapper: Mapper,
  ) {}

  addText(text: string): void {
    const tokens = tokenize(text);
    this.addScanned(text, { ...scanCorpusText(this.mapper, tokens), tokens });
  }

  /** Adds a text whose concepts are known. Its words are looked at only if a passage of it is drawn. */
  addScanned(text: string, { passages, tokens }: CorpusScan): void {
    for (const [passage, concepts] of passages.entries()) {
      const slot = this.drawSlot();
      for (const concept of concepts) {
        const feature = this.countMention(concept);
        if (slot !== undefined) this.counter.add(feature);
      }
      if (slot === undefined) continue;
      tokens ??= tokenize(text);
      this.countStems(tokens, passage);
      this.sample[slot] = this.counter.drain().slice();
    }
  }

  addStored({ passageCount, stems, conceptIds, conceptCounts, passages }: StoredCorpus): void {
    const stemFeatures = Array.from(stems, (stem) => 2 * this.stems.add(stem));
    const conceptFeatures = Array.from(conceptIds, (id) => this.conceptFeature(id));
    for (const [i, feature] of conceptFeatures.entries()) this.conceptCounts[feature >> 1] += conceptCounts[i];
    for (let row = 0; row < passages.rowCount; row++) {
      const slot = this.drawSlot();
      if (slot === undefined) continue;
      this.sample[slot] = passages.row(row).map((entry) => {
        const feature = featureOf(entry);
        return bagEntry((feature & 1 ? conceptFeatures : stemFeatures)[feature >> 1], countOf(entry));
      });
    }
    this.passageCount += passageCount - passages.rowCount;
  }

  /** The arrays of the attachment. Stems are numbered alphabetically and bags sorted, so no word order remains. */
  toArrays(): Arrays {
    const passagesWith = new Int32Array(this.stems.size);
    for (const bag of this.sample) {
      for (const entry of bag) if ((featureOf(entry) & 1) === 0) passagesWith[featureOf(entry) >> 1]++;
    }
    const stems = Vocabulary.from([...this.stems].filter((_, id) => passagesWith[id] > 1).sort());
    const conceptIds = Vocabulary.from([...this.conceptIds].sort());
    const newStems = Array.from(this.stems, (stem) => 2 * stems.idOf(stem));
    const newConcepts = Array.from(this.conceptIds, (id) => 2 * conceptIds.idOf(id) + 1);
    const passages = new IntRowsBuilder();
    for (const bag of this.sample) {
      for (const entry of bag) {
        const feature = featureOf(entry);
        this.counter.add((feature & 1 ? newConcepts : newStems)[feature >> 1], countOf(entry));
      }
      for (const entry of this.counter.drain().sort()) passages.push(entry);
      passages.endRow();
    }
    return {
      passageCount: Float64Array.of(this.passageCount),
      ...nest("stems", stems.toArrays()),
      ...nest("conceptIds", conceptIds.toArrays()),
      conceptCounts: Float64Array.from(conceptIds, (id) => this.conceptCounts[this.conceptIds.idOf(id)]),
      ...nest("passages", passages.build().toArrays()),
    };
  }

  private countStems(tokens: Tokens, passage: number): void {
    const stems = this.stemFeatures.of(tokens);
    const length = passageLength(tokens.count);
    const to = Math.min(tokens.count, (passage + 1) * length);
    for (let i = passage * length; i < to; i++) this.counter.add(stems[tokens.form[i]]);
  }

  /** Reservoir sampling: where the next passage goes in the sample, if it is drawn. */
  private drawSlot(): number | undefined {
    this.passageCount++;
    if (this.sample.length < MAX_PASSAGES) return this.sample.length;
    const slot = Math.floor(this.random() * this.passageCount);
    return slot < MAX_PASSAGES ? slot : undefined;
  }

  private conceptFeature(id: string): number {
    const number = this.conceptIds.add(id);
    this.conceptCounts[number] ??= 0;
    return 2 * number + 1;
  }

  private countMention(concept: number): number {
    let feature = this.conceptFeatures.get(concept);
    if (feature === undefined) {
      feature = this.conceptFeature(this.kb.conceptAt(concept).id);
      this.conceptFeatures.set(concept, feature);
    }
    this.conceptCounts[feature >> 1]++;
    return feature;
  }
}
