// The format that the ending of `--out` asks for.
import { FORMATS, type Format, formatOfName } from "@cuikit/formats";
import { CuikitError } from "@cuikit/text";

export const DELIMITERS: ReadonlyMap<string | undefined, string> = new Map([
  ["csv", ","],
  ["tsv", "\t"],
]);

/**
 * The one of the `writable` formats that the ending of `out` names. An ending that names another is refused. `.txt`,
 * like an ending that is unknown, names none.
 */
export function namedFormat(out: string | undefined, writable: readonly string[]): Format | undefined {
  const among = FORMATS.filter(({ name }) => writable.includes(name));
  const named = formatOfName(out ?? "", among) ?? formatOfName(out ?? "");
  if (named === undefined || named.endings[0] === ".txt") return undefined;
  if (among.includes(named)) return named;
  const endings = [...new Set(among.map(({ endings }) => endings[0]))];
  const fix = `Give --out ${endings.length > 0 ? `the ending ${endings.join(", ")} or ` : ""}a name with no format's ending.`;
  throw new CuikitError("BAD_OPTION", "The ending of --out names a format that this command does not write.", {
    file: out,
    fix,
  });
}
