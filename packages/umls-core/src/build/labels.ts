/** What many terms, definitions or relations have in common, stored once and numbered. */
export interface Label {
  readonly source: string;
  /** A term type, or a relation's REL. */
  readonly type?: string;
  readonly attribute?: string;
}

type Key = string | undefined;

function within<T>(map: Map<Key, Map<Key, T>>, key: Key): Map<Key, T> {
  let inner = map.get(key);
  if (!inner) {
    inner = new Map();
    map.set(key, inner);
  }
  return inner;
}

export class Labels {
  readonly list: Label[] = [];
  private readonly numbers = new Map<Key, Map<Key, Map<Key, number>>>();

  numberOf(source: string, type?: string, attribute?: string): number {
    const numbers = within(within(this.numbers, source), type);
    let number = numbers.get(attribute);
    if (number === undefined) {
      number = this.list.push({ source, ...(type && { type }), ...(attribute && { attribute }) }) - 1;
      numbers.set(attribute, number);
    }
    return number;
  }
}
