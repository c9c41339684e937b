/** How the package turns a definition into words, and the files that steer it. */
import { stem, type TextInput } from "@cuikit/text";
import { Vocabulary } from "@cuikit/vectors";
import type { WordReader } from "../definitions/glosses.js";
import { eachLine } from "./lines.js";

export interface WordSettings {
  /** One `/regular expression/` on each line. */
  stoplist?: TextInput;
  /** One compound on each line, its words joined by `_` or spaces. */
  compoundfile?: TextInput;
  /** `word: definition` lines. Each word of a text adds its own definition, once. */
  doubledef?: TextInput;
  /** Keeps letter case and punctuation. */
  defraw?: boolean;
  stem?: boolean;
}

/** The texts of `term or CUI: text` lines, by the key in lower case. */
export async function readDictionary(input: TextInput): Promise<Map<string, string[]>> {
  const entries = new Map<string, string[]>();
  await eachLine(input, (line, refuse) => {
    // An id may hold a colon itself, as HP:0001945 does.
    const colon = /^[A-Za-z]+:\d+\s*:/.exec(line)?.[0].lastIndexOf(":") ?? line.indexOf(":");
    if (colon < 1) throw refuse("The line is not of the form term: definition.");
    const key = line.slice(0, colon).trim().toLowerCase();
    if (!entries.has(key)) entries.set(key, []);
    entries.get(key)?.push(line.slice(colon + 1).trim());
  });
  return entries;
}

async function readStopList(input: TextInput): Promise<RegExp[]> {
  const patterns: RegExp[] = [];
  await eachLine(input, (line, refuse) => {
    if (line.startsWith("@stop.mode")) return;
    const [, source, flags] = /^\/(.+)\/(i?)$/.exec(line) ?? [];
    if (source === undefined) throw refuse("The line is not a /regular expression/.", "Write a word as /\\bthe\\b/.");
    try {
      patterns.push(new RegExp(source, flags));
    } catch {
      throw refuse("JavaScript cannot read this regular expression.");
    }
  });
  return patterns;
}

const split = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const clean = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}\s_]/gu, "");

/** Gives a function that joins the longest listed compounds with `_`. */
async function readCompounds(input: TextInput): Promise<(words: string[]) => string[]> {
  const compounds = new Set<string>();
  let longest = 1;
  await eachLine(input, (line) => {
    const words = split(clean(line).replaceAll("_", " "));
    compounds.add(words.join("_"));
    longest = Math.max(longest, words.length);
  });
  return (words) => {
    const joined: string[] = [];
    for (let at = 0; at < words.length; ) {
      let length = Math.min(longest, words.length - at);
      while (length > 1 && !compounds.has(words.slice(at, at + length).join("_"))) length--;
      joined.push(words.slice(at, at + length).join("_"));
      at += length;
    }
    return joined;
  };
}

export async function wordReader(settings: WordSettings): Promise<WordReader> {
  const stopList = settings.stoplist ? await readStopList(settings.stoplist) : [];
  const joinCompounds = settings.compoundfile && (await readCompounds(settings.compoundfile));
  const words = new Vocabulary();
  const numbers = new Map<string, number>();
  const add = (word: string): number => {
    const number = stopList.some((pattern) => pattern.test(word)) ? -1 : words.add(settings.stem ? stem(word) : word);
    numbers.set(word, number);
    return number;
  };
  return {
    words,
    read(text, into) {
      const plain = split(settings.defraw ? text : clean(text));
      for (const word of joinCompounds?.(plain) ?? plain) {
        const number = numbers.get(word) ?? add(word);
        if (number >= 0) into.push(number);
      }
    },
  };
}

/** `texts`, and then the definition of each distinct word in them. */
export function doubled(texts: readonly string[], dictionary: ReadonlyMap<string, string[]>): string[] {
  const words = new Set(texts.flatMap((text) => split(clean(text))));
  return [...texts, ...[...words].flatMap((word) => dictionary.get(word) ?? [])];
}
