import { readLines, type TextInput } from "@cuikit/text";

/** A heading line, and the `key value` lines under it. */
export class Stanza {
  private readonly values = new Map<string, string[]>();
  /** The first line that has no key. */
  strayLine: number | undefined;

  constructor(
    readonly heading: string,
    readonly line: number,
  ) {}

  add(key: string, value: string): void {
    const known = this.values.get(key);
    if (known) known.push(value);
    else this.values.set(key, [value]);
  }

  all(key: string): readonly string[] {
    return this.values.get(key) ?? [];
  }

  first(key: string): string | undefined {
    return this.all(key)[0];
  }
}

export interface StanzaSyntax {
  readonly heading: RegExp;
  readonly separator: string;
  readonly comment?: string;
}

/** The stanzas of a file, in batches. The first holds the lines above any heading, and its own is empty. */
export async function* readStanzas(
  input: TextInput,
  { heading, separator, comment }: StanzaSyntax,
): AsyncGenerator<Stanza[]> {
  let stanza = new Stanza("", 1);
  for await (const { lines, firstLine } of readLines(input)) {
    const finished: Stanza[] = [];
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i].replaceAll("\u00a0", " ").trim();
      if (line === "" || line[0] === comment) continue;
      const at = line.indexOf(separator);
      if (heading.test(line)) {
        finished.push(stanza);
        stanza = new Stanza(line, firstLine + i);
      } else if (at > 0) stanza.add(line.slice(0, at).trim(), line.slice(at + separator.length).trim());
      else stanza.strayLine ??= firstLine + i;
    }
    yield finished;
  }
  yield [stanza];
}
