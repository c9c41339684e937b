import { CuikitError } from "@cuikit/text";
import type { KnowledgeBase } from "../knowledge-base.js";
import { type LoadedArrays, StoredKnowledgeBase } from "../store/stored-knowledge-base.js";
import { checkHeader, connect, readError } from "./connection.js";
import { FileStore } from "./file-store.js";
import { Queries } from "./queries.js";
import { FileShelf } from "./shelf.js";

/** What one thread has loaded of a file. Post it to a worker, which passes it to {@link openKnowledgeBase}. */
export interface SharedArrays extends LoadedArrays {
  readonly fingerprint: string;
}

export interface KnowledgeBaseFile extends KnowledgeBase {
  readonly path: string;
  /** The indexes and attachments loaded so far. Those that came from the file are in shared memory. */
  shared(): SharedArrays;
  /** Reads the whole file, and throws if its structure or any of its arrays is damaged. */
  verify(): void;
  close(): void;
}

export interface OpenKnowledgeBaseOptions {
  /** From {@link KnowledgeBaseFile.shared} on the same file in another thread. */
  readonly shared?: SharedArrays;
}

interface Parts {
  queries: Queries;
  shelf: FileShelf;
  store: FileStore;
}

/** The readers of a file, which the caller closes through `queries.database`. */
export function openParts(path: string): Parts {
  checkHeader(path);
  let queries: Queries | undefined;
  try {
    queries = new Queries(connect(path, { readonly: true, fileMustExist: true }), path);
    // The file never changes, so one lock for good saves the system calls of a lock for each statement.
    queries.database.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; BEGIN");
    const shelf = new FileShelf(queries);
    return { queries, shelf, store: new FileStore(queries, shelf) };
  } catch (error) {
    queries?.database.close();
    throw readError(error, path);
  }
}

class OpenFile extends StoredKnowledgeBase implements KnowledgeBaseFile {
  constructor(
    readonly path: string,
    private readonly parts: Parts,
    shared?: SharedArrays,
  ) {
    super(parts.store, parts.shelf, { index: new Map(shared?.index), attachment: new Map(shared?.attachment) });
  }

  shared(): SharedArrays {
    const { fingerprint } = this.parts.store.summary();
    return { fingerprint, index: new Map(this.loaded.index), attachment: new Map(this.loaded.attachment) };
  }

  verify(): void {
    const { queries, shelf } = this.parts;
    if (queries.one<[string]>("PRAGMA integrity_check(1)")[0] !== "ok") queries.fail();
    for (const kind of ["links", "index", "attachment"] as const)
      for (const { name } of shelf.list(kind)) shelf.read(kind, name);
  }

  close(): void {
    this.parts.queries.database.close();
  }
}

/** Opens a knowledge base file for reading. Nothing is loaded until it is used. */
export function openKnowledgeBase(path: string, { shared }: OpenKnowledgeBaseOptions = {}): KnowledgeBaseFile {
  const parts = openParts(path);
  if (shared && shared.fingerprint !== parts.store.summary().fingerprint) {
    parts.queries.database.close();
    throw new CuikitError("FILE", "The knowledge base was replaced while in use.", {
      file: path,
      fix: "Run the command again.",
    });
  }
  return new OpenFile(path, parts, shared);
}
