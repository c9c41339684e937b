import type { VocabularyRecord } from "../records.js";

export const MESH = "MSH";

export function meshSource(version?: string): VocabularyRecord {
  return { kind: "source", name: MESH, title: "Medical Subject Headings", version };
}

/** The nodes above the descriptors, with the CUIs, codes and names that the UMLS gives them, so that the two merge. */
const UPPER_NODES = new Map<string, readonly [cui: string, code: string, name: string, parent?: string]>([
  ["root", ["C1135584", "V-MSH", "MeSH"]],
  ["descriptors", ["C1256739", "U000017", "MeSH Descriptors", "root"]],
  ["topical", ["C1256741", "U000019", "Topical Descriptor", "descriptors"]],
  ...Object.entries({
    A: ["C0002807", "U000002", "Anatomy"],
    B: ["C1256748", "U000012", "Organisms"],
    C: ["C0012674", "U000006", "Diseases"],
    D: ["C0007995", "U000005", "Chemicals and Drugs"],
    E: ["C0002784", "U000001", "Analytical, Diagnostic and Therapeutic Techniques and Equipment"],
    F: ["C1256749", "U000014", "Psychiatry and Psychology"],
    G: ["C2930671", "U000004", "Phenomena and Processes"],
    H: ["C2930672", "U000013", "Disciplines and Occupations"],
    I: ["C0003186", "U000003", "Anthropology, Education, Sociology and Social Phenomena"],
    J: ["C1256750", "U000015", "Technology, Industry, Agriculture"],
    K: ["C0020158", "U000009", "Humanities"],
    L: ["C0021424", "U000010", "Information Science"],
    M: ["C0520507", "U000011", "Named Groups"],
    N: ["C0018689", "U000008", "Health Care"],
    V: ["C1256743", "V", "Publication Characteristics"],
    Z: ["C2720181", "Z", "Geographicals"],
  }).map(([letter, [cui, code, name]]) => [letter, [cui, code, `${name} (MeSH Category)`, "topical"]] as const),
]);

/** The branches of MeSH that make up each semantic group. The longest branch that fits a tree number decides. */
const BRANCHES_OF_GROUPS = {
  ACTI: "F01.145 F01.829 I03",
  ANAT: "A",
  CHEM: "D",
  CONC: "E05.318.740 G01.910 G17 I K L N V",
  DEVI: "E07",
  DISO: "C F01.145.126 F03",
  GENE: "G05.360.340 G05.360.080 G02.111.570.060 G02.111.570.080",
  GEOG: "Z",
  LIVB: "B M",
  OBJC: "J",
  OCCU: "H",
  ORGA: "N02.278 N03.540",
  PHEN: "G01 G02 G16 N06",
  PHYS: "F G",
  PROC: "E F04 N02 N04 N05",
};
const GROUP_OF_BRANCH: ReadonlyMap<string, string> = new Map(
  Object.entries(BRANCHES_OF_GROUPS).flatMap(([group, branches]) =>
    branches.split(" ").map((branch) => [branch, group]),
  ),
);

/** A tree number and those above it, nearest first, down to the letter of its category. */
function lineage(treeNumber: string): string[] {
  const parts = treeNumber.split(".", 64);
  return [...parts.map((_, i) => parts.slice(0, parts.length - i).join(".")), treeNumber[0]];
}

/** Turns tree numbers into semantic groups and parents. */
export class MeshTree {
  private readonly owners = new Map<string, string>();
  private readonly places: [id: string, treeNumber: string][] = [];

  /** Notes where a descriptor lies, and gives its tree numbers and groups. */
  add(id: string, treeNumbers: readonly string[]): VocabularyRecord[] {
    return treeNumbers.filter(Boolean).flatMap((treeNumber): VocabularyRecord[] => {
      this.owners.set(treeNumber, id);
      this.places.push([id, treeNumber]);
      const [group] = lineage(treeNumber).flatMap((branch) => GROUP_OF_BRANCH.get(branch) ?? []);
      const place = { kind: "treeNumber", id, treeNumber } as const;
      return group ? [place, { kind: "semanticGroup", id, group }] : [place];
    });
  }

  /** The hierarchy, once every descriptor is added. In a part of MeSH, the nearest ancestor present is the parent. */
  links(): VocabularyRecord[] {
    const records: VocabularyRecord[] = [];
    for (const [id, treeNumber] of this.places) {
      const above = lineage(treeNumber)
        .slice(1)
        .find((branch) => this.owners.has(branch));
      const concept = this.nodeAt(above ?? treeNumber[0], records);
      if (concept) records.push({ kind: "relation", id, concept, type: "PAR", source: MESH });
    }
    return records;
  }

  /** The id at a place. An upper node is added to `records` when it is first needed. */
  private nodeAt(place: string, records: VocabularyRecord[]): string | undefined {
    const upper = UPPER_NODES.get(place);
    if (!upper || this.owners.has(place)) return this.owners.get(place);
    const [id, code, text, parent] = upper;
    this.owners.set(place, id);
    records.push(
      { kind: "term", id, text, source: MESH, type: "HT" },
      { kind: "code", id, code: `${MESH}:${code}`, claim: "owned" },
    );
    const concept = parent && this.nodeAt(parent, records);
    if (concept) records.push({ kind: "relation", id, concept, type: "PAR", source: MESH });
    return id;
  }
}
