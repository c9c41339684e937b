/** A range of a text in JavaScript string indexes, end exclusive: `text.slice(start, end)` is its content. */
export interface Span {
  start: number;
  end: number;
}

/** A concept that a mention may mean. */
export interface Candidate {
  concept: string;
  /** From 0 to 1. */
  confidence: number;
  name?: string;
  semanticTypes?: readonly string[];
  /** The source's own score, such as MetaMap's. */
  score?: number;
}

/** A word, concept or other feature that spoke for a decision. */
export interface Evidence {
  kind: "word" | "concept" | "pattern";
  /** The word or pattern, or the concept's name. */
  text: string;
  concept?: string;
  /** How far it favoured the chosen sense over the runner-up. Only the order and ratios have a meaning. */
  weight: number;
}

/** A piece of text linked to a concept. Its candidates are `concept` and the `alternatives`. */
export interface Mention extends Span {
  text: string;
  concept: string;
  name: string;
  /** Source codes, as `MSH:D005334`. */
  codes: readonly string[];
  /** Semantic type ids, as `T184`. */
  semanticTypes: readonly string[];
  confidence: number;
  negated: boolean;
  /** The other candidates, best first. */
  alternatives: readonly Candidate[];
  /** Present when the text gives the concept as possible or suspected. */
  uncertain?: true;
  /** Present when the text places it in the past. */
  historical?: true;
  /** Present when it is about someone other than the patient. */
  otherPerson?: true;
  /** The heading of the section that holds it. */
  section?: string;
  /** Present when the text is taken to be a misspelling of a term. */
  approximate?: true;
  /** The parts of a mention with gaps. `start` and `end` then enclose them all. */
  pieces?: readonly Span[];
  /** The source's own class, such as PubTator's `Disease`. */
  label?: string;
  /** Every concept of a labelled mention that names several at once. `concept` is the first. */
  concepts?: readonly string[];
  /** The source's own score, such as MetaMap's. */
  score?: number;
  evidence?: readonly Evidence[];
}

/** A short form and the long form that the document gives it. */
export interface Abbreviation {
  short: Span;
  long: Span;
}

/** MetaMap's parts of speech. Other taggers' tags are mapped to them. */
export type PartOfSpeech =
  "noun" | "verb" | "adj" | "adv" | "aux" | "modal" | "det" | "prep" | "pron" | "conj" | "compl" | "other";

export interface TaggedToken extends Span {
  partOfSpeech: PartOfSpeech;
}

export interface Phrase extends Span {
  /** Its main word or words. */
  head?: Span;
}

/** A titled part of a document, heading included. */
export interface Section extends Span {
  heading: string;
}

/** A space that a reader put between two parts of a text. No sentence or term runs across it. */
export interface Join {
  /** The index of the space. */
  at: number;
  /** True after a title or a column, and false between paragraphs, which may share a heading. */
  endsSection: boolean;
}

/**
 * A document as a reader gives it. Whatever its format lacks is absent: MetaMap's fielded output has no
 * text, and a user's own recogniser gives mentions without concepts.
 */
export interface SourceDocument {
  id: string;
  text?: string;
  mentions?: readonly Partial<Mention>[];
  /** Present when `mentions` hold another mapper's candidates, which are still to be chosen among. */
  undecided?: true;
  /** Where the title lies in `text`. */
  title?: Span;
  /** In text order. */
  joins?: readonly Join[];
  sections?: readonly Section[];
  sentences?: readonly Span[];
  phrases?: readonly Phrase[];
  tokens?: readonly TaggedToken[];
  abbreviations?: readonly Abbreviation[];
  /** The record's other fields. They pass through to the output unchanged. */
  fields?: Readonly<Record<string, unknown>>;
}

/** A document that has its text. */
export interface Document extends SourceDocument {
  text: string;
}

/** A document whose mentions are complete. */
export interface AnnotatedDocument extends Document {
  mentions: readonly Mention[];
}
