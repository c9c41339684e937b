import { appended, type JsonObject, parseJson, splitJsonArrays } from "@cuikit/text/parse";
import type { Format } from "../format.js";
import { convertRecords } from "../reading.js";
import { numberOf, scalarText } from "../records/exact-json.js";
import { asList, asObject, asText } from "../records/mention.js";
import { type BiocDocument, fromBioc, type Infons, type Passage, toBioc } from "./bioc-model.js";

function objects(record: JsonObject, field: string): JsonObject[] {
  const items = asList(record[field] ?? [], field);
  for (const item of items) asObject(item, field);
  return items as JsonObject[];
}

function infonsOf(record: JsonObject): Infons {
  let infons: Infons[number][] | undefined;
  const given = asObject(record.infons ?? {}, "infons");
  for (const key in given) {
    const value = given[key];
    if (value !== null) infons = appended(infons, [key, scalarText(value) ?? JSON.stringify(value)]);
  }
  return infons ?? [];
}

const infonsAsObjects = (key: string, value: unknown): unknown =>
  key === "infons" && Array.isArray(value) ? Object.fromEntries(value) : value;

function markupOf(record: JsonObject): Pick<Passage, "annotations" | "relations"> {
  const annotations = objects(record, "annotations").map((annotation) => ({
    id: scalarText(annotation.id) ?? "",
    infons: infonsOf(annotation),
    text: scalarText(annotation.text),
    locations: objects(annotation, "locations").map((it) => ({
      offset: numberOf(it.offset),
      length: numberOf(it.length),
    })),
  }));
  const relations = objects(record, "relations").map((relation) => ({
    nodes: objects(relation, "nodes").map((it) => ({
      refid: scalarText(it.refid) ?? "",
      role: scalarText(it.role) ?? "",
    })),
  }));
  return { annotations, relations };
}

function passageOf(record: JsonObject): Passage {
  const sentences = objects(record, "sentences").map(passageOf);
  const text = asText(record.text ?? "", "text");
  return { infons: infonsOf(record), offset: numberOf(record.offset), text, sentences, ...markupOf(record) };
}

function documentOf(record: JsonObject): BiocDocument {
  const passages = asList(record.passages, "passages").map((passage) => passageOf(asObject(passage, "passages")));
  return { id: asText(record.id, "id"), infons: infonsOf(record), passages, ...markupOf(record) };
}

export const biocJson: Format = {
  name: "bioc-json",
  endings: [".json"],
  detect(head) {
    const documents = /^\s*[[{]/.test(head) ? head.search(/"(?:documents|PubTator3)"\s*:\s*\[/) : -1;
    // A user's own record may have a field of that name, but then it has an id or a text too.
    return documents >= 0 && !/"(?:id|text)"\s*:/.test(head.slice(0, documents)) && /"(?:infons|passages)"/.test(head);
  },
  readDocuments(input, options = {}) {
    const items = splitJsonArrays(input, { keys: ["documents", "PubTator3"] });
    return convertRecords(input.name, items, options, ({ text, line }) =>
      fromBioc(documentOf(asObject(parseJson(text, { line }), "documents"))),
    );
  },
  documentWriter: () => ({
    head: () => '{"source":"cuikit","date":"","key":"","infons":{},"documents":[\n',
    write: (document) => JSON.stringify(toBioc(document), infonsAsObjects),
    separator: ",\n",
    tail: () => "\n]}\n",
  }),
};
