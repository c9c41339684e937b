import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { CuikitError } from "@cuikit/text";
import { errorCode, fileError } from "@cuikit/text/io";
import type BetterSqlite3 from "better-sqlite3";
import { FORMAT_VERSION } from "../store/store.js";
import { APPLICATION_ID } from "./schema.js";

export type Database = BetterSqlite3.Database;

const MAGIC = "SQLite format 3\0";
const HEADER_BYTES = 100;
const REBUILD = "Copy it again, or rebuild it with `cuikit kb import`.";

/** The driver is an optional dependency, so it is loaded only when a file is used. */
export function connect(path: string, options: BetterSqlite3.Options): Database {
  let Driver: typeof BetterSqlite3;
  try {
    Driver = createRequire(import.meta.url)("better-sqlite3");
  } catch (cause) {
    if (errorCode(cause) !== "MODULE_NOT_FOUND") throw cause;
    const fix = "Run `npm install better-sqlite3@12`.";
    throw new CuikitError("MISSING_DEPENDENCY", "Knowledge base files need better-sqlite3.", { fix, cause });
  }
  return new Driver(resolve(path), options);
}

export function damaged(file: string, cause?: unknown): CuikitError {
  return new CuikitError("DAMAGED_KNOWLEDGE_BASE", "The knowledge base is corrupt.", { file, fix: REBUILD, cause });
}

/** In a file that passed {@link checkHeader}, a failed query or unreadable JSON means damage. */
export function readError(error: unknown, file: string): unknown {
  const isDamage = error instanceof SyntaxError || /^SQLITE_(CORRUPT|NOTADB|ERROR|IOERR)/.test(errorCode(error) ?? "");
  return isDamage ? damaged(file, error) : error;
}

function readHeader(file: string): { header: Buffer; size: number } {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    const header = Buffer.alloc(HEADER_BYTES);
    const length = readSync(descriptor, header, 0, HEADER_BYTES, 0);
    return { header: header.subarray(0, length), size: fstatSync(descriptor).size };
  } catch (error) {
    throw fileError(error, file);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const hasMagic = (header: Buffer): boolean => header.toString("latin1", 0, MAGIC.length) === MAGIC;

/** Whether a path is a regular file that begins as an SQLite database does. */
export function isSqliteFile(path: string): boolean {
  return (
    Boolean(path !== "-" && statSync(path, { throwIfNoEntry: false })?.isFile()) && hasMagic(readHeader(path).header)
  );
}

/** Refuses a file that is foreign, newer or cut short, by its first hundred bytes. */
export function checkHeader(file: string): void {
  const { header, size } = readHeader(file);
  const refuse = (code: string, problem: string, fix: string): never => {
    throw new CuikitError(code, problem, { file, fix });
  };
  const foreign = (problem: string): never =>
    refuse("NOT_A_KNOWLEDGE_BASE", problem, "Build one from a vocabulary with `cuikit kb import`.");
  if (size === 0) foreign("The file is empty, so it is not a knowledge base.");
  if (header[0] === 0x1f && header[1] === 0x8b)
    refuse(
      "NOT_A_KNOWLEDGE_BASE",
      "The file is compressed, so it is not a knowledge base.",
      "Decompress it, or import it with `cuikit kb import`.",
    );
  if (!hasMagic(header)) foreign("The file is not a knowledge base.");
  const cut = (detail: string): never =>
    refuse("DAMAGED_KNOWLEDGE_BASE", `The knowledge base is cut short: ${detail}.`, REBUILD);
  if (size < HEADER_BYTES) cut("even its header is incomplete");
  if (header.readUInt32BE(68) !== APPLICATION_ID) foreign("The file is an SQLite database, but not a knowledge base.");
  const version = header.readUInt32BE(60);
  if (version === 0) cut("its import never finished");
  if (version > FORMAT_VERSION) {
    const problem = `The knowledge base has format ${version}, which is newer than this release reads (${FORMAT_VERSION}).`;
    refuse("NEWER_FORMAT", problem, "Upgrade cuikit, or import the vocabulary again.");
  }
  const pageSize = header.readUInt16BE(16) === 1 ? 65536 : header.readUInt16BE(16);
  const expected = pageSize * header.readUInt32BE(28);
  if (size < expected) cut(`it has ${size} of its ${expected} bytes`);
}
