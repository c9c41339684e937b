import { statSync } from "node:fs";
import { basename } from "node:path";
import { CuikitError } from "@cuikit/text";
import { fileError, type OpenOptions, openText } from "@cuikit/text/io";
import { textSource } from "../readers/detect.js";
import { ofSemanticTypes } from "../readers/filter.js";
import type { VocabularyFilter } from "../readers/rrf.js";
import type { VocabularySource } from "../records.js";
import { expandSemanticTypes } from "../semantic-types.js";
import { isSqliteFile } from "../sqlite/connection.js";
import { knowledgeBaseSource } from "../sqlite/source.js";
import { openRrfFile, openRrfFolder, releaseFiles } from "./rrf-folder.js";

export interface OpenVocabularyOptions extends VocabularyFilter, OpenOptions {}

const isFileOfNames = (path: string): boolean => /^MRCONSO\b/i.test(basename(path));

function openFile(path: string, options: OpenVocabularyOptions): VocabularySource {
  const stats = path === "-" ? undefined : statSync(path);
  if (stats?.isDirectory()) return openRrfFolder(path, options);
  if (!stats?.isFile()) {
    if (!options.semanticTypes?.length) return textSource(openText(path, options), options);
    throw new CuikitError("BAD_OPTION", "A pipe cannot be filtered by semantic type.", {
      fix: "Save it to a file first.",
    });
  }
  if (isFileOfNames(path)) return openRrfFile(path, options);
  if (isSqliteFile(path))
    return { name: path, records: () => ofSemanticTypes(() => knowledgeBaseSource(path, options).records(), options) };
  const read = (pass: number) =>
    textSource(openText(path, pass === 1 ? { encoding: options.encoding } : options), options).records();
  return { name: path, bytes: stats.size, records: () => ofSemanticTypes(read, options) };
}

/**
 * A vocabulary on disk, to be streamed: a UMLS release (its root, its META folder or its MRCONSO.RRF), MeSH XML or
 * ASCII, OBO, a table, or a knowledge base file. Text may be gzipped. Only a knowledge base file needs better-sqlite3.
 */
export function openVocabulary(path: string, options: OpenVocabularyOptions = {}): VocabularySource {
  // A mistyped filter fails now, rather than after another source has been read.
  expandSemanticTypes(options.semanticTypes ?? []);
  let read = 0;
  function onBytes(count: number): void {
    read += count;
    options.onBytes?.(count);
  }
  try {
    return { ...openFile(path, { ...options, onBytes }), bytesRead: () => read };
  } catch (error) {
    throw fileError(error, path);
  }
}

/** The files that {@link openVocabulary} may read for a path: for a UMLS release, all of its parts. */
export function vocabularyFiles(path: string): string[] {
  try {
    return path !== "-" && (statSync(path).isDirectory() || isFileOfNames(path))
      ? [path, ...releaseFiles(path)]
      : [path];
  } catch (error) {
    throw fileError(error, path);
  }
}
