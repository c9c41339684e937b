/** A model file is two lines of JSON: a header with the format's version and a checksum, then the model. */
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip, gzipSync } from "node:zlib";
import { CuikitError } from "@cuikit/text";
import { fileError, writeAtomically } from "@cuikit/text/io";
import type { Model } from "./model.js";

const VERSION = 1;
const HEADER = /^\{"format":"cuikit-model","version":(\d+)(?:,"sha256":"([0-9a-f]{64})"\})?/;

/** A model is parsed as one string, and Node.js has none much longer. */
const MAX_BYTES = 500_000_000;
const HEADER_BYTES = 200;

function tooLarge(file?: string): CuikitError {
  const fix = "Train on fewer terms at a time.";
  return new CuikitError("TOO_LARGE", `The model is larger than ${MAX_BYTES} bytes.`, { file, fix });
}

function bodyOf(model: Model): string {
  try {
    const body = JSON.stringify(model);
    if (Buffer.byteLength(body) + HEADER_BYTES <= MAX_BYTES) return body;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw tooLarge();
}

const isGzip = (path: string): boolean => /\.gz$/i.test(path);
const checksum = (body: string): string => createHash("sha256").update(body).digest("hex");

/** The content of a model's file. */
export function formatModel(model: Model): string {
  const body = bodyOf(model);
  return `${JSON.stringify({ format: "cuikit-model", version: VERSION, sha256: checksum(body) })}\n${body}\n`;
}

export function parseModel(content: string, file?: string): Model {
  const [, version, sha256] = HEADER.exec(content) ?? [];
  if (version === undefined) {
    const fix = "Make one with `cuikit train` or `cuikit adapt`.";
    throw new CuikitError("BAD_MODEL", "This is not a cuikit model.", { file, fix });
  }
  if (Number(version) > VERSION) {
    const problem = `The model has format version ${version}, from a newer cuikit. This one reads up to ${VERSION}.`;
    throw new CuikitError("NEWER_FORMAT", problem, { file, fix: "Upgrade cuikit." });
  }
  const body = content.slice(content.indexOf("\n") + 1).trimEnd();
  if (checksum(body) !== sha256) {
    const fix = "Copy it again, or train it again.";
    throw new CuikitError("BAD_MODEL", "The model is cut short or damaged.", { file, fix });
  }
  return JSON.parse(body);
}

export async function readModel(path: string): Promise<Model> {
  try {
    const file = createReadStream(path, { highWaterMark: 1 << 20 });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of isGzip(path) ? pipeline(file, createGunzip({ chunkSize: 1 << 20 }), () => {}) : file) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) throw tooLarge(path);
      // Another kind of file, such as a knowledge base, may be huge.
      if (chunks.length === 1 && chunk[0] !== "{".charCodeAt(0)) break;
    }
    return parseModel(Buffer.concat(chunks).toString(), path);
  } catch (error) {
    throw fileError(error, path);
  }
}

/** The file appears whole or not at all. It is gzipped if its name ends in `.gz`. */
export async function writeModel(path: string, model: Model): Promise<void> {
  const content = formatModel(model);
  await writeAtomically(path, (temporary) => writeFile(temporary, isGzip(path) ? gzipSync(content) : content));
}
