import type { AnalysedText, Space } from "@cuikit/profiles";
import type { Instance, Mention, Span } from "@cuikit/text";
import { findSemanticType } from "@cuikit/umls-core";
import { SpanIndex } from "./spans.js";

export interface MappedConcept {
  readonly id: string;
  /** Semantic type ids. */
  readonly semanticTypes: readonly string[];
  /** MetaMap's score, where the mapping is its own. */
  readonly score?: number;
}

/** A piece of text with every concept that it may mean. */
export interface Mapping extends Span {
  readonly concepts: readonly MappedConcept[];
}

export const typeIds = (types: readonly string[]): string[] => types.map((type) => findSemanticType(type)?.id ?? type);

const shared = new WeakMap<Space, Mappings>();

/** Finds the mappings of instances' texts, once for each text. */
export class Mappings {
  private readonly known = new WeakMap<object, SpanIndex<Mapping> | undefined>();

  /** All methods on one knowledge base share them. */
  static of(space: Space): Mappings {
    const mappings = shared.get(space) ?? new Mappings(space);
    shared.set(space, mappings);
    return mappings;
  }

  private constructor(private readonly space: Space) {}

  /** Those of the instance's own analysis, such as MetaMap's, where it has any. */
  given({ analysis }: Instance): SpanIndex<Mapping> | undefined {
    const mentions = analysis?.mentions;
    if (mentions && !this.known.has(mentions)) this.known.set(mentions, this.fromMentions(mentions));
    return mentions && this.known.get(mentions);
  }

  /** Those of our mapper. */
  found(text: AnalysedText): SpanIndex<Mapping> {
    const found = this.known.get(text) ?? this.fromMapper(text);
    this.known.set(text, found);
    return found;
  }

  private fromMapper({ tokens, abbreviations }: AnalysedText): SpanIndex<Mapping> {
    const { kb, mapper } = this.space;
    return new SpanIndex(
      mapper.match(tokens, abbreviations).map(({ start, end, candidates }) => {
        return { start, end, concepts: candidates.concepts.map((concept) => kb.conceptAt(concept)) };
      }),
    );
  }

  /** `undefined` where there are mentions, but none has both a place and a concept. */
  private fromMentions(mentions: readonly Partial<Mention>[]): SpanIndex<Mapping> | undefined {
    const mappings = mentions.flatMap((mention) => {
      const { start, end, alternatives = [] } = mention;
      // Early releases of MetaMap name a concept without giving its id.
      const concepts = [mention, ...alternatives].flatMap(({ name, concept: id = name, semanticTypes, score }) => {
        if (id === undefined) return [];
        const types = semanticTypes?.length ? semanticTypes : this.space.kb.concept(id)?.semanticTypes;
        return [{ id, score, semanticTypes: typeIds(types ?? []) }];
      });
      return start === undefined || end === undefined || concepts.length === 0 ? [] : [{ start, end, concepts }];
    });
    return mappings.length > 0 || mentions.length === 0 ? new SpanIndex(mappings) : undefined;
  }
}
