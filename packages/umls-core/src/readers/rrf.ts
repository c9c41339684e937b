import { CuikitError, type TextInput } from "@cuikit/text";
import { IntList, Vocabulary } from "@cuikit/vectors";
import { type CodeClaim, canonicalCode } from "../codes.js";
import type { VocabularyRecord, VocabularySource } from "../records.js";
import { expandSemanticTypes } from "../semantic-types.js";
import { MESH } from "./mesh.js";
import { type Row, readRows } from "./rrf-rows.js";
import { NETWORK_FILES, readSemanticNetwork } from "./semantic-network.js";

export const RRF_FILES = ["MRCONSO", "MRREL", "MRDEF", "MRSTY", "MRHIER", "MRSAB", "MRCUI", ...NETWORK_FILES] as const;
export type RrfFile = (typeof RRF_FILES)[number];

/** Opens one file of a release afresh, or gives `undefined` where it is missing. */
export type RrfOpener = (file: RrfFile) => TextInput | undefined;

/** Which part of a vocabulary to import. */
export interface VocabularyFilter {
  /** Source abbreviations, as `MSH`. The default is all. */
  readonly sources?: readonly string[];
  /** The UMLS's language codes, as `ENG` (the default), or `all`. */
  readonly languages?: readonly string[];
  /** Semantic types or groups, in any of their spellings. The default is all. */
  readonly semanticTypes?: readonly string[];
}

type Batches = AsyncGenerator<VocabularyRecord[]>;

/** The term types of MeSH that head a record. Its other terms may be narrower concepts under the same code. */
const MESH_HEADINGS: ReadonlySet<string> = new Set(["MH", "NM", "HT", "TQ"]);
const PREFERRED_TYPES: ReadonlySet<string> = new Set([...MESH_HEADINGS, "PT", "PN", "PEP", "PCE", "IN", "SCN"]);

const isSuppressed = (flag: string): boolean => flag === "O" || flag === "E" || flag === "Y";

/** The UMLS's own choice of name comes first. Where a filter drops that row, a source's preferred term follows. */
function preferenceOf(row: Row, type: string): number {
  const english = row.at(1) === "ENG" ? 4 : 0;
  if (row.at(2) === "P" && row.at(4) === "PF") return english + (row.at(6) === "Y" ? 3 : 2);
  return english + Number(PREFERRED_TYPES.has(type));
}

function claimOf(source: string, type: string): CodeClaim {
  if (source !== "MSH") return "shared";
  return MESH_HEADINGS.has(type) ? "owned" : "reference";
}

/** A filter on one column, which remembers what it saw so that a mistyped name is an error. */
class ColumnFilter {
  private readonly wanted: ReadonlySet<string> | undefined;
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly what: string,
    names: readonly string[] | undefined,
  ) {
    const wanted = new Set(names?.map((name) => name.toUpperCase()));
    this.wanted = wanted.size === 0 || wanted.has("ALL") ? undefined : wanted;
  }

  accepts(value: string): boolean {
    if (!this.wanted) return true;
    let verdict = this.verdicts.get(value);
    if (verdict === undefined) {
      verdict = this.wanted.has(value.toUpperCase());
      this.verdicts.set(value, verdict);
    }
    return verdict;
  }

  checkAllSeen(file: string): void {
    const seen = [...this.verdicts.keys()].map((value) => value.toUpperCase()).sort();
    const missing = [...(this.wanted ?? [])].find((name) => !seen.includes(name));
    if (missing === undefined || seen.length === 0) return;
    const fix = `Choose among its ${this.what}s: ${seen.slice(0, 200).join(", ")}.`;
    throw new CuikitError("BAD_OPTION", `No row has the ${this.what} ${missing}.`, { file, fix });
  }
}

/** From a row of MRHIER. */
function addTreeNumber(row: Row, records: VocabularyRecord[]): void {
  if (row.at(4) === MESH && row.at(7) !== "")
    records.push({ kind: "treeNumber", id: row.at(0), treeNumber: row.at(7) });
}

/** One pass over a release. Columns are those of the UMLS Reference Manual, chapter 3. */
class RrfReader {
  private readonly sources: ColumnFilter;
  private readonly languages: ColumnFilter;
  /** The concepts that pass a filter by semantic type. */
  private typed: Vocabulary | undefined;
  /** For each source, whether any of its names is in a wanted language. MRDEF and MRREL state no language. */
  private readonly inLanguage = new Map<string, boolean>();
  private hasHierarchy = false;

  constructor(
    private readonly name: string,
    private readonly open: RrfOpener,
    private readonly filter: VocabularyFilter,
  ) {
    this.sources = new ColumnFilter("source", filter.sources);
    this.languages = new ColumnFilter("language", filter.languages?.length ? filter.languages : ["ENG"]);
  }

  async *read(): Batches {
    yield* this.sourceNames();
    yield* readSemanticNetwork(this.open);
    yield* this.semanticTypes();
    yield* this.names();
    yield* this.definitions();
    yield* this.relations();
    // MRHIER repeats the hierarchy of MRREL at many times its size.
    if (!this.hasHierarchy) yield* this.hierarchyPaths();
    else if (this.inLanguage.get(MESH) && this.sources.accepts(MESH)) yield* this.rows("MRHIER", 8, addTreeNumber);
    yield* this.retirements();
  }

