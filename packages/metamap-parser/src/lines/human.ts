import { isBanner } from "../banner.js";
import { Fault, wholeNumber } from "../faults.js";
import { type AnalysisRecord, type MetaMapCandidate, type MetaMapPhrase, NO_ID, type Utterance } from "../records.js";
import { humanCandidate } from "./human-candidate.js";
import type { LineParser } from "./line-records.js";
import { addUtterance, continues, newUtterance } from "./utterances.js";

const PROCESSING = /^Processing (.*?\.[A-Za-z]{1,16}\.\d{1,9}):(?: |$)/;
const MAPPING = /^Meta Mapping \((\d+)\):/;
const CANDIDATES = /^Meta Candidates \((?:\d+|Total=(\d+); Excluded=(\d+); Pruned=(\d+); Remaining=(\d+))\):/;
const NO_LIST = /^Meta (?:Mappings?|Candidates)(?: \(0\))?: <none>/;
/** Lines that end a list of candidates and open the output of another option. */
const OTHER_OUTPUT = /^(?:<{5} |>{5} |NEGATIONS:|Negat(?:ion|ed) |AA\b|UA\b|.{0,200}\|(?:AA|UA|MMI)\|)/;

/** MetaMap's default, human-readable output. A fault spoils its whole document. */
export class HumanParser implements LineParser<AnalysisRecord> {
  readonly expected = "part of MetaMap's human-readable output";
  readonly done: AnalysisRecord[] = [];
  private record?: AnalysisRecord;
  private utterance?: Utterance;
  private phrase?: MetaMapPhrase;
  /** The list that candidates go to. */
  private list?: MetaMapCandidate[];
  /** The utterance that the line being read starts. */
  private next?: Utterance;
  private spoiled = false;

  begins(text: string): boolean {
    const found = text.startsWith("Pr") ? PROCESSING.exec(text) : null;
    this.next = found ? newUtterance(found[1], text.slice(found[0].length)) : undefined;
    return this.next !== undefined && this.utterance !== undefined && !continues(this.utterance, this.next);
  }

  line(text: string): boolean {
    if (this.next) return this.startUtterance(this.next);
    if (this.spoiled) return true;
    const { record, utterance } = this;
    if (!record || !utterance) {
      if (text.startsWith("Phrase: ")) throw new Fault('The phrase has no "Processing" line before it.');
      return false;
    }
    if (text.startsWith("Phrase: ")) this.startPhrase(text.slice("Phrase: ".length), utterance);
    else if (text.startsWith("Meta ") && this.phrase) this.startList(text, this.phrase);
    else if (!this.list || !this.readListLine(text, this.list)) return this.readOther(text, record, utterance);
    return true;
  }

  close(): void {
    const { record, spoiled } = this;
    const isCut = this.lacksCandidates();
    this.record = this.utterance = this.phrase = this.list = undefined;
    this.spoiled = false;
    if (!record || spoiled) return;
    if (isCut) throw new Fault("The document is cut short: its last mapping has no candidates.");
    this.done.push(record);
  }

  recover(): void {
    this.spoiled = this.record !== undefined;
  }

  private lacksCandidates(): boolean {
    return this.list?.length === 0 && this.list !== this.phrase?.candidates;
  }

  private endList(): void {
    if (this.lacksCandidates()) throw new Fault("The mapping before this line has no candidates.");
    this.list = undefined;
  }

  private startUtterance(utterance: Utterance): true {
    this.utterance = utterance;
    if (this.spoiled) return true;
    this.endList();
    this.phrase = undefined;
    this.record ??= { kind: "analysis", id: NO_ID, utterances: [] };
    addUtterance(this.record, utterance);
    return true;
  }

  private startPhrase(printed: string, utterance: Utterance): void {
    this.endList();
    const isQuoted = printed.startsWith('"') && printed.endsWith('"') && printed.length > 2;
    this.phrase = { text: isQuoted ? printed.slice(1, -1) : printed, candidates: [], mappings: [] };
    utterance.phrases.push(this.phrase);
  }

  private startList(text: string, phrase: MetaMapPhrase): void {
    this.endList();
    const mapping = MAPPING.exec(text);
    if (mapping) {
      this.list = [];
      phrase.mappings.push({ score: wholeNumber(mapping[1], "A score"), candidates: this.list });
    } else if (!NO_LIST.test(text)) {
      const heading = CANDIDATES.exec(text);
      if (!heading) throw new Fault("The line is not a whole heading of candidates or of a mapping.");
      const [total, excluded, pruned, remaining] = heading.slice(1).map(Number);
      if (heading[1]) phrase.counts = { total, excluded, pruned, remaining };
      this.list = phrase.candidates;
    }
  }

  private readListLine(text: string, list: MetaMapCandidate[]): boolean {
    const candidate = humanCandidate(text);
    if (candidate) return list.push(candidate) > 0;
    const above = list.at(-1);
    if (!above || !text.startsWith("       ") || text.trim() === "") return false;
    above.synonyms ??= [];
    above.synonyms.push(text.trim());
    return true;
  }

  /** A line with no mark of its own: more of an utterance that holds a line break, or another option's output. */
  private readOther(text: string, record: AnalysisRecord, utterance: Utterance): boolean {
    const isMarked = OTHER_OUTPUT.test(text);
    if (!isMarked && this.list) return false;
    if (isBanner(text) && (this.phrase || !text.startsWith(" "))) return false;
    if (!isMarked && !this.phrase) utterance.text += `\n${text}`;
    else {
      this.endList();
      record.otherLines ??= [];
      record.otherLines.push(text);
    }
    return true;
  }
}
