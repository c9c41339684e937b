import { Fault } from "../faults.js";
import { type MmiRecord, NO_ID } from "../records.js";
import type { LineParser } from "./line-records.js";
import { abbreviationRow, conceptRow } from "./mmi-rows.js";

const ROW_TYPE = /\|(?:MMI?|[AU]A)\|/;
const NO_IDS = new Set([NO_ID, `${NO_ID}.tx`, "USER"]);
const DAMAGED_ROW = /\|C\d{7}\|/;

/** Fielded output of MetaMap (`-N`) and MetaMapLite. A fault spoils only its row. */
export class MmiParser implements LineParser<MmiRecord> {
  readonly expected = "an MMI, AA or UA row";
  readonly done: MmiRecord[] = [];
  private record?: MmiRecord;
  /** The concepts of the open document if it has no id. */
  private seen?: Set<string>;
  /** Where the id of the line being read ends, or -1 if the line is no row. */
  private idEnd = -1;

  constructor(private readonly brief: boolean) {}

  begins(text: string): boolean {
    const { record } = this;
    this.idEnd = text.search(ROW_TYPE);
    if (!record || this.idEnd < 0) return false;
    if (this.idEnd !== record.id.length || !text.startsWith(record.id)) return true;
    return this.seen !== undefined && this.restartsRanking(text, record, this.seen);
  }

  line(text: string): boolean {
    const { idEnd } = this;
    if (idEnd < 0) {
      if (DAMAGED_ROW.test(text)) throw new Fault("The row's second field is not MMI, AA or UA.");
      return false;
    }
    if (text[idEnd + 1] === "M") {
      const concept = conceptRow(text, idEnd + 1, this.brief);
      this.open(text).concepts.push(concept);
      this.seen?.add(concept.cui);
    } else {
      const abbreviation = abbreviationRow(text, idEnd + 1);
      this.open(text).abbreviations.push(abbreviation);
    }
    return true;
  }

  close(): void {
    if (this.record) this.done.push(this.record);
    this.record = undefined;
  }

  recover(last: boolean): void {
    if (last) this.close();
  }

  private open(text: string): MmiRecord {
    if (this.record) return this.record;
    this.record = { kind: "mmi", id: text.slice(0, this.idEnd), concepts: [], abbreviations: [] };
    this.seen = NO_IDS.has(this.record.id) ? new Set() : undefined;
    return this.record;
  }

  /** A document lists each concept once, best first. That is all that parts documents without ids. */
  private restartsRanking(text: string, { concepts }: MmiRecord, seen: ReadonlySet<string>): boolean {
    const last = concepts.at(-1);
    if (!last || text[this.idEnd + 1] !== "M") return false;
    const [, score, , cui] = text.slice(this.idEnd + 1).split("|", 4);
    return Number(score) > last.score || seen.has(cui);
  }
}
