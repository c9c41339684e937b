import { MAX_RECORD_LENGTH, type TextInput } from "@cuikit/text";
import { type BadRecordHandler, type JsonItem, type JsonObject, parseJson, splitJsonArrays } from "@cuikit/text/parse";
import { checkedCui, convertEach, Fault, tooLarge, wholeNumber } from "../faults.js";
import { type LiteCandidate, type LiteEntity, type LiteRecord, NO_ID } from "../records.js";
import { asObject, jsonTree as tree } from "./json-tree.js";

function required<T>(read: (node: JsonObject, name: string) => T | undefined, node: JsonObject, name: string): T {
  const value = read(node, name);
  if (value === undefined) throw new Fault(`"${name}" is missing.`);
  return value;
}

/** A field that holds a whole number, as a number or as digits. */
function count(node: JsonObject, name: string): number {
  const value = node[name];
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  return wholeNumber(required(tree.text, node, name), `"${name}"`);
}

function matchOf(node: JsonObject): Pick<LiteEntity, "id" | "start" | "length" | "text"> {
  return {
    id: tree.text(node, "id"),
    start: count(node, "start"),
    length: count(node, "length"),
    text: required(tree.text, node, "matchedtext"),
  };
}

function candidate(node: JsonObject): LiteCandidate {
  const concept = asObject(node.conceptinfo, '"conceptinfo"');
  const { id, start, length, text } = matchOf(node);
  const score = typeof node.score === "number" ? node.score : Number(tree.text(node, "score") ?? 0);
  if (!Number.isFinite(score)) throw new Fault('"score" is not a number.');
  return {
    id,
    start,
    length,
    text,
    score,
    cui: checkedCui(required(tree.text, concept, "cui")),
    matched: tree.text(concept, "conceptstring"),
    preferred: required(tree.text, concept, "preferredname"),
    semanticTypes: tree.texts(concept, "semantictypes") ?? [],
    sources: tree.texts(concept, "sources") ?? [],
  };
}

function entity(node: JsonObject): LiteEntity {
  const { id, start, length, text } = matchOf(node);
  const field = tree.text(node, "fieldid");
  const negated = typeof node.negated === "boolean" ? node.negated : undefined;
  return {
    id,
    start,
    length,
    text,
    field,
    negated,
    candidates: required(tree.children, node, "evlist").map(candidate),
  };
}

/** MetaMapLite's JSON. A fault spoils only its entity. */
export async function* readLiteRecords(input: TextInput, onBad?: BadRecordHandler): AsyncGenerator<LiteRecord[]> {
  const file = input.name;
  let open: LiteRecord | undefined;
  let length = 0;
  /** Adds an entity, and returns the document that it ends. */
  function add({ text, line }: JsonItem): LiteRecord | undefined {
    const node = asObject(parseJson(text, { file, line }), "An entity");
    const [id, next, last] = [tree.text(node, "docid") ?? NO_ID, entity(node), open];
    if (open?.id !== id) [open, length] = [{ kind: "lite", id, entities: [] }, 0];
    length += text.length;
    if (length > MAX_RECORD_LENGTH) throw tooLarge(file, line);
    open.entities.push(next);
    return open === last ? undefined : last;
  }
  try {
    for await (const items of splitJsonArrays(input, { banner: true })) yield* convertEach(items, add, file, onBad);
  } catch (error) {
    if (open) yield [open];
    throw error;
  }
  if (open) yield [open];
}
