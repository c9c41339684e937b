/** What MetaMap and MetaMapLite print, field for field. A field that a format or version lacks is `undefined`. */

/** A 0-based offset and a length, counted from the start of MetaMap's input record, MEDLINE header included. */
export interface Position {
  start: number;
  length: number;
}

/** Which words of a phrase matched which words of a concept's string. Words count from 1, both ends included. */
export interface MatchMap {
  textStart: number;
  textEnd: number;
  conceptStart: number;
  conceptEnd: number;
  /** How far the words differ, 0 for not at all. It may have a fraction. */
  variation: number;
}

export type CandidateStatus = "kept" | "excluded" | "pruned";

/** The statuses, in the order of MetaMap's codes for them. */
export const STATUSES: readonly CandidateStatus[] = ["kept", "excluded", "pruned"];

export interface MetaMapCandidate {
  /** Up to 1000, which is best. The minus sign of the machine formats is dropped. */
  score: number;
  /** The human-readable form has it only with `-I`. */
  cui?: string;
  /** The Metathesaurus string that matched. */
  matched: string;
  preferred: string;
  /** As printed: abbreviations (`dsyn`) or, in the human-readable form, names. */
  semanticTypes: string[];
  matchedWords?: string[];
  matchMaps?: MatchMap[];
  isHead?: boolean;
  isOvermatch?: boolean;
  sources?: string[];
  positions?: Position[];
  status?: CandidateStatus;
  negated?: boolean;
  /** The other strings that the human-readable form lists under it. */
  synonyms?: string[];
}

/** One reading of a whole phrase. Mappings that have the same candidate may share its object. */
export interface Mapping {
  score: number;
  candidates: MetaMapCandidate[];
}

export interface SyntaxUnit {
  /** Its role in the phrase: `head`, `mod`, `prep`, `punc`, `shapes` and others. */
  type: string;
  lexMatch?: string;
  /** Its words, with abbreviations expanded. */
  inputMatch: string[];
  partOfSpeech?: string;
  tokens: string[];
  /** Prolog's other attributes, such as `features([integer])`, as printed. */
  attributes?: string[];
}

export interface CandidateCounts {
  total: number;
  excluded: number;
  pruned: number;
  remaining: number;
}

export interface MetaMapPhrase {
  text: string;
  position?: Position;
  /** The offsets of line breaks that MetaMap replaced with blanks. */
  lineBreaks?: number[];
  syntax?: SyntaxUnit[];
  counts?: CandidateCounts;
  /** Empty unless MetaMap was asked to show them. */
  candidates: MetaMapCandidate[];
  mappings: Mapping[];
}

export interface Utterance {
  documentId: string;
  /** `ti` for a title, `ab` for an abstract, `tx` for plain text. */
  section: string;
  number: number;
  text: string;
  position?: Position;
  lineBreaks?: number[];
  phrases: MetaMapPhrase[];
}

export interface MetaMapAbbreviation {
  short: string;
  long: string;
  /** Token counts include white space. */
  shortTokens?: number;
  shortLength?: number;
  longTokens?: number;
  longLength?: number;
  /** Where the short form is defined. */
  position?: Position;
  cuis?: string[];
  /** True for a `UA` row. */
  userDefined?: boolean;
}

export interface Negation {
  /** NegEx's class, such as `nega`. */
  type: string;
  trigger: string;
  triggerPositions: Position[];
  concepts: { cui: string; matched: string }[];
  conceptPositions: Position[];
}

export interface MetaMapOption {
  name: string;
  value?: string | string[];
}

/** One document of XML, JSON, Prolog or human-readable output. */
export interface AnalysisRecord {
  kind: "analysis";
  /** That of its first utterance. */
  id: string;
  command?: string;
  options?: MetaMapOption[];
  abbreviations?: MetaMapAbbreviation[];
  negations?: Negation[];
  utterances: Utterance[];
  /** What further options add to the human-readable form, such as the tagger's output, as printed. */
  otherLines?: string[];
}

/** The id that MetaMap gives to input that has none. */
export const NO_ID = "00000000";

export interface Trigger {
  /** The Metathesaurus string that matched. */
  matched: string;
  section: string;
  utterance: number;
  text: string;
  partOfSpeech?: string;
  negated?: boolean;
}

/** A row of fielded output: one concept and all its mentions in a document. */
export interface MmiConcept {
  score: number;
  preferred: string;
  cui: string;
  semanticTypes: string[];
  triggers: Trigger[];
  sections: string[];
  /** `positions[t][m][p]` is piece `p` of mention `m` of trigger `t`. */
  positions: Position[][][];
  treeCodes?: string[];
}

/** The consecutive rows of one document in MetaMap's or MetaMapLite's fielded output. */
export interface MmiRecord {
  kind: "mmi";
  id: string;
  concepts: MmiConcept[];
  abbreviations: MetaMapAbbreviation[];
}

export interface LiteCandidate extends Position {
  id?: string;
  score: number;
  text: string;
  cui: string;
  matched?: string;
  preferred: string;
  semanticTypes: string[];
  sources: string[];
}

export interface LiteEntity extends Position {
  id?: string;
  field?: string;
  text: string;
  negated?: boolean;
  candidates: LiteCandidate[];
}

/** The consecutive entities of one document in MetaMapLite's JSON. */
export interface LiteRecord {
  kind: "lite";
  id: string;
  entities: LiteEntity[];
}

export type MetaMapRecord = AnalysisRecord | MmiRecord | LiteRecord;
