import type { Instance, Span } from "@cuikit/text";
import type { ReadOptions } from "../format.js";
import { convertRecords } from "../reading.js";
import { withChoices } from "./choices.js";

/** `convertRecords` for instances, which take their senses from `options.choices` if it is given. */
export function convertInstances<Raw extends { line?: number }>(
  file: string,
  batches: AsyncIterable<readonly Raw[]> | Iterable<readonly Raw[]>,
  options: ReadOptions,
  convert: (raw: Raw) => Instance | undefined,
): AsyncGenerator<Instance[]> {
  const { choices } = options;
  return convertRecords(file, batches, options, (raw) => {
    const instance = convert(raw);
    return instance && choices ? withChoices(instance, choices) : instance;
  });
}

/** The text of a context and its target's place. Senseval's files often have no space after the target. */
export function aroundTarget(before: string, target: string, after: string): Span & { text: string } {
  const word = target.trim();
  const left = (before + target.slice(0, target.indexOf(word))).trimStart();
  const right = target.slice(target.indexOf(word) + word.length) + after;
  const glued = /^\p{L}/u.test(right) && /\p{L}/u.test(word.slice(-1));
  const text = `${left}${word}${glued ? " " : ""}${right.trimEnd()}`;
  return { text, start: left.length, end: left.length + word.length };
}

/** The distinct items of a list separated by commas. */
export function commaList(list = ""): string[] {
  if (!list.includes(",")) return list.trim() ? [list.trim()] : [];
  return [...new Set(list.split(",").map((item) => item.trim()))].filter(Boolean);
}

/** A Senseval item without its part of speech: `art.n` and `line-n` are "art" and "line". */
export const termOf = (item: string): string => item.replace(/[.-][nvarj]$/, "");
