import { CuikitError, suggestChoice } from "@cuikit/text";
import { biocJson } from "./documents/bioc-json.js";
import { biocXml } from "./documents/bioc-xml.js";
import { brat } from "./documents/brat.js";
import { jats } from "./documents/jats.js";
import { json, jsonl } from "./documents/json.js";
import { medline } from "./documents/medline.js";
import { mmi } from "./documents/mmi.js";
import { pubmed } from "./documents/pubmed.js";
import { pubtator } from "./documents/pubtator.js";
import { csv, tsv } from "./documents/table.js";
import { table } from "./documents/terminal.js";
import { lines, text } from "./documents/text.js";
import type { Format } from "./format.js";
import { arff } from "./instances/arff.js";
import { mm } from "./instances/mm.js";
import { nlmWsd } from "./instances/nlm-wsd.js";
import { plain } from "./instances/plain.js";
import { senseval } from "./instances/senseval.js";

/** Every format. Where two fit a file's content, the earlier is taken. */
export const FORMATS: readonly Format[] = [
  text,
  lines,
  biocJson,
  jsonl,
  json,
  pubmed,
  medline,
  jats,
  pubtator,
  biocXml,
  brat,
  mmi,
  nlmWsd,
  arff,
  mm,
  senseval,
  plain,
  tsv,
  csv,
  table,
];

const ALIASES = new Map([
  ["txt", "text"],
  ["ndjson", "jsonl"],
  ["pubmed-xml", "pubmed"],
  ["pubmed-csv", "csv"],
  ["nbib", "medline"],
  ["bioc-xml", "bioc"],
  ["msh-wsd", "arff"],
  ["sval2", "senseval"],
  ["senseval2", "senseval"],
]);

/** The format with this name, or an error that lists the names. */
export function formatNamed(name: string, among: readonly Format[] = FORMATS): Format {
  const plainName = name.toLowerCase().replaceAll("_", "-");
  const found = among.find((format) => format.name === (ALIASES.get(plainName) ?? plainName));
  if (found) return found;
  const fix = suggestChoice(name, among.map((format) => format.name).sort());
  throw new CuikitError("BAD_OPTION", `The format "${name}" cannot be used here.`, { fix });
}

/** The format that a file's name suggests. A last `.gz` is ignored. */
export function formatOfName(path: string, among: readonly Format[] = FORMATS): Format | undefined {
  const name = path.toLowerCase().replace(/\.gz$/, "");
  const fitting = among.filter(({ endings }) => endings.some((ending) => name.endsWith(ending)));
  // `.json` means BioC only in `.bioc.json`.
  return fitting.find((format) => format !== biocJson || /bioc\.json$/.test(name));
}

/** The format of a file, from its first characters, else from its name, else plain text. */
export function detectFormat(head: string, path = "", among: readonly Format[] = FORMATS): Format {
  const named = formatOfName(path, among);
  const found = among.find((format) => format.detect?.(head));
  if (found) return found;
  if (named === biocXml || (head.startsWith("<?xml") && !named?.detect)) {
    const fix = "Give PubMed, JATS, BioC, Senseval or MetaMap XML, or use --from text to read it as it is.";
    throw new CuikitError("BAD_FORMAT", "The file is not XML of a known kind.", { file: path, line: 1, fix });
  }
  return named ?? text;
}
