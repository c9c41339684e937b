import { ADAPT_SAMPLE, MIN_ADAPT_USES } from "@cuikit/acui";
import { type Instance, type SourceDocument, termKey } from "@cuikit/text";
import { seededRandom } from "@cuikit/vectors";
import type { Annotator } from "../annotate/annotator.js";
import { type FileOptions, inputKind, readDocuments, streamInstances } from "../files/index.js";
import { createMethod } from "../methods/table.js";
import { type Model, modelFor } from "./model.js";
import { modelTerm } from "./train.js";

/** A model covers this many terms at most: the most frequent. */
const MAX_ADAPTED_TERMS = 500;
/** This many terms are sampled at once. Past it the rarer half is forgotten, so memory stays flat. */
const MAX_SAMPLED_TERMS = 2000;
/** A use keeps this many characters of a long document on each side. */
const KEPT_CONTEXT = 2500;

interface Sample {
  readonly uses: Instance[];
  seen: number;
  /** Whether the vocabulary gave the senses, and so will find the term again. */
  readonly fromVocabulary: boolean;
}

/** The instance without its label, and with a copy of its surroundings: a slice would keep a long text alive. */
function trimmed({ id, term, text, start, end, senses, priors }: Instance): Instance {
  const from = Math.max(0, start - KEPT_CONTEXT);
  const copied = structuredClone({ id, term, text: text.slice(from, end + KEPT_CONTEXT) });
  return { ...copied, start: start - from, end: end - from, senses, priors };
}

/** Learns from any amount of unlabelled text. It keeps a random sample of each ambiguous term's uses. */
export class Adapter {
  private samples = new Map<string, Sample>();
  private readonly random = seededRandom(1);

  constructor(private readonly annotator: Annotator) {}

  addInstance(instance: Instance): void {
    this.add(this.annotator.withSenses(instance), instance.senses.length === 0);
  }

  addDocument(document: SourceDocument): void {
    for (const instance of this.annotator.ambiguities(document)) this.add(instance, true);
  }

  /** Reads files of instances or of documents. `onRead` is told how many records there have been. */
  async addFiles(paths: readonly string[], options: FileOptions = {}, onRead?: (count: number) => void): Promise<void> {
    let count = 0;
    const addAll = async <T>(batches: AsyncIterable<T[]>, add: (record: T) => void): Promise<void> => {
      for await (const batch of batches) {
        for (const record of batch) add(record);
        count += batch.length;
        onRead?.(count);
      }
    };
    if ((await inputKind(paths, options)) === "instances") {
      await addAll(streamInstances(paths, options), (instance) => this.addInstance(instance));
    } else await addAll(readDocuments(paths, options), (document) => this.addDocument(document));
  }

  async model(): Promise<Model> {
    const { kb } = this.annotator;
    const samples = this.commonest(MAX_ADAPTED_TERMS)
      .map(([, sample]) => sample)
      .filter(({ uses }) => uses.length >= MIN_ADAPT_USES);
    const method = "unsupervised";
    const state = (await createMethod(kb, { method })).adapt?.(samples.flatMap(({ uses }) => uses)).save?.();
    const terms = samples.map(({ uses, fromVocabulary }) => ({
      ...modelTerm(uses),
      ...(fromVocabulary && { forms: [] }),
    }));
    return modelFor(kb, { terms, learned: { method, state } });
  }

  private commonest(count: number): [string, Sample][] {
    return [...this.samples].sort((a, b) => b[1].seen - a[1].seen).slice(0, count);
  }

  private add(instance: Instance, fromVocabulary: boolean): void {
    if (instance.senses.length < 2) return;
    const key = termKey(instance.term);
    let sample = this.samples.get(key);
    if (sample === undefined) {
      if (this.samples.size >= MAX_SAMPLED_TERMS) this.samples = new Map(this.commonest(MAX_SAMPLED_TERMS / 2));
      sample = { uses: [], seen: 0, fromVocabulary };
      this.samples.set(structuredClone(key), sample);
    }
    const slot = sample.seen < ADAPT_SAMPLE ? sample.seen : Math.floor(this.random() * (sample.seen + 1));
    sample.seen++;
    if (slot < ADAPT_SAMPLE) sample.uses[slot] = trimmed(instance);
  }
}
