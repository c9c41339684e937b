import type { Join, Section, SourceDocument } from "@cuikit/text";
import { child, children, childText, descendants, textOf, type XmlElement } from "@cuikit/text/parse";
import type { Format } from "../format.js";
import { rootElement } from "../markup.js";
import { badRecord, collapse, present, xmlRecords } from "../reading.js";
import { citation } from "./gold.js";

const SKIP = [
  ..."back ref-list contrib-group aff author-notes permissions history funding-group sub-article response".split(" "),
  ..."tex-math mml:annotation mml:annotation-xml object-id".split(" "),
];
const BLOCKS = new Set([
  ..."p title sec caption list-item def-item tr fig table-wrap boxed-text disp-quote disp-formula fn".split(" "),
  ..."preformat statement supplementary-material".split(" "),
]);
const SPACED = new Set(["td", "th", "break", "label", "term"]);

/** Joins an element's paragraphs, and notes where its titled sections lie. */
class Prose {
  text = "";
  readonly sections: Section[] = [];
  /** Where each paragraph but the last ends. */
  readonly ends: number[] = [];
  private pending = "";

  constructor(private readonly separator: string) {}

  add(element: XmlElement): this {
    for (const node of element.content) {
      if (typeof node === "string") this.pending += node;
      else if (BLOCKS.has(node.name)) this.addBlock(node);
      else if (!SPACED.has(node.name)) this.add(node);
      else {
        this.pending += " ";
        this.add(node).pending += " ";
      }
    }
    return this;
  }

  endParagraph(): this {
    const paragraph = collapse(this.pending);
    if (paragraph && this.text) this.ends.push(this.text.length);
    if (paragraph) this.text += this.text ? this.separator + paragraph : paragraph;
    this.pending = "";
    return this;
  }

  private addBlock(element: XmlElement): void {
    const before = this.endParagraph().text.length;
    this.add(element).endParagraph();
    const heading = element.name === "sec" && element.parent?.name !== "sec" && childText(element, "title");
    const start = before && before + this.separator.length;
    if (heading) this.sections.push({ start, end: this.text.length, heading: collapse(heading) });
  }
}

function idOf(meta: XmlElement | undefined, ...types: string[]): string | undefined {
  const found = children(meta, "article-id").find(({ attributes }) => types.includes(attributes["pub-id-type"] ?? ""));
  return textOf(found).trim() || undefined;
}

function parse(article: XmlElement, defaultId: string): SourceDocument {
  const meta = child(article, "front", "article-meta");
  const body = child(article, "body");
  if (!meta && !body) throw badRecord("The article has no <front> or <body>.", "Check that the file is JATS.");
  const [pmid, doi] = [idOf(meta, "pmid"), idOf(meta, "doi")];
  const pmcid = idOf(meta, "pmc", "pmcid")?.replace(/^(?=\d)/, "PMC");
  const title = collapse(childText(meta, "title-group", "article-title") ?? "");
  const document = citation(pmid ?? pmcid ?? doi ?? defaultId, title, "");
  const sections: Section[] = [];
  const joins: Join[] = [];
  function append(element: XmlElement | undefined, separator: string): void {
    const prose = element && new Prose(separator).add(element).endParagraph();
    if (!prose?.text) return;
    document.text += document.text ? separator + prose.text : prose.text;
    const offset = document.text.length - prose.text.length;
    if (separator === " ") {
      if (offset > 0) joins.push({ at: offset - 1, endsSection: true });
      for (const end of prose.ends) joins.push({ at: offset + end, endsSection: false });
    }
    for (const it of prose.sections) sections.push({ ...it, start: it.start + offset, end: it.end + offset });
  }
  for (const abstract of children(meta, "abstract")) append(abstract, " ");
  append(body, "\n\n");
  append(child(article, "floats-group"), "\n\n");
  const journal = textOf(descendants(child(article, "front", "journal-meta"), "journal-title")[0]).trim();
  const year = childText(meta, "pub-date", "year");
  return { ...document, ...present({ joins, sections }), fields: present({ pmid, pmcid, doi, journal, year }) };
}

/** PubMed Central's full-text XML: the title, abstracts, body, captions and tables, without the references. */
export const jats: Format = {
  name: "jats",
  endings: [".nxml"],
  detect(head) {
    const root = rootElement(head);
    return root === "pmc-articleset" || (root === "article" && /<front[\s>]|JATS|NLM\/\/DTD/.test(head));
  },
  readDocuments(input, options = {}) {
    const { onBad, checkText, id = input.name } = options;
    const layout = { records: ["article"], roots: ["pmc-articleset", "OAI-PMH"], skip: SKIP, onBad, checkText };
    return xmlRecords(input, layout, (article) => parse(article, id));
  },
};
