import { Fault } from "../faults.js";
import { type AnalysisRecord, type MetaMapPhrase, NO_ID, type Utterance } from "../records.js";
import type { LineParser } from "./line-records.js";
import { Cursor } from "./prolog-cursor.js";
import * as terms from "./prolog-terms.js";
import { addUtterance, continues, newUtterance } from "./utterances.js";

const TERM = /^(?:args|aas|neg_list|utterance|phrase|candidates|mappings)\(/;

/** Prolog machine output (`-q`). A fault spoils its whole document, whose other lines are passed over. */
export class PrologParser implements LineParser<AnalysisRecord> {
  readonly expected = "a term of MetaMap's machine output";
  readonly done: AnalysisRecord[] = [];
  private record?: AnalysisRecord;
  /** The utterance that awaits its 'EOU', and the phrase that awaits its mappings. */
  private utterance?: Utterance;
  private phrase?: MetaMapPhrase;
  private last?: Utterance;
  private known: terms.KnownCandidates = new Map();
  private spoiled = false;
  /** Whether the line being read is known to be of the open document. */
  private inside = false;

  begins(text: string): boolean {
    this.inside = false;
    if (text.startsWith("args(")) return true;
    if (!this.last || !text.startsWith("utterance(")) return false;
    const label = new Cursor(text).open("utterance").atom();
    return !continues(this.last, newUtterance(label, ""));
  }

  line(text: string): boolean {
    if (!TERM.test(text)) return text.trimEnd() === "'EOU'." && this.endUtterance();
    this.inside = true;
    this.record ??= { kind: "analysis", id: NO_ID, utterances: [] };
    const cursor = new Cursor(text);
    const name = cursor.atom();
    cursor.expect("(");
    if (name === "utterance") this.startUtterance(terms.utterance(cursor), this.record);
    else if (this.spoiled) return true;
    else if (this.utterance) this.readPhrasePart(name, cursor, this.utterance);
    else this.readHeader(name, cursor, this.record);
    cursor.finish();
    return true;
  }

  close(): void {
    const { record, spoiled } = this;
    const isWhole = this.isWhole();
    this.record = this.utterance = this.phrase = this.last = undefined;
    this.spoiled = false;
    if (!record || spoiled) return;
    if (!isWhole) throw new Fault("The document is cut short: it does not end with 'EOU'.");
    this.done.push(record);
  }

  recover(): void {
    if (!this.record || this.spoiled) return;
    if (this.inside || !this.isWhole()) this.spoiled = true;
    else this.close();
  }

  private isWhole(): boolean {
    return this.last !== undefined && this.utterance === undefined;
  }

  private readHeader(name: string, cursor: Cursor, record: AnalysisRecord): void {
    if (this.last) throw new Fault(`The ${name} term comes where an utterance or a new document should.`);
    if (name === "aas") record.abbreviations = cursor.list(terms.abbreviation);
    else if (name === "neg_list") record.negations = cursor.list(terms.negation);
    else if (name === "args") {
      record.command = cursor.atom();
      record.options = cursor.next().list(terms.option);
    } else throw new Fault(`The ${name} term has no utterance before it.`);
  }

  private startUtterance(utterance: Utterance, record: AnalysisRecord): void {
    this.last = utterance;
    if (this.spoiled) return;
    if (this.utterance) throw new Fault("The utterance before this one does not end with 'EOU'.");
    this.utterance = utterance;
    addUtterance(record, utterance);
  }

  private readPhrasePart(name: string, cursor: Cursor, utterance: Utterance): void {
    const { phrase } = this;
    if (name === "phrase" && !phrase) {
      this.phrase = terms.phrase(cursor);
      if (this.known.size > 0) this.known = new Map();
      utterance.phrases.push(this.phrase);
    } else if (name === "candidates" && phrase) terms.readCandidates(cursor, phrase, this.known);
    else if (name === "mappings" && phrase) {
      phrase.mappings = cursor.list(() => terms.mapping(cursor, this.known));
      this.phrase = undefined;
    } else throw new Fault(`The ${name} term comes where ${phrase ? "a phrase's mappings" : "a phrase"} should.`);
  }

  private endUtterance(): true {
    if (this.spoiled) return true;
    if (this.phrase) throw new Fault("The utterance ends before the mappings of its last phrase.");
    if (!this.utterance) throw new Fault("'EOU' has no utterance before it.");
    this.utterance = undefined;
    return true;
  }
}
