import { setImmediate } from "node:timers/promises";
import { CuikitError } from "@cuikit/text";
import { errorCode, writeAtomically } from "@cuikit/text/io";
import { assemble, collect } from "../build/assemble.js";
import type { KnowledgeBase, KnowledgeBaseInfo } from "../knowledge-base.js";
import type { VocabularySource } from "../records.js";
import { FORMAT_VERSION } from "../store/store.js";
import { StoredKnowledgeBase } from "../store/stored-knowledge-base.js";
import { connect, type Database } from "./connection.js";
import { FileStore } from "./file-store.js";
import { Queries } from "./queries.js";
import { APPLICATION_ID } from "./schema.js";
import { WritableShelf } from "./shelf.js";
import { writeTables } from "./tables.js";

export interface ImportProgress {
  readonly stage: "reading" | "merging" | "writing" | "compiling";
  /** Bytes while reading, and concepts while writing. */
  readonly done: number;
  readonly total?: number;
}

export interface WriteOptions {
  /** Called when a stage begins, and then many times a second. */
  readonly onProgress?: (progress: ImportProgress) => void;
  /** Run once the tables are written. What it builds through `kb.index` or gives to `kb.attach` is stored. */
  readonly compile?: (kb: KnowledgeBase) => unknown;
  readonly signal?: AbortSignal;
}

const PAUSE_EVERY_MS = 40;

/** No journal is needed, since a file that fails is thrown away. */
const SETTINGS = `
  PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA cache_size = -65536; PRAGMA application_id = ${APPLICATION_ID}; BEGIN`;

/** Reports progress, and lets the event loop turn now and then so that Ctrl-C is heard. */
function pacer({ onProgress, signal }: WriteOptions): (progress: ImportProgress) => Promise<void> | undefined {
  let due = 0;
  let stage = "";
  return (progress) => {
    if (progress.stage === stage && performance.now() < due) return undefined;
    stage = progress.stage;
    onProgress?.(progress);
    due = performance.now() + PAUSE_EVERY_MS;
    return setImmediate().then(() => signal?.throwIfAborted());
  };
}

/** The vocabulary is in memory only within this function, which leaves room for compiling afterwards. */
async function importTables(
  database: Database,
  shelf: WritableShelf,
  sources: readonly VocabularySource[],
  pace: ReturnType<typeof pacer>,
): Promise<void> {
  const sum = (of: (source: VocabularySource) => number | undefined): number =>
    sources.reduce((total, source) => total + (of(source) ?? 0), 0);
  const bytes = sum((source) => source.bytes) || undefined;
  const facts = await collect(sources, () =>
    pace({ stage: "reading", done: sum((source) => source.bytesRead?.()), total: bytes }),
  );
  const steps = assemble(facts);
  let step: ReturnType<typeof steps.next>;
  do {
    await pace({ stage: "merging", done: 0 });
    step = steps.next();
  } while (!step.done);
  const total = step.value.size;
  for (const share of writeTables(database, step.value, shelf))
    await pace({ stage: "writing", done: Math.round(share * total), total });
}

function writeError(error: unknown, file: string): unknown {
  const cause = error instanceof CuikitError && error.file === file ? error.cause : error;
  if (!errorCode(cause)?.startsWith("SQLITE_IOERR")) return error;
  const fix = "Check that the disk has room, and that no limit on the size of files is in the way.";
  return new CuikitError("FILE", "The knowledge base could not be written.", { file, fix, cause });
}

/** Merges vocabularies into a knowledge base file. The file appears whole or not at all. */
export function writeKnowledgeBase(
  out: string,
  sources: VocabularySource | readonly VocabularySource[],
  options: WriteOptions = {},
): Promise<KnowledgeBaseInfo> {
  return writeAtomically(out, async (temporary) => {
    const database = connect(temporary, {});
    try {
      // The driver's defensive mode forbids turning the journal off.
      database.unsafeMode(true).exec(SETTINGS);
      const queries = new Queries(database, out);
      const shelf = new WritableShelf(queries);
      const pace = pacer(options);
      await importTables(database, shelf, [sources].flat(), pace);
      const kb = new StoredKnowledgeBase(new FileStore(queries, shelf), shelf);
      await pace({ stage: "compiling", done: 0 });
      await options.compile?.(kb);
      await setImmediate();
      options.signal?.throwIfAborted();
      // The version comes last: it marks the file as whole.
      database.exec(`COMMIT; PRAGMA user_version = ${FORMAT_VERSION}`);
      return kb.info();
    } catch (error) {
      throw writeError(error, out);
    } finally {
      database.close();
    }
  });
}
