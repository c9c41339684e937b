import type { SourceDocument } from "@cuikit/text";
import type { Format } from "../format.js";
import { type Block, badRecord, convertRecords, isBlank, present, readBlocks } from "../reading.js";
import { citation } from "./gold.js";

const TAG = /^[A-Z][A-Z\d ]{3}-(?: |$)/;
const USED = new Set(["PMID", "PMC ", "UI  ", "TI  ", "BTI ", "AB  ", "JT  ", "DP  ", "AID ", "MH  "]);
const VALUE_COLUMN = 6;

function tagValues({ lines, line }: Block): Map<string, string[]> {
  const values = new Map<string, string[]>();
  let current: string[] | undefined;
  for (let i = 0; i < lines.length; i++) {
    const text = lines[i];
    if (TAG.test(text)) {
      const tag = text.slice(0, 4);
      current = USED.has(tag) ? (values.get(tag) ?? []) : undefined;
      if (current?.push(text.slice(VALUE_COLUMN).trim()) === 1) values.set(tag, current);
    } else if (i > 0 && (text[0] === " " || text[0] === "\t")) {
      if (current && !isBlank(text)) current[current.length - 1] += ` ${text.trim()}`;
    } else if (text !== "") {
      throw badRecord("The line has no tag and is not indented.", "MEDLINE lines look like `TI  - Title`.", line + i);
    }
  }
  return values;
}

function parse(block: Block): SourceDocument {
  const values = tagValues(block);
  const first = (tag: string): string | undefined => values.get(tag)?.[0].trim();
  const id = first("PMID") || first("PMC ") || first("UI  ");
  if (!id) throw badRecord("The record has no PMID.", "Export it again from PubMed.");
  const title = first("TI  ") ?? first("BTI ");
  const abstract = values.get("AB  ")?.join(" ").trim();
  if (title === undefined && abstract === undefined) {
    throw badRecord("The record has no title or abstract.", "It may be cut short: export it again.");
  }
  const document = citation(id, title ?? "", abstract ?? "");
  const doi = values.get("AID ")?.find((value) => value.endsWith(" [doi]"));
  document.fields = present({
    journal: first("JT  "),
    year: first("DP  ")?.match(/\d{4}/)?.[0],
    doi: doi?.slice(0, -" [doi]".length),
    mesh: values.get("MH  ")?.map((heading) => heading.split("/")[0].replace("*", "")),
  });
  return document;
}

/** PubMed opens a record with its PMID. PMC opens one with its own id, after a blank line, and the PMID follows. */
function startsRecord(text: string, current: readonly string[]): boolean {
  if (text.startsWith("PMID-")) return !(current.length < 4 && /^(?:PMC |UI {2})-/.test(current[0]));
  return (text.startsWith("PMC -") || text.startsWith("UI  -")) && isBlank(current[current.length - 1]);
}

/** MEDLINE's tagged text, which PubMed also exports as `.nbib`. */
export const medline: Format = {
  name: "medline",
  endings: [".nbib", ".medline"],
  detect: (head) => /^\s*(?:PMID- |PMC - PMC|UI {2}- )\d+\s*[\r\n][A-Z][A-Z ]{3}- /.test(head),
  readDocuments: (input, options = {}) => convertRecords(input.name, readBlocks(input, startsRecord), options, parse),
};
