import type { Span } from "@cuikit/text";
import type { Context } from "../context/context.js";
import type { Mapping } from "../context/mappings.js";
import { contains, overlaps } from "../context/spans.js";
import type { HeadTypes } from "./head-types.js";

/** Semantic type ids, once for each occurrence. */
export interface TypesAround {
  /** In the target's phrase. */
  readonly ptypes: string[];
  /** In the rest of its sentence. */
  readonly stypes: string[];
}

interface Typed extends Span {
  readonly types: readonly string[];
}

function unmappedWords({ text, sentence }: Context, taken: readonly Span[], heads: HeadTypes): Typed[] {
  const { start, end, form } = text.tokens;
  const typeOf = text.valuesOf(heads.table);
  const { from, to } = text.rangeOf(sentence);
  const words: Typed[] = [];
  for (let i = from; i < to; i++) {
    if (typeOf[form[i]] < 0) continue;
    const word = { start: start[i], end: end[i], types: [heads.types.at(typeOf[form[i]])] };
    if (!taken.some((span) => overlaps(span, word))) words.push(word);
  }
  return words;
}

const unambiguous = ({ start, end, concepts }: Mapping): Typed[] =>
  concepts.length === 1 ? [{ start, end, types: concepts[0].semanticTypes }] : [];

/**
 * The semantic types of the sentence's unambiguous terms, other than the target.
 *
 * @param heads - Types for the words that our mapper leaves out. It is not called where MetaMap did the mapping.
 */
export function typesAround(context: Context, heads?: () => HeadTypes): TypesAround {
  const { instance: target, phrase, sentence } = context;
  const mappings = context.mappingsIn(sentence);
  const terms = mappings.filter((mapping) => !contains(target, mapping)).flatMap(unambiguous);
  const words = heads && !context.hasGivenMappings ? unmappedWords(context, [target, ...mappings], heads()) : [];
  const around: TypesAround = { ptypes: [], stypes: [] };
  for (const item of [...terms, ...words]) around[overlaps(item, phrase) ? "ptypes" : "stypes"].push(...item.types);
  return around;
}
