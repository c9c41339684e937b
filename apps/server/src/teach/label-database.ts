/** Opens the SQLite file of labels, and states its format. */
import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { CuikitError } from "@cuikit/text";
import { errorCode, fileError } from "@cuikit/text/io";
import Database from "better-sqlite3";

/** "CUIL", in the header of every labels file. */
const APPLICATION_ID = 0x4355494c;
const FORMAT_VERSION = 1;

/** Offsets count code points in the passage. `senses` is a JSON array, and a label without a sense is a skip. */
const SCHEMA = `
CREATE TABLE document (number INTEGER PRIMARY KEY, id TEXT NOT NULL, sha256 TEXT NOT NULL UNIQUE);
CREATE TABLE passage (number INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES document, text TEXT NOT NULL);
CREATE TABLE use (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL, term TEXT NOT NULL, term_key TEXT NOT NULL,
  passage INTEGER NOT NULL REFERENCES passage, start INTEGER NOT NULL, end INTEGER NOT NULL, senses TEXT NOT NULL
);
CREATE INDEX use_by_term ON use (term_key);
CREATE TABLE label (number INTEGER PRIMARY KEY, use INTEGER NOT NULL UNIQUE REFERENCES use, sense TEXT);
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = ${FORMAT_VERSION};`;

const ANOTHER = "Name another file with --labels.";
const PROBLEMS = new Map(
  Object.entries({
    NOTADB: "The file is not a cuikit labels file.",
    CORRUPT: "The labels file is damaged.",
    CANTOPEN: "The labels file cannot be opened.",
    READONLY: "The labels file cannot be written.",
    IOERR: "The labels file cannot be read or written.",
    BUSY: "Another program has locked the labels file.",
  }),
);

/** A failure of SQLite or the system in plain words. Any other error is returned as it is. */
export function labelsError(error: unknown, file: string): unknown {
  const problem = PROBLEMS.get(errorCode(error)?.split("_")[1] ?? "");
  return problem
    ? new CuikitError("BAD_LABELS", problem, { file, fix: ANOTHER, cause: error })
    : fileError(error, file);
}

function checkFormat(database: Database.Database, file: string): void {
  if (database.prepare("SELECT count(*) FROM sqlite_schema").pluck().get() === 0) database.exec(SCHEMA);
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new CuikitError("BAD_LABELS", "The file is an SQLite database, but not one of labels.", {
      file,
      fix: ANOTHER,
    });
  }
  const version = Number(database.pragma("user_version", { simple: true }));
  if (version > FORMAT_VERSION) {
    const problem = `The labels have format ${version}, which is newer than this release reads (${FORMAT_VERSION}).`;
    throw new CuikitError("NEWER_FORMAT", problem, { file, fix: "Upgrade cuikit." });
  }
}

/** Makes an empty file that only its owner can read, unless there is one. SQLite gives its journal the same mode. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", 0o600));
}

export function openLabelDatabase(path: string): Database.Database {
  let database: Database.Database | undefined;
  try {
    createPrivately(path);
    database = new Database(path);
    database.exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA");
    database.transaction(checkFormat)(database, path);
    return database;
  } catch (error) {
    database?.close();
    throw labelsError(error, path);
  }
}
