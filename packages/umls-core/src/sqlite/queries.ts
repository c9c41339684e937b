import type BetterSqlite3 from "better-sqlite3";
import { type Database, damaged, readError } from "./connection.js";

/** Runs statements, each prepared on first use, and reports damage to the file as such. Rows are arrays. */
export class Queries {
  private readonly statements = new Map<string, BetterSqlite3.Statement>();

  constructor(
    readonly database: Database,
    readonly file: string,
  ) {}

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    try {
      return this.statement(sql).all(...parameters) as Row[];
    } catch (error) {
      throw readError(error, this.file);
    }
  }

  first<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    try {
      return this.statement(sql).get(...parameters) as Row | undefined;
    } catch (error) {
      throw readError(error, this.file);
    }
  }

  /** A row that every whole file has. */
  one<Row>(sql: string, ...parameters: unknown[]): Row {
    return this.first<Row>(sql, ...parameters) ?? this.fail();
  }

  parse<Value>(json: string): Value {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw readError(error, this.file);
    }
  }

  fail(): never {
    throw damaged(this.file);
  }

  private statement(sql: string): BetterSqlite3.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.database.prepare(sql).raw();
      this.statements.set(sql, statement);
    }
    return statement;
  }
}
