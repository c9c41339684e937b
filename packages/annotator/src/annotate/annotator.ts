import { Mapper, type MapperOptions } from "@cuikit/mapper";
import { Space } from "@cuikit/profiles";
import {
  type AnnotatedDocument,
  type Decision,
  type Disambiguator,
  type Document,
  type Instance,
  type SourceDocument,
  termKey,
} from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { findKnowledgeBase } from "../knowledge-base/open.js";
import { type MethodChoice, weighsPriors } from "../methods/table.js";
import { disambiguatorFor, type Model, type ModelTerm, modelWarnings } from "../model/model.js";
import { readModel } from "../model/model-file.js";
import { fingerprintOf } from "../workers/fingerprint.js";
import {
  openSharedKnowledgeBase,
  type SharedKnowledgeBase,
  shareKnowledgeBase,
} from "../workers/shared-knowledge-base.js";
import { markGiven } from "./assertions.js";
import { checkList, checkOptions, checkSpan, textOf } from "./checks.js";
import { Chooser } from "./chooser.js";
import type { Finder } from "./find-mentions.js";
import { chooseAmongGiven, linkSpans } from "./given-mentions.js";
import { textWithBreaks } from "./joins.js";
import { ModelTerms } from "./model-terms.js";
import { selector } from "./select.js";
import { annotateInSteps } from "./steps.js";

export interface AnnotatorOptions extends Omit<MapperOptions, "learned">, Partial<MethodChoice> {
  /** A knowledge base or its file. The default is CUIKIT_KB, else the installed one, else the starter vocabulary. */
  readonly kb?: KnowledgeBase | SharedKnowledgeBase | string;
  /** What training or adapting made, or its file. */
  readonly model?: Model | string;
  /** Mentions with a lower confidence are left out. By default one is kept if it is likelier a concept than not. */
  readonly minConfidence?: number;
  /** Whether each choice lists the words and concepts that decided it. */
  readonly explain?: boolean;
}

/**
 * Semantic filters are left to `selector`, which sees the rival senses first. A source's filter applies here, since
 * another source's concept for the same term is mostly a duplicate.
 */
function mapperFor(space: Space, options: AnnotatorOptions, model?: Model): Mapper {
  const { sources, overlaps, approximate, abbreviations } = options;
  const own = { sources, overlaps, approximate, abbreviations, learned: model?.links };
  // The space's own mapper has already worked out many of the spellings.
  return Object.values(own).every((value) => value === undefined) ? space.mapper : new Mapper(space.kb, own);
}

/** Finds the concepts in text, and chooses the sense of each. */
export class Annotator {
  /** What the user should know about the model, such as concepts of it that the knowledge base lacks. */
  readonly warnings: readonly string[];
  private readonly space: Space;
  private readonly finder: Finder;
  private readonly terms: ReadonlyMap<string, ModelTerm>;

  static async open(options: AnnotatorOptions = {}): Promise<Annotator> {
    checkOptions(options);
    const given = typeof options.kb === "object" ? options.kb : (await findKnowledgeBase(options.kb)).kb;
    const kb = "origin" in given ? await openSharedKnowledgeBase(given) : given;
    const model = typeof options.model === "string" ? await readModel(options.model) : options.model;
    return new Annotator(kb, await disambiguatorFor(kb, model, options), model, options);
  }

  private constructor(
    readonly kb: KnowledgeBase,
    readonly disambiguator: Disambiguator,
    private readonly model: Model | undefined,
    private readonly options: AnnotatorOptions,
  ) {
    const { explain, method } = options;
    const findable = model?.terms.filter(({ forms }) => forms.length > 0) ?? [];
    this.space = Space.of(kb);
    this.terms = new Map(findable.map((term) => [termKey(term.term), term]));
    this.warnings = model ? modelWarnings(kb, model) : [];
    this.finder = {
      space: this.space,
      mapper: mapperFor(this.space, options, model),
      chooser: new Chooser(kb, disambiguator, {
        explain,
        weighsPriors: weighsPriors(method),
        learnedPriors: model?.links !== undefined,
      }),
      modelTerms: findable.length > 0 ? new ModelTerms(findable) : undefined,
      select: selector(kb, options),
    };
  }

