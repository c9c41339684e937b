import { child, children, childText, readXml, textOf, type XmlElement } from "@cuikit/text/parse";
import type { Format } from "../format.js";
import { escapeAttribute, escapeXml, rootElement } from "../markup.js";
import { badRecord, convertRecords } from "../reading.js";
import { numberOf } from "../records/exact-json.js";
import { type Annotation, type BiocDocument, fromBioc, type Infons, type Passage, toBioc } from "./bioc-model.js";

const HEAD = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE collection SYSTEM "BioC.dtd">
<collection><source>cuikit</source><date></date><key></key>
`;

const infonsOf = (element: XmlElement): Infons =>
  children(element, "infon").map((infon) => [infon.attributes.key ?? "", textOf(infon).trim()]);

function markupOf(element: XmlElement): Pick<Passage, "annotations" | "relations"> {
  const annotations = children(element, "annotation").map((annotation) => ({
    id: annotation.attributes.id ?? "",
    infons: infonsOf(annotation),
    text: textOf(child(annotation, "text")),
    locations: children(annotation, "location").map(({ attributes }) => ({
      offset: numberOf(attributes.offset),
      length: numberOf(attributes.length),
    })),
  }));
  const relations = children(element, "relation").map((relation) => ({
    nodes: children(relation, "node").map(({ attributes: { refid = "", role = "" } }) => ({ refid, role })),
  }));
  return { annotations, relations };
}

function passageOf(element: XmlElement): Passage {
  const { annotations, relations } = markupOf(element);
  const offset = numberOf(childText(element, "offset"));
  const sentences = children(element, "sentence").map(passageOf);
  return { infons: infonsOf(element), offset, text: textOf(child(element, "text")), sentences, annotations, relations };
}

function documentOf(element: XmlElement): BiocDocument {
  const id = childText(element, "id");
  if (id === undefined) throw badRecord("The document has no <id>.", "Check that the file is BioC.");
  return { id, infons: infonsOf(element), passages: children(element, "passage").map(passageOf), ...markupOf(element) };
}

const infonsXml = (infons: Infons): string =>
  infons.map(([key, value]) => `<infon key="${escapeAttribute(key)}">${escapeXml(value)}</infon>`).join("");

function annotationXml({ id, infons, locations, text = "" }: Annotation): string {
  const places = locations.map(({ offset, length }) => `<location offset="${offset}" length="${length}"/>`).join("");
  return `<annotation id="${id}">${infonsXml(infons)}${places}<text>${escapeXml(text)}</text></annotation>\n`;
}

function passageXml({ infons, offset, text = "", annotations }: Passage): string {
  const content = `${infonsXml(infons)}<offset>${offset}</offset><text>${escapeXml(text)}</text>`;
  return `<passage>${content}\n${annotations.map(annotationXml).join("")}</passage>\n`;
}

function documentXml({ id, infons, passages }: BiocDocument): string {
  return `<document><id>${escapeXml(id)}</id>${infonsXml(infons)}\n${passages.map(passageXml).join("")}</document>\n`;
}

export const biocXml: Format = {
  name: "bioc",
  endings: [".xml"],
  detect: (head) => rootElement(head) === "collection",
  readDocuments(input, options = {}) {
    const records = readXml(input, { records: ["document"], roots: ["collection"], onBad: options.onBad });
    return convertRecords(input.name, records, options, (element) => fromBioc(documentOf(element)));
  },
  documentWriter: () => ({
    head: () => HEAD,
    write: (document) => documentXml(toBioc(document)),
    tail: () => "</collection>\n",
  }),
};
