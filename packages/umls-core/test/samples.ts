import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inputFromText } from "@cuikit/text";
import { onTestFinished } from "vitest";
import { loadKnowledgeBase, rrfSource, textSource } from "../src/index.js";

export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name = "") => join(folder, name);
}

export const ids = (concepts) => concepts.map(({ id }) => id);
export const texts = (terms) => terms.map(({ text }) => text);
export const text = (content, name = "mine.csv") => textSource(inputFromText(content, name));
export const load = (...sources) => loadKnowledgeBase(sources);

export function atom(
  id,
  name,
  { sab = "MSH", tty = "MH", code = "NOCODE", lat = "ENG", ts = "P", suppress = "N", aui = "" } = {},
) {
  return `${id}|${lat}|${ts}|L1|PF|S1|Y|${aui}||||${sab}|${tty}|${code}|${name}|0|${suppress}||\n`;
}
const link = (from, type, to, { sab = "MSH", rela = "", suppress = "N" } = {}) =>
  `${from}||CUI|${type}|${to}||CUI|${rela}|R1||${sab}|${sab}|||${suppress}||\n`;

export const [COLD, HEAD_COLD, INFECTION, FEVER, CHILL] = ["C0009443", "C0000002", "C0035243", "C0015967", "C0009264"];

export const RELEASE = {
  MRCONSO: [
    atom(HEAD_COLD, "Head Cold", { tty: "PEP", code: "D003139" }),
    atom(COLD, "Cold", { sab: "NCI", tty: "SY", code: "C34500", ts: "S" }),
    atom(COLD, "Rhume", { sab: "MSHFRE", code: "D003139", lat: "FRE" }),
    atom(COLD, "Common Cold", { code: "D003139", aui: "A1" }),
    atom(COLD, "Coryza NOS", { ts: "S", suppress: "O" }),
    atom(INFECTION, "Respiratory Tract Infections", { code: "D012141", aui: "A2" }),
    atom(FEVER, "Fever", { code: "D005334" }),
    atom(FEVER, "Fièvre", { sab: "HPO", tty: "SY", code: "HP:0001945", ts: "S" }),
    atom(CHILL, "Cold", { sab: "MTH", tty: "PN" }),
  ].join(""),
  MRSTY: `${COLD}|T047|B|Disease|A||\n${INFECTION}|T047|B|Disease|A||\n${FEVER}|T184|B|Sign|A||\n${CHILL}|T070|B|Natural|A||\n`,
  MRDEF: `${COLD}|A1|AT1||MSH|A mild infection of the nose.|N||\n${COLD}|A9|AT2||MSHFRE|Une infection.|N||\n`,
  MRREL: [
    link(COLD, "PAR", INFECTION),
    link(INFECTION, "CHD", COLD),
    link(COLD, "PAR", INFECTION, { sab: "NCI", rela: "inverse_isa" }),
    link(HEAD_COLD, "RB", COLD),
    link(COLD, "RO", FEVER, { sab: "NCI", rela: "has_finding" }),
    link(COLD, "RO", CHILL, { suppress: "O" }),
    link(COLD, "SY", COLD),
    link(COLD, "RO", "C7777777"),
  ].join(""),
  MRSAB: `||MSH2030|MSH|Medical Subject Headings|MSH|2030${"|".repeat(15)}Y|Y|MeSH||\n`,
  MRCUI: `C0000010|2001AA|SY|||C0000011|N|\nC0000011|2002AA|SY|||${COLD}|Y|\nC0000012|2001AA|DEL|||||\nC0000013|2001AA|SUBX|||||\nC0000014|2001AA|SY|||C7777777|N|\n`,
  SRDEF:
    "STY|T047|Disease or Syndrome|B2|A condition.||||dsyn||\nRL|T186|isa|H|Kind of.||||IS|inverse_isa|\nSTY|T046|Pathologic Function|B2|A process.||||patf||\n",
  SRSTRE1: "T047|T186|T046|\n",
};

export const release = (files = RELEASE, filter = {}) =>
  rrfSource("release", (file) => (files[file] === undefined ? undefined : inputFromText(files[file], file)), filter);

const tags = (name, values) => values.map((value) => `<${name}>${value}</${name}>`).join("");

export function descriptor(id, name, trees, terms = [], note = "") {
  return `<DescriptorRecord><DescriptorUI>${id}</DescriptorUI><DescriptorName><String>${name}</String></DescriptorName>
<TreeNumberList>${tags("TreeNumber", trees)}</TreeNumberList>
<ConceptList><Concept PreferredConceptYN="Y"><ScopeNote>${note}
</ScopeNote><TermList>${tags(
    "Term",
    [name, ...terms].map((term) => `<String>${term}</String>`),
  )}</TermList></Concept></ConceptList>
</DescriptorRecord>\n`;
}

export const meshXml = (...records) =>
  `<?xml version="1.0"?>\n<DescriptorRecordSet>\n${records.join("")}</DescriptorRecordSet>\n`;

export const MESH_XML = meshXml(
  descriptor("D003139", "Common Cold", ["C01.748.162"], ["Catarrh"], "An infection of the nose."),
  descriptor("D012141", "Respiratory Tract Infections", ["C01.748"]),
  descriptor("D007239", "Infections", ["C01"]),
  descriptor("D006225", "Hand", ["A01.378.800.667"]),
);
