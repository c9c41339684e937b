/** Wordings that a concept's terms imply, though the vocabulary does not list them. */
import type { ConceptEntry } from "@cuikit/umls-core";
import { wordSet } from "../words/lemma.js";
import { Kind } from "./kinds.js";

export interface DerivedWording {
  readonly text: string;
  readonly kind: Kind;
}

/** Modifiers that mark the ordinary kind of a thing, which writers leave unsaid. */
const USUAL = wordSet("common simple human ordinary classic classical");
const UNSPECIFIED = /,? (?:NOS|unspecified|not otherwise specified)$/i;
const QUALIFIED = /^([^()[\]]+) [([][A-Za-z][A-Za-z /-]+[)\]]$/;
const INVERTED = /^([^,]+), (?!and |or )([^,]+)$/;

function* derivedFrom(term: string): Generator<DerivedWording> {
  const specified = term.replace(UNSPECIFIED, "");
  if (specified !== term) yield { text: specified, kind: Kind.Uninverted };
  const text = QUALIFIED.exec(specified)?.[1] ?? specified;
  if (text !== specified) yield { text, kind: Kind.Unqualified };
  const inverted = INVERTED.exec(text);
  if (inverted === null) return;
  const [, head, modifier] = inverted;
  yield { text: `${modifier} ${head}`, kind: Kind.Uninverted };
  if (USUAL.has(modifier.toLowerCase())) yield { text: head, kind: Kind.UsualHead };
}

export function derivedWordings({ terms }: ConceptEntry): DerivedWording[] {
  const derived = terms.flatMap(({ text }) => (/[,([]|NOS$|specified$/.test(text) ? [...derivedFrom(text)] : []));
  if (derived.length === 0) return derived;
  const listed = new Set(terms.map(({ text }) => text.toLowerCase()));
  return derived.filter(({ text }) => !listed.has(text.toLowerCase()));
}
