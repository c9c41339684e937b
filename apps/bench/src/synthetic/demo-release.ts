import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SEMANTIC_TYPES } from "@cuikit/umls-core";
import { starterKnowledgeBase } from "@cuikit/umls-core/starter";
import { seededRandom } from "@cuikit/vectors";

const LINKED_SHARE = 0.1;

/** The starter's names and definitions in the UMLS's layout, with a Semantic Network whose links are random. */
export async function writeDemoRelease(folder: string): Promise<string> {
  const concepts = [...(await starterKnowledgeBase()).entries()];
  const random = seededRandom(1);
  const files = {
    "META/MRCONSO.RRF": concepts.map(({ id, name }) => `${id}|ENG|P|L|PF|S|Y|A${id}||||DEMO|PT|${id}|${name}|0|N||`),
    "META/MRDEF.RRF": concepts.flatMap(({ id, definitions }) =>
      definitions.map(({ text }) => `${id}|A${id}|AT||DEMO|${text}|N||`),
    ),
    "NET/SRSTRE2": SEMANTIC_TYPES.flatMap((from) =>
      SEMANTIC_TYPES.filter(() => random() < LINKED_SHARE).map(
        (to) => `${from.name}|${random() < 0.2 ? "part_of" : "affects"}|${to.name}|`,
      ),
    ),
  };
  for (const part of ["META", "NET"]) await mkdir(join(folder, part), { recursive: true });
  for (const [name, rows] of Object.entries(files)) await writeFile(join(folder, name), `${rows.join("\n")}\n`);
  return folder;
}