  private async *rows(
    file: RrfFile,
    fields: number,
    convert: (row: Row, records: VocabularyRecord[]) => void,
  ): Batches {
    const input = this.open(file);
    if (input) yield* readRows(input, fields, convert);
  }

  private keeps(id: string): boolean {
    return !this.typed || this.typed.idOf(id) >= 0;
  }

  private sourceNames(): Batches {
    return this.rows("MRSAB", 22, (row, records) => {
      if (row.at(21) === "N") return;
      records.push({ kind: "source", name: row.at(3), title: row.at(4) || undefined, version: row.at(6) || undefined });
    });
  }

  private semanticTypes(): Batches {
    const wanted = expandSemanticTypes(this.filter.semanticTypes ?? []);
    if (wanted.size > 0 && !this.open("MRSTY")) {
      const fix = "Add the file, or import without that filter.";
      throw new CuikitError("BAD_OPTION", "A filter by semantic type needs MRSTY.RRF.", { file: this.name, fix });
    }
    this.typed = wanted.size > 0 ? new Vocabulary() : undefined;
    return this.rows("MRSTY", 4, (row, records) => {
      const [id, type] = [row.at(0), row.at(1)];
      if (wanted.has(type)) this.typed?.add(id);
      records.push({ kind: "semanticType", id, type });
    });
  }

  private async *names(): Batches {
    let last = { id: "", source: "", code: "", claim: "" };
    yield* this.rows("MRCONSO", 17, (row, records) => {
      const [id, source, type, code] = [row.at(0), row.at(11), row.at(12), row.at(13)];
      const inLanguage = this.languages.accepts(row.at(1));
      if (!this.inLanguage.get(source)) this.inLanguage.set(source, inLanguage);
      if (!this.sources.accepts(source) || !inLanguage || isSuppressed(row.at(16)) || !this.keeps(id)) return;
      const text = row.at(14).trim();
      if (text === "" || id === "") return;
      records.push({ kind: "term", id, text, source, type: type || undefined, preference: preferenceOf(row, type) });
      const claim = claimOf(source, type);
      const isRepeat = code === last.code && id === last.id && source === last.source && claim === last.claim;
      if (isRepeat || code === "" || code === "NOCODE") return;
      last = { id, source, code, claim };
      records.push({ kind: "code", id, code: canonicalCode(`${source}:${code}`), claim });
    });
    this.sources.checkAllSeen(this.name);
    this.languages.checkAllSeen(this.name);
  }

  private definitions(): Batches {
    return this.rows("MRDEF", 7, (row, records) => {
      const [id, source, text] = [row.at(0), row.at(4), row.at(5).trim()];
      if (!this.sources.accepts(source) || isSuppressed(row.at(6)) || !this.keeps(id) || text === "") return;
      if (this.inLanguage.get(source) !== false) records.push({ kind: "definition", id, text, source });
    });
  }

  private relations(): Batches {
    return this.rows("MRREL", 15, (row, records) => {
      const [id, type, concept, source] = [row.at(0), row.at(3), row.at(4), row.at(10)];
      if (id === concept || !this.sources.accepts(source)) return;
      this.hasHierarchy ||= type === "PAR" || type === "CHD";
      if (isSuppressed(row.at(14)) || !this.keeps(id) || this.inLanguage.get(source) === false) return;
      records.push({ kind: "relation", id, concept, type, attribute: row.at(7) || undefined, source });
    });
  }

  /** MRHIER names a parent by its atom, so MRCONSO is read again for the concept of each atom. */
  private async *hierarchyPaths(): Batches {
    if (!this.open("MRHIER")) return;
    const [atoms, ids, owners] = [new Vocabulary(), new Vocabulary(), new IntList()];
    yield* this.rows("MRCONSO", 17, (row) => {
      if (atoms.add(row.at(7)) === owners.length) owners.push(ids.add(row.at(0)));
    });
    let last = "";
    yield* this.rows("MRHIER", 8, (row, records) => {
      if (this.sources.accepts(row.at(4))) addTreeNumber(row, records);
      const [id, atom, source, attribute] = [row.at(0), row.at(3), row.at(4), row.at(5)];
      const link = `${id} ${atom} ${attribute}`;
      const parent = atom === "" || link === last ? -1 : atoms.idOf(atom);
      last = link;
      if (parent < 0 || !this.sources.accepts(source)) return;
      // Its RELA is the child's relation to the parent.
      records.push({
        kind: "relation",
        id: ids.at(owners.data[parent]),
        concept: id,
        type: "CHD",
        attribute: attribute || undefined,
        source,
      });
    });
  }

  private retirements(): Batches {
    return this.rows("MRCUI", 6, (row, records) => {
      // SUBX marks a live concept that this subset of the UMLS leaves out.
      if (row.at(2) !== "SUBX") records.push({ kind: "retired", id: row.at(0), successor: row.at(5) || undefined });
    });
  }
}

/** A UMLS release in Rich Release Format. Every file but MRCONSO may be missing. Suppressed rows are left out. */
export function rrfSource(name: string, open: RrfOpener, filter: VocabularyFilter = {}): VocabularySource {
  return { name, records: () => new RrfReader(name, open, filter).read() };
}
