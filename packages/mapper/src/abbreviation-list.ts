import { CuikitError, inputFromText, type Place, readAll, type TextInput } from "@cuikit/text";
import { readTable } from "@cuikit/text/parse";
import { CONCEPT_ID, placesOf } from "./matching/user-abbreviations.js";

const COLUMNS = {
  short: ["short", "short form", "abbreviation", "acronym", "abbr", "sf"],
  long: ["long", "long form", "expansion", "meaning", "definition", "term", "concept", "cui", "id", "lf"],
};

/** Without a header, the shorter cell is the short form, as in MetaMap. A concept id never is. */
function shortFirst(a: string, b: string): [string, string] {
  if (CONCEPT_ID.test(a) !== CONCEPT_ID.test(b)) return CONCEPT_ID.test(a) ? [b, a] : [a, b];
  return a.length <= b.length ? [a, b] : [b, a];
}

/**
 * Reads a list of abbreviations for `MapperOptions.abbreviations`: MetaMap's `--UDA` lines (`short|long`, either way
 * round) or a table of two columns. Lines that start with `#` are comments.
 */
export async function readAbbreviations(input: TextInput): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  const places = new Map<string, Place>();
  placesOf.set(found, places);
  const options = { required: COLUMNS, headerless: true, delimiters: ["|", "\t", ",", ";"] };
  for await (const { header, columns, rows } of readTable(await withoutComments(input), options)) {
    for (const { cells, line } of rows) {
      const refuse = (problem: string, fix: string) =>
        new CuikitError("BAD_RECORD", problem, { file: input.name, line, fix });
      const [a, b] = [cells[columns.short].trim(), cells[columns.long].trim()];
      if (a === "" || b === "")
        throw refuse("A short form or its meaning is missing.", "Write the line as short|long.");
      if (header.length === 0 && cells.slice(2).some((cell) => cell.trim() !== "")) {
        throw refuse(
          "The line has more than two cells.",
          "Write it as short|long, or name the columns short and long.",
        );
      }
      const [short, long] = header.length > 0 ? [a, b] : shortFirst(a, b);
      if ((found.get(short) ?? long).toLowerCase() !== long.toLowerCase()) {
        throw refuse(
          `"${short}" has a second meaning.`,
          "Keep one here, or add both to the vocabulary so that context chooses.",
        );
      }
      found.set(short, long);
      places.set(short, { file: input.name, line });
    }
  }
  return found;
}

/** Comments become blank lines, so that line numbers hold. */
async function withoutComments(input: TextInput): Promise<TextInput> {
  return inputFromText((await readAll(input)).replace(/^#(?![|\t,;]\S).*/gm, ""), input.name);
}
