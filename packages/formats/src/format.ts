import type { Instance, SourceDocument, TextInput } from "@cuikit/text";
import type { BadRecordHandler } from "@cuikit/text/parse";
import type { Encoder } from "./encoder.js";
import type { Choices } from "./instances/choices.js";

export interface ReadOptions {
  /** The column or JSON field that holds the id. */
  idColumn?: string;
  /** The columns or JSON fields that hold the text. They are joined by one space. */
  textColumns?: readonly string[];
  /** The id of a document that has none of its own, such as a text file. The default is the input's name. */
  id?: string;
  /** The senses that the labels of a sense-tagged file stand for, from `readChoices`. */
  choices?: Choices;
  /** May throw a `CuikitError` to refuse a record by its text. The error then has the record's place, like any other. */
  checkText?: (text: string) => void;
  /** Receives the error of each bad record, which is then skipped. Without it the error is thrown. */
  onBad?: BadRecordHandler;
}

/** Gives records in batches, each as soon as it has been read. Those before an error are given first. */
export type Reader<T> = (input: TextInput, options?: ReadOptions) => AsyncIterable<T[]>;

/** A file is `head()`, each `write()` with `separator` between, and `tail()`. */
export interface Writer<T> {
  head(): string;
  /** For documents it depends on no earlier call, so that they can be written in parallel. */
  write(record: T): string;
  /** Adds what `write` gives as bytes: sooner, and even where it is too long for one string. */
  encode?(record: T, out: Encoder): void;
  tail(): string;
  separator?: string;
}

/** A concept of a document, with what MetaMap's fielded output says about it. */
export interface RankedConcept {
  concept: string;
  score: number;
  /** Abbreviations, as `dsyn`. */
  semanticTypes: readonly string[];
  treeCodes?: readonly string[];
}

export interface WriteOptions {
  /** The first document. A table takes its columns from it. */
  first?: SourceDocument;
  /** Scores a document's concepts, for `mmi`. */
  rank?: (document: SourceDocument) => readonly RankedConcept[];
  /** Every sense label that will be written, for `arff`. */
  labels?: readonly string[];
}

export interface Format {
  name: string;
  /** File endings in lower case. The first is used for output. */
  endings: readonly string[];
  /** Whether a file's first characters show it to be in this format. Prose never does. */
  detect?(head: string): boolean;
  readDocuments?: Reader<SourceDocument>;
  readInstances?: Reader<Instance>;
  /** For a format that has both readers: which of them a file is for. */
  holdsInstances?(head: string, options?: Pick<ReadOptions, "textColumns">): boolean;
  documentWriter?(options?: WriteOptions): Writer<SourceDocument>;
  instanceWriter?(options?: WriteOptions): Writer<Instance>;
}

/** The writer of a format that has nothing before or after its records. */
export function plainWriter<T>(write: (record: T) => string): Writer<T> {
  return { head: () => "", write, tail: () => "" };
}

/** The writer of one JSON array. */
export function arrayWriter<T>(write: (record: T) => string): Writer<T> {
  return { head: () => "[\n", write, separator: ",\n", tail: () => "\n]\n" };
}

/** Records as the text of a whole file. */
export function writeAll<T>(writer: Writer<T>, records: readonly T[]): string {
  return writer.head() + records.map((record) => writer.write(record)).join(writer.separator ?? "") + writer.tail();
}
