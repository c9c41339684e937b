/** Turns a request's bytes into checked values. */
import { INPUT_FORMATS } from "@cuikit/annotator";
import { detectFormat, instanceAsDocument, parseRecord } from "@cuikit/formats";
import { type Document, inputFromText, type SourceDocument, unlessRefused } from "@cuikit/text";
import { refuseBinary } from "@cuikit/text/io";
import { parseJson } from "@cuikit/text/parse";
import type { z } from "zod";
import { inField, RequestError } from "../api/errors.js";
import { noParameters } from "../api/requests.js";
import { ROUTES, type Route } from "../api/routes.js";
import { MAX_BATCH } from "../limits.js";
import type { Task } from "./task.js";

const HEAD_LENGTH = 1 << 14;
const utf8 = new TextDecoder("utf-8", { fatal: true });

function textOf({ body }: Task): string {
  try {
    return utf8.decode(body);
  } catch {
    throw new RequestError("ENCODING", "The bytes are not UTF-8 text.", { fix: "Save or send it as UTF-8." });
  }
}

function check<T extends z.ZodType>(schema: T, value: unknown): z.output<T> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const isUnknown = issue.code === "unrecognized_keys";
  const path = isUnknown ? [...issue.path, issue.keys[0].slice(0, 100)] : issue.path;
  const field = path.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i > 0 ? "." : ""}${String(key)}`));
  const problem = isUnknown ? "There is no such field or parameter." : `${issue.message}.`;
  throw new RequestError("BAD_REQUEST", problem, { field: field.join("") || undefined });
}

export function checkParameters({ route, parameters }: Task): void {
  check((ROUTES[route] as Route).parameters ?? noParameters, parameters);
}

export const bodyOf = <T extends z.ZodType>(task: Task, schema: T): z.output<T> =>
  check(schema, parseJson(textOf(task)));

function recordsIn(json: string): unknown {
  try {
    return parseRecord(json);
  } catch (error) {
    if (!/\}\r?\n\{/.test(json)) throw error;
    throw new RequestError("BAD_JSON", "The body is JSON Lines.", { fix: "Send a batch as one JSON array." });
  }
}

/** Where a record stands in its request. */
export interface Place {
  /** Its number, from 1, for a record without an id. */
  readonly id: string;
  readonly inBatch: boolean;
}

/**
 * Answers one record, or an array of them with an array. All are checked before any is answered.
 *
 * @param read - Gets each record as it was sent, with the fields that the schema does not name.
 * @param answerAll - A quicker way to all the answers, where no record is refused.
 */
export function answerEach<S extends z.ZodType, T>(
  task: Task,
  schema: S,
  read: (record: z.output<S>, place: Place) => T,
  answer: (item: T, place: Place) => string,
  answerAll?: (items: T[]) => string[],
): string {
  const body = recordsIn(textOf(task));
  const inBatch = Array.isArray(body);
  const records: unknown[] = inBatch ? body : [body];
  if (records.length > MAX_BATCH) {
    const problem = `The batch has ${records.length} records, and the limit is ${MAX_BATCH}.`;
    throw new RequestError("TOO_LARGE", problem, { fix: "Send it in parts." });
  }
  const each = <A, B>(items: A[], work: (item: A, place: Place) => B): B[] =>
    items.map((item, i) => inField(inBatch ? `[${i}]` : "", () => work(item, { id: String(i + 1), inBatch })));
  const items = each(records, (record, place) => {
    check(schema, record);
    return read(record as z.output<S>, place);
  });
  const answers = unlessRefused(() => answerAll?.(items)) ?? each(items, answer);
  return inBatch ? `[${answers.join(",")}]` : answers[0];
}

/** The documents of a file, whose format is recognised as the command does. */
export async function documentsOf(task: Task): Promise<Document[]> {
  const { name } = task.parameters;
  refuseBinary(task.body, name);
  const text = textOf(task);
  const head = text.slice(0, HEAD_LENGTH);
  const { readDocuments, readInstances } = detectFormat(head, name, INPUT_FORMATS);
  const input = inputFromText(text, name);
  const batches: SourceDocument[][] = [];
  if (readDocuments) {
    for await (const batch of readDocuments(input, { id: name.replace(/\.txt$/i, "") })) batches.push(batch);
  } else if (readInstances) {
    for await (const batch of readInstances(input)) batches.push(batch.map(instanceAsDocument));
  }
  const documents = batches.flat().flatMap(({ id, text }) => (text?.trim() ? { id, text } : []));
  if (documents.length === 0) throw new RequestError("BAD_FORMAT", "The file holds no text to annotate.");
  return documents;
}
