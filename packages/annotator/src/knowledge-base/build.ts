import { setImmediate } from "node:timers/promises";
import { HeadTypes } from "@cuikit/kcui";
import { CORPUS_ATTACHMENT, CorpusBuilder, Space, storedCorpus } from "@cuikit/profiles";
import { Taxonomy } from "@cuikit/similarity";
import { CuikitError } from "@cuikit/text";
import type { KnowledgeBase, KnowledgeBaseInfo } from "@cuikit/umls-core";
import { type OpenVocabularyOptions, openVocabulary } from "@cuikit/umls-core/files";
import { type ImportProgress, isSqliteFile, openKnowledgeBase, writeKnowledgeBase } from "@cuikit/umls-core/sqlite";
import { type FileOptions, listInputs, readDocuments } from "../files/index.js";
import { type CorpusScanner, type CorpusSpread, corpusScanner, onThisThread } from "../workers/corpus-scanner.js";

export interface BuildProgress extends Omit<ImportProgress, "stage"> {
  /** While it is `corpus`, `done` counts documents. */
  readonly stage: ImportProgress["stage"] | "corpus";
}

export interface BuildOptions extends OpenVocabularyOptions {
  /** Files or folders of unlabelled documents, for word and concept statistics. */
  readonly corpus?: readonly string[];
  /** How the corpus is read. */
  readonly corpusOptions?: FileOptions;
  /** Spreads the work on the corpus over threads. The file is the same. */
  readonly corpusSpread?: CorpusSpread;
  /** Whether the starter vocabulary's terms are merged in. */
  readonly starter?: boolean;
  readonly onProgress?: (progress: BuildProgress) => void;
}

function carryCorpus(path: string, builder: CorpusBuilder): void {
  const earlier = openKnowledgeBase(path);
  try {
    const corpus = storedCorpus(earlier);
    if (corpus) builder.addStored(corpus);
  } finally {
    earlier.close();
  }
}

async function readCorpus(builder: CorpusBuilder, scanner: CorpusScanner, options: BuildOptions): Promise<void> {
  const { corpus = [], corpusOptions, corpusSpread = onThisThread, encoding, onProgress } = options;
  if (corpus.length === 0) return;
  const before = builder.passageCount;
  let done = 0;
  for await (const [batch, scans] of corpusSpread(readDocuments(corpus, { encoding, ...corpusOptions }), scanner)) {
    for (const [i, { text = "" }] of batch.entries()) builder.addScanned(text, scans[i]);
    done += batch.length;
    onProgress?.({ stage: "corpus", done });
  }
  if (builder.passageCount === before) {
    throw new CuikitError("NO_RECORDS", "The corpus holds no text.", { file: corpus[0], fix: "Check the file." });
  }
}

/** Builds every index now, so that the file holds them and no later run has to. */
async function compile(kb: KnowledgeBase, paths: readonly string[], options: BuildOptions): Promise<void> {
  const space = Space.of(kb);
  const builder = new CorpusBuilder(kb, space.mapper);
  for (const path of paths) if (isSqliteFile(path)) carryCorpus(path, builder);
  await readCorpus(builder, corpusScanner(kb, space.mapper), options);
  if (builder.passageCount > 0) kb.attach(CORPUS_ATTACHMENT.name, CORPUS_ATTACHMENT.version, builder.toArrays());
  const steps = [
    () => space.index,
    () => space.wordVectors,
    () => space.corpusProfiles,
    () => HeadTypes.of(kb),
    () => Taxonomy.fromKnowledgeBase(kb).hierarchy,
  ];
  for (const [done, step] of steps.entries()) {
    options.onProgress?.({ stage: "compiling", done, total: steps.length });
    // Lets Ctrl-C be heard between the steps.
    await setImmediate();
    step();
  }
}

/**
 * Merges vocabularies, or other knowledge base files, into the file `out`, with every index compiled.
 * The corpus statistics of those files are kept. `out` appears whole or not at all.
 */
export async function buildKnowledgeBase(
  paths: readonly string[],
  out: string,
  options: BuildOptions = {},
): Promise<KnowledgeBaseInfo> {
  const sources = paths.map((path) => openVocabulary(path, options));
  if (options.starter) sources.push((await import("@cuikit/umls-core/starter")).starterSource());
  // A mistyped corpus path fails now, and not after the vocabularies have been read.
  await listInputs(options.corpus ?? []);
  return writeKnowledgeBase(out, sources, {
    onProgress: options.onProgress,
    compile: (kb) => compile(kb, paths, options),
  });
}
