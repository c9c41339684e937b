/**
 * A seeded synthetic release in the UMLS's layout. At scale 1 it has 3.3 million concepts, 10 million English
 * names, 50 million relations and 120 sources. A real release is folded in, so that real text matches.
 */
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SEMANTIC_TYPES } from "@cuikit/umls-core";
import { type Random, seededRandom } from "@cuikit/vectors";
import { below, SyntheticNames, skewed } from "./names.js";

export interface SyntheticOptions {
  /** 1 is the size of the full UMLS. */
  readonly scale: number;
  /** The folder of a real release, with `META` and `NET` in it. */
  readonly real: string;
  readonly seed?: number;
}

const CONCEPTS = 3_300_000;
const SOURCES = 120;
const DEFINED_SHARE = 0.1;
/** The share of parents that are drawn from anywhere, and the share of concepts that are their parent's parent. */
const STRAY_SHARE = 0.0002;
const ROWS_PER_WRITE = 5000;

const cui = (concept: number): string => `C${6_000_000 + concept}`;

function realRows(real: string, table: string): string[][] {
  const lines = readFileSync(join(real, "META", `${table}.RRF`), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => line.split("|"));
}

/** Each method gives one synthetic concept's rows of the table that it is named after. */
class Rows {
  constructor(
    private readonly random: Random,
    private readonly size: number,
    private readonly names: SyntheticNames,
    private readonly realIds: readonly string[],
  ) {}

  MRCONSO(n: number): string {
    const { random, names } = this;
    const count = random() < 0.5 ? 1 : random() < 0.955 ? 2 + below(random, 4) : 10 + below(random, 50);
    const texts = [...Array.from({ length: count }, () => names.name(1 + below(random, 6))), ...names.plantedIn(n)];
    let source = this.source();
    const rows = texts.map((text, i) => {
      if (i > 0 && random() < 0.5) source = this.source();
      const [status, type] = i === 0 ? ["P", "PT"] : ["S", "SY"];
      return `${cui(n)}|ENG|${status}|L${n}|PF|S${n}|Y|A${n}${i}||||${source}|${type}|${n}|${text}|0|N||\n`;
    });
    return rows.join("");
  }

  MRSTY(n: number): string {
    const { id, name } = SEMANTIC_TYPES[below(this.random, SEMANTIC_TYPES.length)];
    return `${cui(n)}|${id}|A1|${name}|AT${n}||\n`;
  }

  MRDEF(n: number): string {
    if (this.random() >= DEFINED_SHARE) return "";
    return `${cui(n)}|A${n}0|AT${n}||${this.source()}|${this.names.phrase(10 + below(this.random, 30))}.|N||\n`;
  }

  MRCUI(n: number): string {
    return n % 6 ? "" : `C${5_000_000 + n / 6}|2020AA|${n % 12 ? `SY|||${cui(n)}|Y` : "DEL||||"}|\n`;
  }

  MRREL(n: number): string {
    const { random, size } = this;
    let rows = "";
    const link = (other: string, type: string, inverse: string, attribute = ""): void => {
      const tail = `|A2|AUI|${attribute}|R${n}||${this.source()}|SRC|||N||\n`;
      rows += `${cui(n)}|A1|AUI|${type}|${other}${tail}${other}|A1|AUI|${inverse}|${cui(n)}${tail}`;
    };
    for (let i = below(random, 4); i > 0; i--) {
      const parent = this.parentOf(n);
      link(parent, "PAR", "CHD");
      if (random() < STRAY_SHARE) link(parent, "CHD", "PAR");
    }
    if (n > 0 && random() < 0.5) link(cui(below(random, n / 2)), "RB", "RN");
    for (let i = below(random, 12); i > 0; i--) {
      const type = i % 4 ? "RO" : "SY";
      link(cui(below(random, size)), type, type, `rela_${skewed(random, 300)}`);
    }
    return rows;
  }

  /** Mostly an earlier concept, and a real one in one case of ten. */
  private parentOf(n: number): string {
    const { random, realIds } = this;
    if (n < 4 || random() < 0.1) return realIds[below(random, realIds.length)];
    return cui(below(random, random() < STRAY_SHARE ? this.size : n / 4));
  }

  private source(): string {
    return `SRC${skewed(this.random, SOURCES)}`;
  }
}

/** Writes the release into the folder `out`: about 4.5 GB at scale 1. */
export function writeSyntheticUmls(out: string, { scale, real, seed = 1 }: SyntheticOptions): void {
  const random = seededRandom(seed);
  const size = Math.round(CONCEPTS * scale);
  const preferred = realRows(real, "MRCONSO").filter((row) => row[2] === "P");
  const text = { names: preferred.map((row) => row[14]), definitions: realRows(real, "MRDEF").map((row) => row[5]) };
  const realIds = preferred.map((row) => row[0]);
  const rows = new Rows(random, size, new SyntheticNames(random, size, scale, text), realIds);
  for (const part of ["META", "NET"]) mkdirSync(join(out, part), { recursive: true });
  for (const name of readdirSync(join(real, "NET")))
    writeFileSync(join(out, "NET", name), readFileSync(join(real, "NET", name)));
  for (const table of ["MRCONSO", "MRSTY", "MRDEF", "MRCUI", "MRREL"] as const) {
    const [from, to] = [real, out].map((folder) => join(folder, "META", `${table}.RRF`));
    writeFileSync(to, existsSync(from) ? readFileSync(from) : "");
    for (let start = 0; start < size; start += ROWS_PER_WRITE) {
      let chunk = "";
      for (let n = start; n < Math.min(size, start + ROWS_PER_WRITE); n++) chunk += rows[table](n);
      appendFileSync(to, chunk);
    }
  }
}
