/** Wordings that a concept's terms imply, though the vocabulary does not list them. */
import type { ConceptEntry } from "@cuikit/umls-core";
import { wordSet } from "../words/lemma.js";
import { Kind } from "./kinds.js";

export interface DerivedWording {
  readonly text: string;
  readonly kind: Kind;
}

/** Modifiers that mark the ordinary kind of a thing, which writers leave unsaid. */
const USUAL = wordSet("common simple ordinary classic classical");
const UNSPECIFIED = /,? (?:NOS|unspecified|not otherwise specified)$/i;
const QUALIFIED = /^([^()[\]]+) [([][A-Za-z][A-Za-z /-]+[)\]]$/;
/** Toxicity and overdose imply a substance, so it may go unsaid. */
const CAUSED = /^(?:drug|chemical(?:ly)?)(?:[- ]induced)? ((?:\w+ )?toxicity|overdose)$/i;
const EPONYM = /^([A-Z][^\s',]{3,}'s?) (?:disease|syndrome)$/i;
const INVERTED = /^([^,]+), (?!and |or )([^,]+)$/;

function* derivedFrom(term: string, isDisorder: boolean): Generator<DerivedWording> {
  const specified = term.replace(UNSPECIFIED, "");
  if (specified !== term) yield { text: specified, kind: Kind.Uninverted };
  const text = QUALIFIED.exec(specified)?.[1] ?? specified;
  if (text !== specified) yield { text, kind: Kind.Unqualified };
  const caused = CAUSED.exec(text);
  if (caused !== null) yield { text: caused[1], kind: Kind.Shortened };
  const eponym = EPONYM.exec(text);
  if (eponym !== null) yield { text: eponym[1], kind: Kind.Eponym };
  const inverted = INVERTED.exec(text);
  if (inverted === null) return;
  const [, head, modifier] = inverted;
  yield { text: `${modifier} ${head}`, kind: Kind.Uninverted };
  if (USUAL.has(modifier.toLowerCase()) || (isDisorder && modifier === "Human"))
    yield { text: head, kind: Kind.UsualHead };
}

export function derivedWordings({ terms, semanticGroups }: ConceptEntry): DerivedWording[] {
  const isDisorder = semanticGroups.includes("DISO");
  const derived = terms.flatMap(({ text }) =>
    /[,([']|NOS$|specified$|oxicity$|verdose$/.test(text) ? [...derivedFrom(text, isDisorder)] : [],
  );
  if (derived.length === 0) return derived;
  const listed = new Set(terms.map(({ text }) => text.toLowerCase()));
  return derived.filter(({ text }) => !listed.has(text.toLowerCase()));
}
