import { type Mention, readAll, type SourceDocument, type TextInput } from "@cuikit/text";
import { type Format, plainWriter, type ReadOptions } from "../format.js";
import { oneLine } from "../markup.js";
import { badRecord, convertRecords, filledLines, type Line } from "../reading.js";
import { piecesOf, pointCounter, type SpanReader, spanReader } from "../records/spans.js";
import { agrees, classOf, conceptsIn, goldMention, idsOf, link, misplaced, piecesText, textToWrite } from "./gold.js";

/** The database of an id that names none. */
const NO_DATABASE = "ID";

function parseSpan(body: string, quoted: string, text: string, read: SpanReader): Partial<Mention> {
  const space = body.indexOf(" ");
  const ranges = body.slice(space + 1).split(";");
  const pieces = ranges.map((range) => range.trim().split(" ")).map(([start, end]) => read(start, end));
  if (!agrees(text, pieces, quoted)) throw misplaced();
  return goldMention(text, pieces, body.slice(0, space));
}

function attach({ text }: Line, mentions: ReadonlyMap<string, Partial<Mention>>): void {
  const [id, body, name] = text.split("\t");
  const [kind, target, ...value] = body.split(" ");
  const mention = mentions.get(target);
  if (!mention) return;
  if (id.startsWith("N")) {
    link(mention, [...idsOf(mention), ...conceptsIn(value.join(" ").replace(`${NO_DATABASE}:`, ""))]);
    if (name && !agrees(mention.text ?? "", [{ start: 0, end: name.length }], name) && !mention.pieces) {
      mention.name ??= name;
    }
  } else if (/^negat/i.test(kind)) mention.negated = !/^(?:false|no)$/i.test(value[0] ?? "");
}

/** Reads a brat pair. Spans, their normalisations and negation are kept; relations, events and notes are not. */
export async function readBrat(
  textFile: TextInput,
  annotations: TextInput,
  options: ReadOptions = {},
): Promise<SourceDocument> {
  const text = await readAll(textFile);
  const read = spanReader(text);
  const mentions = new Map<string, Partial<Mention>>();
  function take(line: Line): Line | undefined {
    const [id, body, ...quoted] = line.text.split("\t");
    if (!/^[TNAMRE#*]/.test(id) || !body || mentions.has(id)) {
      throw badRecord("This is not a brat annotation with an id of its own.", "Write an id, a tab and the annotation.");
    }
    if (id.startsWith("T")) mentions.set(id, parseSpan(body, quoted.join("\t"), text, read));
    return /^[NAM]/.test(id) ? line : undefined;
  }
  const attached: Line[][] = [];
  for await (const batch of convertRecords(annotations.name, filledLines(annotations), options, take)) {
    attached.push(batch);
  }
  for (const line of attached.flat()) attach(line, mentions);
  return { id: options.id ?? textFile.name, text, mentions: [...mentions.values()] };
}

function qualified(concept: string): string {
  const id = concept.replace(/\s/g, "_");
  return id.includes(":") ? id : `${/^C\d{7}$/.test(id) ? "UMLS" : NO_DATABASE}:${id}`;
}

function write(document: SourceDocument): string {
  const text = textToWrite(document, "brat");
  const points = pointCounter(text);
  let lines = "";
  let references = 0;
  for (const [i, mention] of (document.mentions ?? []).entries()) {
    const pieces = piecesOf(mention);
    const ranges = pieces.map(({ start, end }) => `${points(start)} ${points(end)}`).join(";");
    const quoted = oneLine(piecesText(text, pieces));
    lines += `T${i + 1}\t${classOf(mention).replace(/[^\p{L}\p{N}_-]/gu, "_")} ${ranges}\t${quoted}\n`;
    for (const concept of idsOf(mention)) {
      lines += `N${++references}\tReference T${i + 1} ${qualified(concept)}\t${oneLine(mention.name ?? quoted)}\n`;
    }
    if (mention.negated) lines += `A${i + 1}\tNegated T${i + 1}\n`;
  }
  return lines;
}

/** A document is two files, so it is read by `readBrat`. The writer gives one document's `.ann` file. */
export const brat: Format = { name: "brat", endings: [".ann"], documentWriter: () => plainWriter(write) };
