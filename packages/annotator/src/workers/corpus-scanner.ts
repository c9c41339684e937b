/** Finding a corpus's concepts, which is most of the work of importing it, and can be done on any thread. */
import { Mapper } from "@cuikit/mapper";
import { type CorpusScan, scanCorpusText } from "@cuikit/profiles";
import { type SourceDocument, tokenize } from "@cuikit/text";
import { type KnowledgeBase, knowledgeBaseFrom, type VersionedArrays } from "@cuikit/umls-core";
import type { NumberArray } from "@cuikit/vectors";

const MATCHER = "matcher";

type Scan = (documents: readonly SourceDocument[]) => CorpusScan[];

export interface CorpusScanner {
  readonly scan: Scan;
  /** What `openCorpusScanner` takes in a worker thread. */
  readonly forWorkers: () => VersionedArrays;
}

/** Scans every batch, perhaps on other threads, and gives the documents back in order with their scans. */
export type CorpusSpread = (
  batches: AsyncIterable<SourceDocument[]>,
  scanner: CorpusScanner,
) => AsyncIterable<[documents: readonly SourceDocument[], scans: readonly CorpusScan[]]>;

export const onThisThread: CorpusSpread = async function* (batches, { scan }) {
  for await (const batch of batches) yield [batch, scan(batch)];
};

function inSharedMemory(array: NumberArray): NumberArray {
  const Kind = array.constructor as new (buffer: SharedArrayBuffer) => NumberArray;
  const copy = new Kind(new SharedArrayBuffer(array.byteLength));
  copy.set(array);
  return copy;
}

/** A file that is being written cannot be opened, so workers get only its matcher, which is all that they need. */
function sharedMatcher(kb: KnowledgeBase): VersionedArrays {
  const version = kb.info().indexes.find(({ name }) => name === MATCHER)?.version ?? 0;
  const arrays = Object.entries(kb.index(MATCHER, version, () => ({})));
  return { version, arrays: Object.fromEntries(arrays.map(([name, array]) => [name, inSharedMemory(array)])) };
}

export function corpusScanner(kb: KnowledgeBase, mapper: Mapper): CorpusScanner {
  return {
    scan: (documents) =>
      documents.map(({ text = "" }) => {
        const tokens = tokenize(text);
        return { ...scanCorpusText(mapper, tokens), tokens };
      }),
    forWorkers: () => sharedMatcher(kb),
  };
}

export function openCorpusScanner({ version, arrays }: VersionedArrays): Scan {
  const holder = knowledgeBaseFrom([{ id: MATCHER, terms: [MATCHER] }]);
  holder.index(MATCHER, version, () => arrays);
  const mapper = new Mapper(holder);
  return (documents) => documents.map(({ text = "" }) => scanCorpusText(mapper, tokenize(text)));
}
