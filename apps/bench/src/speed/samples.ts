/** Files of any size in each format, made by repeating a sample. */
import { createWriteStream } from "node:fs";
import { copyFile, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { readAllDocuments } from "@cuikit/annotator";
import { formatNamed, type Writer, writeAll } from "@cuikit/formats";
import { inputFromText } from "@cuikit/text";
import { children, readXml, textOf as textOfElement, type XmlElement } from "@cuikit/text/parse";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import { abstracts } from "./abstracts.js";

interface Parts {
  readonly head?: string;
  readonly body: string;
  readonly separator?: string;
  readonly tail?: string;
}

export interface Sample {
  readonly label: string;
  /** Its ending tells the readers the format, where the content does not. */
  readonly file: string;
  /** Which speed target it falls under. Nested JSON has none. */
  readonly kind: "lines" | "xml" | "json";
  readonly ofInstances?: boolean;
  parts(bench: Bench): Promise<Parts>;
}

function partsOf<T>(writer: Writer<T> | undefined, records: readonly T[]): Parts {
  if (writer === undefined) throw new Error("The format has no such writer.");
  const [whole, head, tail] = [writeAll(writer, records), writer.head(), writer.tail()];
  return { head, body: whole.slice(head.length, whole.length - tail.length), separator: writer.separator, tail };
}

const documentsAs =
  (format: string, linked = false) =>
  async (bench: Bench) => {
    const documents = await readAllDocuments([linked ? bench.path("bc5cdr-dev") : (await abstracts(bench, 30)).path]);
    return partsOf(formatNamed(format).documentWriter?.({ first: documents[0] }), documents);
  };

const instancesAs = (format: string) => async (bench: Bench) =>
  partsOf(formatNamed(format).instanceWriter?.(), (await bench.terms("msh-wsd"))[0]);

const textOf = (bench: Bench, set: SetName, file: string): Promise<string> =>
  readFile(join(bench.path(set), file), "utf8");

const repeating = (set: SetName, file: string) => async (bench: Bench) => ({
  body: `${await textOf(bench, set, file)}\n`,
});

/** Twice over with different ids, since rows that share an id are one document. */
const alternating = (file: string) => async (bench: Bench) => {
  const text = await textOf(bench, "metamap", file);
  return { body: ["a", "b"].map((id) => `${text.replaceAll("00000000.tx", id)}\n`).join("") };
};

/** The stretch from the first `name` element to the last, within new outer tags. */
const elements = (set: SetName, file: string, name: string, head: string, tail: string) => async (bench: Bench) => {
  const [text, closing] = [await textOf(bench, set, file), `</${name}>`];
  return {
    head,
    body: `${text.slice(text.search(new RegExp(`<${name}[ >]`)), text.lastIndexOf(closing))}${closing}\n`,
    tail,
  };
};

/** What MetaMap's JSON has for an element of its XML: an array for a list, a string for a leaf, else an object. */
function asJson(element: XmlElement): unknown {
  const inner = children(element);
  if (element.attributes.Count ?? element.attributes.Total) return inner.map(asJson);
  return inner.length === 0 ? textOfElement(element) : Object.fromEntries(inner.map((it) => [it.name, asJson(it)]));
}

/** The XML sample's analyses, as `--JSONn` prints them. */
async function metaMapJson(bench: Bench): Promise<Parts> {
  const input = inputFromText(await textOf(bench, "metamap", "xml/2016-v5-XMLn1.xml"));
  const documents: string[] = [];
  for await (const batch of readXml(input, { records: ["MMO"], banner: true })) {
    for (const element of batch) documents.push(JSON.stringify({ Document: asJson(element) }));
  }
  return { head: '{"AllDocuments":[\n', body: documents.join(",\n"), separator: ",\n", tail: "\n]}\n" };
}

async function mshWsd(bench: Bench): Promise<Parts> {
  const [header, body] = (await textOf(bench, "msh-wsd", "ADA_pmids_tagged.arff")).split("@DATA");
  return { head: `${header}@DATA`, body };
}

async function nlmWsd(bench: Bench): Promise<Parts> {
  await copyFile(join(bench.path("nlm-wsd"), "Basic_Reviewed_Results/cold/choices"), bench.scratch("choices"));
  return { body: await textOf(bench, "nlm-wsd", "Basic_Reviewed_Results/cold/cold_set") };
}

const ofInstances = true;

/** These are written by cuikit, so a demonstration has them too. */
const WRITTEN: readonly Sample[] = [
  { label: "JSONL", file: "a.jsonl", kind: "lines", parts: documentsAs("jsonl") },
  { label: "CSV", file: "a.csv", kind: "lines", parts: documentsAs("csv") },
  { label: "PubTator", file: "a.pubtator", kind: "lines", parts: documentsAs("pubtator", true) },
  { label: "BioC XML", file: "bioc.xml", kind: "xml", parts: documentsAs("bioc", true) },
];

const REAL: readonly Sample[] = [
  { label: "TSV", file: "a.tsv", kind: "lines", parts: documentsAs("tsv") },
  { label: "BioC JSON", file: "bioc.json", kind: "json", parts: documentsAs("bioc-json", true) },
  {
    label: "MEDLINE",
    file: "a.nbib",
    kind: "lines",
    parts: repeating("formats", "medline/pubmed-balloongui-set.nbib"),
  },
  {
    label: "PubMed XML",
    file: "pubmed.xml",
    kind: "xml",
    parts: elements("formats", "pubmed-xml/pubmed6.xml", "PubmedArticle", "<PubmedArticleSet>", "</PubmedArticleSet>"),
  },
  {
    label: "JATS",
    file: "jats.xml",
    kind: "xml",
    parts: elements("formats", "jats/pone.0000217.nxml", "article", "<pmc-articleset>", "</pmc-articleset>"),
  },
  {
    label: "MetaMap XML",
    file: "mm.xml",
    kind: "xml",
    parts: elements("metamap", "xml/2016-v5-XMLn1.xml", "MMO", "<MMOs>", "</MMOs>"),
  },
  { label: "MetaMap JSON", file: "mm.json", kind: "json", parts: metaMapJson },
  {
    label: "MetaMap Prolog",
    file: "prolog.txt",
    kind: "lines",
    parts: repeating("metamap", "prolog/2014-negations.txt"),
  },
  { label: "MetaMap MMI", file: "a.mmi", kind: "lines", parts: repeating("metamap", "mmi/colon-pubmed-aa.mmi") },
  {
    label: "MetaMap, human-readable",
    file: "human.txt",
    kind: "lines",
    parts: repeating("metamap", "human/pubmed-24157031.txt"),
  },
  { label: "MetaMapLite MMI", file: "lite.mmi", kind: "lines", parts: alternating("metamaplite/fever.mmi") },
  { label: "MetaMapLite JSON", file: "lite.json", kind: "json", parts: alternating("metamaplite/fever.json") },
  { label: "Instances as JSONL", file: "instances.jsonl", kind: "lines", ofInstances, parts: instancesAs("jsonl") },
  { label: "CuiTools plain", file: "a.plain", kind: "lines", ofInstances, parts: instancesAs("plain") },
  {
    label: "CuiTools .mm",
    file: "a.mm",
    kind: "lines",
    ofInstances,
    parts: elements("formats", "cuitools/art.mm", "lexelt", "<corpus>\n", "</corpus>\n"),
  },
  { label: "MSH WSD", file: "ADA_pmids_tagged.arff", kind: "lines", ofInstances, parts: mshWsd },
  { label: "NLM-WSD", file: "cold_set", kind: "lines", ofInstances, parts: nlmWsd },
  {
    label: "Senseval-2",
    file: "senseval.xml",
    kind: "xml",
    ofInstances,
    parts: elements(
      "hard",
      "",
      "instance",
      '<corpus><lexelt item="hard" senses="HARD1,HARD2,HARD3">',
      "</lexelt></corpus>",
    ),
  },
];

export const samples = (bench: Bench): readonly Sample[] => (bench.demonstration ? WRITTEN : [...WRITTEN, ...REAL]);

/** Writes at least so many megabytes, lets `measure` read them, and removes the file. */
export async function withFile<T>(
  bench: Bench,
  sample: Sample,
  megabytes: number,
  measure: (path: string, megabytes: number) => Promise<T>,
): Promise<T> {
  const { head = "", body, separator = "", tail = "" } = await sample.parts(bench);
  const block = Buffer.from((separator + body).repeat(Math.ceil(2 ** 18 / body.length)));
  const path = bench.scratch(sample.file);
  await pipeline(
    [head + body, ...Array<Buffer>(Math.ceil((megabytes * 1e6) / block.length)).fill(block), tail],
    createWriteStream(path),
  );
  try {
    return await measure(path, (await stat(path)).size / 1e6);
  } finally {
    await rm(path);
  }
}
