import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { instanceFromRecord, instanceToRecord } from "@cuikit/formats";
import { type Document, type Instance, termKey } from "@cuikit/text";
import type Database from "better-sqlite3";
import type { TeachTerms } from "../api/responses.js";
import { labelsError, openLabelDatabase } from "./label-database.js";
import type { Passage } from "./passages.js";

export type TermCounts = TeachTerms["terms"][number];

export interface StoredUse extends Instance {
  readonly number: number;
  /** The id of its document. */
  readonly document: string;
}

interface UseRow {
  number: number;
  document: string;
  senses: string;
}

const USES = `
SELECT use.number, use.id, term, text, start, end, senses, sense, document.id AS document
FROM use JOIN passage ON passage.number = use.passage JOIN document ON document.number = passage.document
LEFT JOIN label ON label.use = use.number`;

/** With `min`, SQLite takes `term` from the first use. */
const COUNTS = `
SELECT term, count(*) AS uses, count(sense) AS labelled, count(label.number) - count(sense) AS skipped, min(use.number)
FROM use LEFT JOIN label ON label.use = use.number`;

/** The uses to label, and their labels. A method that writes has reached the disk when it returns. */
export class LabelFile {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** Creates the file if there is none. */
  constructor(private readonly path: string) {
    this.database = openLabelDatabase(path);
  }

  static openIfPresent(path: string): LabelFile | undefined {
    return existsSync(path) ? new LabelFile(path) : undefined;
  }

  /** Stores all that `work` writes, or none of it. */
  atomically<T>(work: () => T): T {
    return this.guarded(() => this.database.transaction(work).immediate());
  }

  /** Gives the document's number, or `undefined` if its text is there already. */
  addDocument({ id, text }: Document): number | undefined {
    const sha256 = createHash("sha256").update(text).digest("hex");
    return this.numberFrom("INSERT OR IGNORE INTO document VALUES (NULL, ?, ?) RETURNING number", id, sha256);
  }

  addPassage(document: number, { text, uses }: Passage): void {
    const passage = this.numberFrom("INSERT INTO passage VALUES (NULL, ?, ?) RETURNING number", document, text);
    for (const use of uses) {
      const { start, end } = instanceToRecord(use);
      const values = [use.id, use.term, termKey(use.term), passage, start, end, JSON.stringify(use.senses)];
      this.numberFrom("INSERT INTO use VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING number", ...values);
    }
  }

  /** Replaces any label that the use had. `null` skips it. */
  setLabel(use: number, sense: string | null): void {
    this.numberFrom("REPLACE INTO label VALUES (NULL, ?, ?) RETURNING number", use, sense);
  }

  /** Gives the number of the use that had it. */
  removeLastLabel(term: string): number | undefined {
    const last = "SELECT max(label.number) FROM label JOIN use ON use.number = label.use WHERE term_key = ?";
    return this.numberFrom(`DELETE FROM label WHERE number = (${last}) RETURNING use AS number`, termKey(term));
  }

  documentCount(): number {
    return this.numberFrom("SELECT count(*) AS number FROM document") ?? 0;
  }

  /** Those with labels first, then the commonest. */
  terms(): TermCounts[] {
    return this.counts(`${COUNTS} GROUP BY term_key ORDER BY labelled > 0 DESC, uses DESC, term_key`);
  }

  term(term: string): TermCounts | undefined {
    return this.counts(`${COUNTS} WHERE term_key = ? GROUP BY term_key`, termKey(term))[0];
  }

  use(number: number): StoredUse | undefined {
    return this.uses("use.number = ?", number)[0];
  }

  /** Those of one term or of all, in the order in which they were loaded. */
  labelled(term?: string): StoredUse[] {
    if (term === undefined) return this.uses("sense IS NOT NULL ORDER BY use.number");
    return this.uses("sense IS NOT NULL AND term_key = ? ORDER BY use.number", termKey(term));
  }

  /** The numbers of a term's uses that are neither labelled nor skipped. */
  open(term: string): number[] {
    const sql = "SELECT number FROM use WHERE term_key = ? AND number NOT IN (SELECT use FROM label) ORDER BY number";
    return this.rows<{ number: number }>(sql, [termKey(term)]).map(({ number }) => number);
  }

  close(): void {
    this.database.close();
  }

  private counts(sql: string, ...values: unknown[]): TermCounts[] {
    return this.rows<TermCounts>(sql, values).map(({ term, uses, labelled, skipped }) => ({
      term,
      uses,
      labelled,
      skipped,
    }));
  }

  private uses(condition: string, ...values: unknown[]): StoredUse[] {
    return this.rows<UseRow>(`${USES} WHERE ${condition}`, values).map(({ number, document, ...row }) => ({
      ...instanceFromRecord({ ...row, senses: JSON.parse(row.senses) }),
      number,
      document,
    }));
  }

  private numberFrom(sql: string, ...values: unknown[]): number | undefined {
    return this.rows<{ number: number }>(sql, values)[0]?.number;
  }

  private rows<Row>(sql: string, values: unknown[]): Row[] {
    return this.guarded(() => {
      const statement = this.statements.get(sql) ?? this.database.prepare(sql);
      this.statements.set(sql, statement);
      return statement.all(...values) as Row[];
    });
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw labelsError(error, this.path);
    }
  }
}
