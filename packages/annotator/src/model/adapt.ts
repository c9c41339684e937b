import { ADAPT_SAMPLE, MIN_ADAPT_USES } from "@cuikit/acui";
import { mergeLearned } from "@cuikit/profiles";
import { type Instance, type SourceDocument, termKey } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { seededRandom } from "@cuikit/vectors";
import type { Annotator } from "../annotate/annotator.js";
import { type FileOptions, inputKind, readDocuments, streamInstancesAsListed } from "../files/index.js";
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

const METHOD = "unsupervised";

/** A function that learns from one term's uses, on any thread. What it gives is plain JSON, for `Adapter.model`. */
export async function termLearner(kb: KnowledgeBase): Promise<(uses: readonly Instance[]) => unknown> {
  const method = await createMethod(kb, { method: METHOD });
  return (uses) => method.adapt?.(uses).save?.();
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

  /** Adds what `Annotator.ambiguities` found in a text on another thread. */
  addAmbiguities(text: string, uses: readonly Omit<Instance, "text">[]): void {
    for (const use of uses) this.add({ ...use, text }, true);
  }

  /** Reads files of instances or of documents. */
  async addFiles(paths: readonly string[], options: FileOptions = {}): Promise<void> {
    if ((await inputKind(paths, options)) === "instances") {
      for await (const batch of streamInstancesAsListed(paths, options)) for (const it of batch) this.addInstance(it);
    } else for await (const batch of readDocuments(paths, options)) for (const it of batch) this.addDocument(it);
  }

  /** The sampled uses of each term that the model will cover. */
  sampledTerms(): Instance[][] {
    return this.covered().map(({ uses }) => uses);
  }

  /** @param learned - What `termLearner` made of each of `sampledTerms`. By default it is worked out here. */
  async model(learned?: readonly unknown[]): Promise<Model> {
    const { kb } = this.annotator;
    const learn = await termLearner(kb);
    const state = mergeLearned([learn([]), ...(learned ?? this.sampledTerms().map(learn))]);
    const terms = this.covered().map(({ uses, fromVocabulary }) => ({
      ...modelTerm(uses),
      ...(fromVocabulary && { forms: [] }),
    }));
    return modelFor(kb, { terms, learned: { method: METHOD, state } });
  }

  private covered(): Sample[] {
    return this.commonest(MAX_ADAPTED_TERMS)
      .map(([, sample]) => sample)
      .filter(({ uses }) => uses.length >= MIN_ADAPT_USES);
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
