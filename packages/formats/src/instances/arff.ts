import { type ArffFile, type ArffRow, formatArffHeader, formatArffRow, readArff } from "@cuikit/classifiers";
import { CuikitError, type Instance, senseId, type TextInput } from "@cuikit/text";
import type { Format, ReadOptions, WriteOptions, Writer } from "../format.js";
import { decodeEntities } from "../markup.js";
import { badRecord } from "../reading.js";
import { instanceFromRecord } from "../records/instance.js";
import { pointCounter } from "../records/spans.js";
import { convertInstances } from "./reading.js";

type RowReader = (row: ArffRow) => Instance;

/** MSH WSD (Jimeno-Yepes, McInnes and Aronson, 2011): labels M1, M2… stand for the CUIs in the relation's name. */
function mshWsdRows(file: ArffFile, name: string): RowReader | undefined {
  const [, citation, label] = file.attributes;
  if (citation?.type !== "string" || label?.type !== "nominal") return undefined;
  const cuis = file.relation.split("_");
  const senses = cuis.length === label.labels.length && cuis.every((cui) => /^C\d+$/.test(cui)) ? cuis : label.labels;
  let count = 0;
  let term = /(?:^|[/\\])([^/\\]+)_pmids_tagged\.arff/i.exec(name.slice(-300))?.[1];
  return (row) => {
    const [pmid, marked, value] = file.valuesOf(row);
    const whole = String(marked);
    const [opening, closing] = [whole.indexOf("<e>"), whole.indexOf("</e>")];
    if (opening < 0 || closing <= opening + 3) throw badRecord("No term is marked.", "Put it between <e> and </e>.");
    const before = decodeEntities(whole.slice(0, opening));
    const target = decodeEntities(whole.slice(opening + 3, closing));
    const text = before + target + decodeEntities(whole.slice(closing + 4).replace(/<\/?e>/g, ""));
    term ??= target;
    const start = before.length;
    const instance: Instance = {
      id: `${term}.${++count}.${pmid}`,
      term,
      text,
      start,
      end: start + target.length,
      senses,
    };
    if (value !== null) instance.sense = senses[label.labels.indexOf(String(value))];
    return instance;
  };
}

/** The layout that the writer below gives. */
function ownRows(file: ArffFile): RowReader | undefined {
  const names = file.attributes.map(({ name }) => name);
  if (!names.includes("text") || !names.includes("start")) return undefined;
  return (row) => {
    const record = Object.fromEntries(file.valuesOf(row).map((value, i) => [names[i], value]));
    return instanceFromRecord({ ...record, senses: `${record.senses ?? ""}`.split("|").filter(Boolean) });
  };
}

async function* readInstances(input: TextInput, options: ReadOptions = {}): AsyncGenerator<Instance[]> {
  const file = await readArff(input, { onBad: options.onBad });
  const parse = ownRows(file) ?? mshWsdRows(file, input.name);
  if (!parse) {
    const fix = "Instances need MSH WSD's attributes (PMID, citation, class) or text, start and end.";
    throw new CuikitError("BAD_FORMAT", "The ARFF file holds features, not texts.", { file: input.name, fix });
  }
  yield* convertInstances(input.name, file.batches, options, parse);
}

function instanceWriter({ labels = [] }: WriteOptions = {}): Writer<Instance> {
  const strings = (...names: string[]) => names.map((name) => ({ name, type: "string" as const }));
  const attributes = [
    ...strings("id", "term", "text"),
    ...["start", "end"].map((name) => ({ name, type: "numeric" as const })),
    ...strings("senses"),
    labels.length > 0 ? { name: "sense", type: "nominal" as const, labels } : strings("sense")[0],
  ];
  function write({ id, term, text, start, end, senses, sense }: Instance): string {
    const points = pointCounter(text);
    const listed = senses.map(senseId).join("|");
    return formatArffRow({ values: [id, term, text, points(start), points(end), listed, sense ?? null] });
  }
  return { head: () => formatArffHeader({ relation: "instances", attributes }), write, tail: () => "" };
}

export const arff: Format = {
  name: "arff",
  endings: [".arff"],
  detect: (head) => /^@relation\s/i.test(head.replace(/^%.*/gm, "").trimStart()) && /^@attribute\s/im.test(head),
  readInstances,
  instanceWriter,
};
