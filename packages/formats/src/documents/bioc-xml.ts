import { appended, children, childText, textOf, type XmlElement } from "@cuikit/text/parse";
import type { Format } from "../format.js";
import { escapeAttribute, escapeXml, rootElement } from "../markup.js";
import { badRecord, xmlRecords } from "../reading.js";
import { numberOf } from "../records/exact-json.js";
import {
  type Annotation,
  type BiocDocument,
  fromBioc,
  type Infons,
  type Passage,
  type Relation,
  toBioc,
} from "./bioc-model.js";

const HEAD = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE collection SYSTEM "BioC.dtd">
<collection><source>cuikit</source><date></date><key></key>
`;

const infonOf = (infon: XmlElement): Infons[number] => [infon.attributes.key ?? "", textOf(infon).trim()];

function annotationOf({ attributes, content }: XmlElement): Annotation {
  let infons: Infons[number][] | undefined;
  let locations: Annotation["locations"] | undefined;
  let text: string | undefined;
  for (const node of content) {
    if (typeof node === "string") continue;
    if (node.name === "infon") infons = appended(infons, infonOf(node));
    else if (node.name === "text") text ??= textOf(node);
    else if (node.name === "location") {
      const { offset, length } = node.attributes;
      locations = appended(locations, { offset: numberOf(offset), length: numberOf(length) });
    }
  }
  return { id: attributes.id ?? "", infons: infons ?? [], text, locations: locations ?? [] };
}

const relationOf = (relation: XmlElement): Relation => ({
  nodes: children(relation, "node").map(({ attributes: { refid = "", role = "" } }) => ({ refid, role })),
});

/** A passage, a sentence, or what a document has in common with them. */
function passageOf({ content }: XmlElement): Passage {
  const infons: Infons[number][] = [];
  const passage: Passage = {
    infons,
    offset: Number.NaN,
    text: undefined,
    sentences: [],
    annotations: [],
    relations: [],
  };
  for (const node of content) {
    if (typeof node === "string") continue;
    if (node.name === "annotation") passage.annotations.push(annotationOf(node));
    else if (node.name === "infon") infons.push(infonOf(node));
    else if (node.name === "offset") passage.offset = numberOf(textOf(node));
    else if (node.name === "text") passage.text ??= textOf(node);
    else if (node.name === "sentence") passage.sentences.push(passageOf(node));
    else if (node.name === "relation") passage.relations.push(relationOf(node));
  }
  return passage;
}

function documentOf(element: XmlElement): BiocDocument {
  const id = childText(element, "id");
  if (id === undefined) throw badRecord("The document has no <id>.", "Check that the file is BioC.");
  const { infons, annotations, relations } = passageOf(element);
  return { id, infons, passages: children(element, "passage").map(passageOf), annotations, relations };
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
    const layout = { records: ["document"], roots: ["collection"], onBad: options.onBad, checkText: options.checkText };
    return xmlRecords(input, layout, (element) => fromBioc(documentOf(element)));
  },
  documentWriter: () => ({
    head: () => HEAD,
    write: (document) => documentXml(toBioc(document)),
    tail: () => "</collection>\n",
  }),
};
