import { CuikitError, type TextInput } from "@cuikit/text";
import { canonicalCode } from "../codes.js";
import type { VocabularyRecord } from "../records.js";
import { readStanzas, type Stanza } from "./stanzas.js";

/** The semantic groups of well-known ontologies, by the prefix of their ids. OBO itself has none. */
const GROUPS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    DISO: "DOID HP MONDO MP ORDO SYMP",
    ANAT: "CL FMA MA UBERON",
    CHEM: "CHEBI DRON PR",
    LIVB: "NCBITAXON",
  }).flatMap(([group, prefixes]) => prefixes.split(" ").map((prefix) => [prefix, group])),
);

/** Tags for synonyms, and the scope where none is written. OBO 1.0 has a tag for each scope. */
const SYNONYM_TAGS = Object.entries({
  synonym: "RELATED",
  exact_synonym: "EXACT",
  narrow_synonym: "NARROW",
  broad_synonym: "BROAD",
  related_synonym: "RELATED",
});

/** The text up to the first unescaped one of `stops`, without its escapes, and the place of that stop. */
function readUntil(value: string, start: number, stops: (at: number) => boolean): { text: string; end: number } {
  let end = start;
  while (end < value.length && !stops(end)) end += value[end] === "\\" ? 2 : 1;
  const text = value
    .slice(start, end)
    .replace(/\\(.)/g, (_, escaped: string) => ("ntW".includes(escaped) ? " " : escaped));
  return { text: text.trim(), end };
}

/** A value without its trailing `{modifiers}` and `! comment`. Chemical names hold braces too, but no `=` in them. */
function plain(value: string): string {
  const { text } = readUntil(value, 0, (at) => value[at] === "!" && value[at - 1] === " ");
  const brace = text.endsWith("}") ? text.lastIndexOf(" {") : -1;
  return brace >= 0 && text.includes("=", brace) ? text.slice(0, brace).trim() : text;
}

const firstWord = (value: string): string => readUntil(value, 0, (at) => value[at] === " " || value[at] === "\t").text;

class OboReader {
  private header: Stanza | undefined;
  private source: string | undefined;

  constructor(private readonly file: string) {}

  *recordsOf(stanza: Stanza): Generator<VocabularyRecord> {
    if (stanza.heading === "") this.header = stanza;
    if (stanza.heading.toLowerCase() !== "[term]") return;
    if (stanza.strayLine) throw this.error("The line is not of the form `tag: value`.", stanza.strayLine);
    const id = firstWord(stanza.first("id") ?? "");
    if (!id) throw this.error("The term has no id.", stanza.line);
    if (this.source === undefined) {
      const ontology = firstWord(this.header?.first("ontology") ?? "").replace(/\.o(bo|wl)$/, "");
      this.source = (
        /^[\w-]+/.exec(ontology.includes(":") ? "" : ontology)?.[0] ?? (id.includes(":") ? id.split(":")[0] : "OBO")
      ).toUpperCase();
      yield { kind: "source", name: this.source, version: this.header?.first("data-version") };
    }
    const isObsolete = firstWord(stanza.first("is_obsolete") ?? "") === "true";
    for (const alternative of stanza.all("alt_id"))
      yield { kind: "retired", id: firstWord(alternative), successor: id };
    if (!isObsolete) return yield* this.conceptRecords(stanza, id, this.source);
    yield { kind: "retired", id };
    for (const successor of stanza.all("replaced_by")) yield { kind: "retired", id, successor: firstWord(successor) };
  }

  private *conceptRecords(stanza: Stanza, id: string, source: string): Generator<VocabularyRecord> {
    // A stanza without a name stands for a term of another ontology.
    const name = plain(stanza.first("name") ?? "");
    if (name) yield { kind: "term", id, text: name, source, type: "PT", preference: 1 };
    yield* this.synonymRecords(stanza, id, source);
    for (const value of stanza.all("def")) {
      const { text } = this.quoted(value, stanza);
      if (text) yield { kind: "definition", id, text, source };
    }
    if (id.includes(":")) yield { kind: "code", id, code: canonicalCode(id), claim: "owned" };
    for (const code of stanza.all("xref").map(firstWord)) {
      if (/^[\w.-]+:[^/]/.test(code) && !code.includes("://"))
        yield { kind: "code", id, code: canonicalCode(code), claim: "reference" };
    }
    const group = GROUPS.get(id.split(":")[0].toUpperCase());
    if (group) yield { kind: "semanticGroup", id, group };
    for (const parent of stanza.all("is_a")) {
      yield { kind: "relation", id, concept: firstWord(parent), type: "PAR", attribute: "inverse_isa", source };
    }
    for (const [attribute, concept] of stanza.all("relationship").map((value) => value.split(/\s+/, 2))) {
      // "A part_of B" is, in the UMLS's direction, a relation of B: A is its `part_of`.
      if (concept) yield { kind: "relation", id: concept, concept: id, type: "RO", attribute, source };
    }
  }

  private *synonymRecords(stanza: Stanza, id: string, source: string): Generator<VocabularyRecord> {
    for (const [tag, defaultScope] of SYNONYM_TAGS) {
      for (const value of stanza.all(tag)) {
        const { text, end } = this.quoted(value, stanza);
        const scope = /^\s*(EXACT|NARROW|BROAD|RELATED)\b/.exec(value.slice(end + 1))?.[1] ?? defaultScope;
        if (text) yield { kind: "term", id, text, source, type: scope === "EXACT" ? "SY" : scope };
      }
    }
  }

  private quoted(value: string, stanza: Stanza): { text: string; end: number } {
    const found = readUntil(value, 1, (at) => value[at] === '"');
    if (value[0] === '"' && found.end < value.length) return found;
    throw this.error("A synonym or definition of this term is not between double quotes.", stanza.line);
  }

  private error(problem: string, line: number): CuikitError {
    return new CuikitError("BAD_RECORD", problem, {
      file: this.file,
      line,
      fix: "Mend it, or download the file again.",
    });
  }
}

/** An ontology in the OBO flat file format, versions 1.0 to 1.4. Obsolete terms and `alt_id`s become retired ids. */
export async function* readObo(input: TextInput): AsyncGenerator<VocabularyRecord[]> {
  const reader = new OboReader(input.name);
  for await (const batch of readStanzas(input, { heading: /^\[\w+\]$/, separator: ":", comment: "!" })) {
    yield batch.flatMap((stanza) => [...reader.recordsOf(stanza)]);
  }
}