  /**
   * A document with its mentions. Other fields pass through. Any mentions that it had are replaced, unless they are
   * MetaMap's: then the choice is made among its candidates.
   */
  annotate(text: string): AnnotatedDocument;
  annotate<T extends Document & { undecided?: undefined }>(document: T): Omit<T, "mentions"> & AnnotatedDocument;
  annotate(document: SourceDocument): SourceDocument;
  annotate(input: string | SourceDocument): SourceDocument {
    return this.annotateAll([input])[0];
  }

  /** `annotate` for each of many, and quicker for each. */
  annotateAll(texts: readonly string[]): AnnotatedDocument[];
  annotateAll<T extends Document & { undecided?: undefined }>(
    documents: readonly T[],
  ): (Omit<T, "mentions"> & AnnotatedDocument)[];
  annotateAll(documents: readonly (string | SourceDocument)[]): SourceDocument[];
  annotateAll(inputs: readonly (string | SourceDocument)[]): SourceDocument[] {
    checkList(inputs);
    const documents = inputs.map((input) => (typeof input === "string" ? { id: "text", text: input } : input));
    const found = annotateInSteps(
      this.finder,
      documents.filter((document) => !document?.undecided),
    );
    let next = 0;
    return documents.map((document) => (document.undecided ? this.choose(document) : found[next++]));
  }

  /** Links the spans in `document.mentions`, found by another recogniser. One that fits no concept stays unlinked. */
  link(document: SourceDocument): SourceDocument {
    const analysed = this.space.analyse(textWithBreaks(document));
    const { mentions, loose } = linkSpans(this.finder, analysed, document);
    return { ...document, mentions, sections: markGiven(analysed, mentions, document, loose) };
  }

  /**
   * The instance with the senses to choose from. Where it lists none they are those of the model, else those of
   * the vocabulary, and there may still be none.
   */
  withSenses(instance: Instance): Instance {
    const text = textOf(instance);
    checkSpan(instance, text);
    if (instance.senses?.length > 0) return instance;
    const learned = this.terms.get(termKey(instance.term));
    if (learned) return { ...instance, senses: learned.senses };
    const { tokens, abbreviations } = this.space.analyse(text);
    const candidates = this.finder.mapper.candidatesFor(tokens, instance, abbreviations);
    if (candidates === undefined) return { ...instance, senses: [] };
    const { senses, priors } = this.finder.chooser.sensesOf(candidates);
    return { ...instance, senses, priors };
  }

  /** The sense of one use of a term, or `undefined` where no sense of it is known. */
  disambiguate(instance: Instance): Decision | undefined {
    const complete = this.withSenses(instance);
    const { explain } = this.options;
    return complete.senses.length > 0 ? this.disambiguator.disambiguate(complete, { explain }) : undefined;
  }

  /** Each mention of a text that has several candidates, as an instance. */
  ambiguities(document: SourceDocument): Instance[] {
    const text = textOf(document);
    const { tokens, abbreviations } = this.space.analyse(textWithBreaks(document));
    return this.finder.mapper.match(tokens, abbreviations).flatMap(({ start, end, candidates, definedBy }) => {
      if (candidates.concepts.length < 2 || definedBy) return [];
      const { senses, priors } = this.finder.chooser.sensesOf(candidates);
      return [{ id: `${document.id}.${start}`, term: text.slice(start, end), text, start, end, senses, priors }];
    });
  }

  /** What `Annotator.open` takes in a worker thread to give the same answers. Threads share one copy of the indexes. */
  forWorkers(): AnnotatorOptions {
    return { ...this.options, kb: shareKnowledgeBase(this.kb), model: this.model };
  }

  /** A digest of the knowledge base, model and options. In one release, equal digests mean equal answers. */
  fingerprint(): string {
    return fingerprintOf(this.kb, { ...this.options, kb: undefined, model: this.model });
  }

  private choose({ undecided, ...document }: SourceDocument): SourceDocument {
    const mentions = chooseAmongGiven(this.finder, document);
    if (document.text !== undefined) {
      markGiven(this.space.analyse(textWithBreaks(document)), mentions, document);
    }
    return { ...document, mentions };
  }
}
