import type { Join, Section, SourceDocument } from "@cuikit/text";
import { child, children, childText, textOf, type XmlElement } from "@cuikit/text/parse";
import type { Format } from "../format.js";
import { rootElement } from "../markup.js";
import { badRecord, collapse, present, xmlRecords } from "../reading.js";
import { citation } from "./gold.js";

const RECORDS = ["PubmedArticle", "PubmedBookArticle"];
const ROOTS = ["PubmedArticleSet", "PubmedBookArticleSet"];
const SKIP = [
  ..."AuthorList ReferenceList History GrantList ChemicalList CommentsCorrectionsList InvestigatorList".split(" "),
  ..."KeywordList PublicationTypeList MedlineJournalInfo DateCompleted DateRevised QualifierName Sections".split(" "),
  ..."mml:annotation mml:annotation-xml".split(" "),
];

interface Abstract {
  abstract: string;
  sections: Section[];
  joins: Join[];
}

/** The parts of an abstract, each after its label, as PubMed prints them. `offset` is where it starts in the text. */
function abstractOf(element: XmlElement | undefined, offset: number): Abstract {
  let abstract = "";
  const sections: Section[] = [];
  const joins: Join[] = [];
  for (const part of children(element, "AbstractText")) {
    const label = part.attributes.Label?.trim();
    const heading = label === "UNLABELLED" ? undefined : label;
    const text = collapse(heading ? `${heading}: ${textOf(part)}` : textOf(part));
    if (text === "") continue;
    if (abstract) joins.push({ at: offset + abstract.length, endsSection: false });
    abstract += abstract ? ` ${text}` : text;
    const end = offset + abstract.length;
    if (heading) sections.push({ start: end - text.length, end, heading });
  }
  return { abstract, sections, joins };
}

function parse(record: XmlElement): SourceDocument {
  const source = child(record, "MedlineCitation") ?? child(record, "BookDocument");
  const id = childText(source, "PMID");
  if (!id) throw badRecord("The article has no PMID.", "Export it again from PubMed.");
  const article = child(source, "Article") ?? source;
  const titles = [["ArticleTitle"], ["VernacularTitle"], ["Book", "BookTitle"]];
  const title = collapse(titles.reduce((found, path) => found || (childText(article, ...path) ?? ""), ""));
  const { abstract, sections, joins } = abstractOf(child(article, "Abstract"), title ? title.length + 1 : 0);
  const document = citation(id, title, abstract);
  if (joins.length > 0) document.joins = [...(document.joins ?? []), ...joins];
  if (sections.length > 0) document.sections = sections;
  const date = child(article, "Journal", "JournalIssue", "PubDate") ?? child(article, "Book", "PubDate");
  const ids = children(child(record, "PubmedData", "ArticleIdList"), "ArticleId");
  document.fields = present({
    journal: childText(article, "Journal", "Title"),
    year: /\d{4}/.exec(textOf(date))?.[0],
    doi: textOf(ids.find(({ attributes }) => attributes.IdType === "doi")).trim(),
    mesh: children(child(source, "MeshHeadingList")).map((heading) => childText(heading, "DescriptorName")),
  });
  return document;
}

/** PubMed's XML, from efetch or the baseline files. */
export const pubmed: Format = {
  name: "pubmed",
  endings: [],
  detect: (head) => [...ROOTS, ...RECORDS].includes(rootElement(head) ?? ""),
  readDocuments(input, options = {}) {
    const layout = { records: RECORDS, roots: ROOTS, skip: SKIP, onBad: options.onBad, checkText: options.checkText };
    return xmlRecords(input, layout, parse);
  },
};
