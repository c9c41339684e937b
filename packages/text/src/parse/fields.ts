/** Quick forms of what a reader does for every field. */

/** The whole number that `text` spells in up to 15 digits from `start` to `end`, or -1. */
export function digitsValue(text: string, start = 0, end = text.length): number {
  if (end <= start || end - start > 15) return -1;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/** Adds to a list, or starts one. Most stay at one or two items, and `push` would give them room for 17. */
export function appended<T>(list: T[] | undefined, item: T): T[] {
  if (list === undefined) return [item];
  if (list.length === 1) return [list[0], item];
  list.push(item);
  return list;
}

/** `text.split(separator)`, with none for an empty text. On short strings this is several times quicker. */
export function parts(text: string, separator: string): string[] {
  if (text === "") return [];
  let found: string[] | undefined;
  let start = 0;
  for (let end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
    found = appended(found, text.slice(start, end));
    start = end + separator.length;
  }
  return appended(found, start === 0 ? text : text.slice(start));
}
