import { CuikitError, readLines, type TextInput } from "@cuikit/text";

/** Makes the error for a line. */
export type Refuse = (problem: string, fix?: string) => CuikitError;

/** Calls `visit` with each line that is not blank, trimmed. */
export async function eachLine(input: TextInput, visit: (line: string, refuse: Refuse) => void): Promise<void> {
  let line = 0;
  const refuse: Refuse = (problem, fix) => new CuikitError("BAD_RECORD", problem, { file: input.name, line, fix });
  for await (const { lines } of readLines(input)) {
    for (const text of lines) {
      line++;
      if (text.trim() !== "") visit(text.trim(), refuse);
    }
  }
}

/** The fields of a line such as `hand<>skull`, or an error that shows the expected `shape`. */
export function fieldsOf(line: string, shape: string, refuse: Refuse): string[] {
  const fields = line.split("<>").map((field) => field.trim());
  if (fields.at(-1) === "") fields.pop();
  if (fields.length === shape.split("<>").length && !fields.includes("")) return fields;
  throw refuse(`The line is not of the form ${shape}.`);
}

export function numberFrom(text: string | undefined, refuse: Refuse): number {
  const value = text?.trim() ? Number(text) : Number.NaN;
  if (Number.isFinite(value)) return value;
  throw refuse("A number is missing or is not written plainly.", "Write it as 1234 or 0.5.");
}

/** An `--infile` of `a<>b` lines. */
export async function readPairs(input: TextInput): Promise<string[][]> {
  const pairs: string[][] = [];
  await eachLine(input, (line, refuse) => pairs.push(fieldsOf(line, "term<>term", refuse)));
  return pairs;
}

/** An `--infile` for `--matrix`, with one term or CUI on each line. */
export async function readItems(input: TextInput): Promise<string[]> {
  const items: string[] = [];
  await eachLine(input, (line, refuse) => items.push(fieldsOf(line, "term (--matrix takes one a line)", refuse)[0]));
  return items;
}
