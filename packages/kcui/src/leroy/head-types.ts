/**
 * MetaMap finds a concept for most content words, and a vocabulary smaller than the UMLS does not. But one that lacks
 * "scale" or "level" has terms that end in them, and a term mostly has the semantic type of its head.
 */
import { contentStem } from "@cuikit/profiles";
import { FormTable } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, arrayOf, nest, unnest, Vocabulary } from "@cuikit/vectors";

const WORD = /^\p{L}{2,}$/u;
const stemOf = (word: string): string | undefined => (WORD.test(word) ? contentStem(word) : undefined);

/** An inverted or qualified term, such as "Pain, Chronic", does not end in its head. */
function lastWord(term: string): string {
  return term.includes(",") ? "" : term.slice(Math.max(term.lastIndexOf(" "), term.lastIndexOf("-")) + 1);
}

/** For each stem, how many concepts of each type have a term that it heads. */
function countHeads(kb: KnowledgeBase): Map<string, Map<string, number>> {
  const stems = new Map<string, string | undefined>();
  const heads = new Map<string, Map<string, number>>();
  for (const { terms, semanticTypes } of kb.entries()) {
    const words = terms.map(({ text }) => lastWord(text));
    for (const word of words) if (!stems.has(word)) stems.set(word, stemOf(word));
    for (const stem of new Set(words.map((word) => stems.get(word)))) {
      if (stem === undefined || semanticTypes.length === 0) continue;
      const counts = heads.get(stem) ?? new Map<string, number>();
      for (const type of semanticTypes) counts.set(type, (counts.get(type) ?? 0) + 1);
      heads.set(stem, counts);
    }
  }
  return heads;
}

function build(kb: KnowledgeBase): Arrays {
  const heads = countHeads(kb);
  const types = new Vocabulary();
  const typeOf = Int32Array.from(heads.values(), (counts) =>
    types.add([...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0]),
  );
  return { typeOf, ...nest("stems", Vocabulary.from(heads.keys()).toArrays()), ...nest("types", types.toArrays()) };
}

const known = new WeakMap<KnowledgeBase, HeadTypes>();

/** The commonest semantic type among the concepts whose terms a word heads. */
export class HeadTypes {
  /** Each form's number in `types`, or -1. */
  readonly table: FormTable;
  readonly types: Vocabulary;

  /** It reads the whole vocabulary, unless the knowledge base stores the index. */
  static of(kb: KnowledgeBase): HeadTypes {
    const heads = known.get(kb) ?? new HeadTypes(kb);
    known.set(kb, heads);
    return heads;
  }

  private constructor(kb: KnowledgeBase) {
    const arrays = kb.index("head-types", 1, () => build(kb));
    const stems = Vocabulary.fromArrays(unnest("stems", arrays));
    const typeOf = arrayOf(arrays, "typeOf", Int32Array);
    this.types = Vocabulary.fromArrays(unnest("types", arrays));
    this.table = new FormTable((form) => typeOf[stems.idOf(stemOf(form) ?? "")] ?? -1);
  }
}
