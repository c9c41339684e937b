/** A model file is two lines of JSON: a header with the format's version and a checksum, then the model. */
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { CuikitError } from "@cuikit/text";
import { fileError, writeAtomically } from "@cuikit/text/io";
import type { Model } from "./model.js";

const VERSION = 1;
const HEADER = /^\{"format":"cuikit-model","version":(\d+)(?:,"sha256":"([0-9a-f]{64})"\})?/;

const isGzip = (path: string): boolean => /\.gz$/i.test(path);
const checksum = (body: string): string => createHash("sha256").update(body).digest("hex");

/** The content of a model's file. */
export function formatModel(model: Model): string {
  const body = JSON.stringify(model);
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
    const bytes = await readFile(path);
    return parseModel((isGzip(path) ? gunzipSync(bytes) : bytes).toString(), path);
  } catch (error) {
    throw fileError(error, path);
  }
}

/** The file appears whole or not at all. It is gzipped if its name ends in `.gz`. */
export async function writeModel(path: string, model: Model): Promise<void> {
  const content = formatModel(model);
  await writeAtomically(path, (temporary) => writeFile(temporary, isGzip(path) ? gzipSync(content) : content));
}
