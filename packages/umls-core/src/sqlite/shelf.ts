import { crc32 } from "node:zlib";
import type { NumberArray } from "@cuikit/vectors";
import type { ArraysInfo, VersionedArrays } from "../knowledge-base.js";
import type { ArraysKind, Shelf } from "../store/store.js";
import { byteLengthOf } from "../store/stored-knowledge-base.js";
import type { Queries } from "./queries.js";

/** Small enough to stay in the processor's cache between reading, checking and copying. */
const CHUNK_BYTES = 1 << 18;

interface ArrayKind {
  new (buffer: ArrayBufferLike): NumberArray;
}

const ARRAY_KINDS: ReadonlyMap<string, ArrayKind> = new Map(
  Object.entries({ Int8Array, Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array }),
);

/** One array, whose little-endian bytes fill consecutive chunks. */
type Layout = [name: string, kind: string, bytes: number, firstChunk: number];

const kindOf = (array: NumberArray): string => array[Symbol.toStringTag];

/** The typed arrays of a file. They are read into shared memory, so worker threads need no copy. */
export class FileShelf implements Shelf {
  constructor(protected readonly queries: Queries) {}

  list(kind: ArraysKind): ArraysInfo[] {
    return this.queries
      .all<[string, number, number]>("SELECT name, version, bytes FROM array_set WHERE kind = ? ORDER BY name", kind)
      .map(([name, version, bytes]) => ({ name, version, bytes }));
  }

  read(kind: ArraysKind, name: string): VersionedArrays | undefined {
    const set = this.find(kind, name);
    if (!set) return undefined;
    return {
      version: set.version,
      arrays: Object.fromEntries(set.layouts.map((layout) => [layout[0], this.readArray(layout)])),
    };
  }

  protected find(kind: ArraysKind, name: string): { version: number; layouts: Layout[] } | undefined {
    const row = this.queries.first<[number, string]>(
      "SELECT version, layout FROM array_set WHERE kind = ? AND name = ?",
      kind,
      name,
    );
    return row && { version: row[0], layouts: this.queries.parse(row[1]) };
  }

  private readArray([, kind, length, firstChunk]: Layout): NumberArray {
    const Kind = ARRAY_KINDS.get(kind) ?? this.queries.fail();
    const bytes = new Uint8Array(new SharedArrayBuffer(length));
    for (let at = 0, chunk = firstChunk; at < length; chunk++) {
      const [checksum, data] = this.queries.one<[number, Buffer]>(
        "SELECT checksum, data FROM array_chunk WHERE number = ?",
        chunk,
      );
      if (!Buffer.isBuffer(data) || at + data.length > length || crc32(data) !== checksum) this.queries.fail();
      bytes.set(data, at);
      at += data.length;
    }
    return new Kind(bytes.buffer);
  }
}

/** The shelf of a file that is being written. */
export class WritableShelf extends FileShelf {
  private chunkCount = 0;

  write(kind: ArraysKind, name: string, { version, arrays }: VersionedArrays): void {
    const { database } = this.queries;
    for (const [, , bytes, first] of this.find(kind, name)?.layouts ?? []) {
      database
        .prepare("DELETE FROM array_chunk WHERE number >= ? AND number < ?")
        .run(first, first + Math.ceil(bytes / CHUNK_BYTES));
    }
    const layouts = Object.entries(arrays).map(
      ([key, array]): Layout => [key, kindOf(array), array.byteLength, this.writeArray(array)],
    );
    database
      .prepare("INSERT OR REPLACE INTO array_set VALUES (?, ?, ?, ?, ?)")
      .run(kind, name, version, byteLengthOf(arrays), JSON.stringify(layouts));
  }

  /** Returns the number of the array's first chunk. */
  private writeArray(array: NumberArray): number {
    const insert = this.queries.database.prepare("INSERT INTO array_chunk VALUES (?, ?, ?)");
    const bytes = Buffer.from(array.buffer, array.byteOffset, array.byteLength);
    const first = this.chunkCount;
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const data = bytes.subarray(at, at + CHUNK_BYTES);
      insert.run(this.chunkCount++, crc32(data), data);
    }
    return first;
  }
}
