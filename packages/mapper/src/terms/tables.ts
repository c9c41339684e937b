/** The vocabulary's table and the user's additions, asked as one. */
import { BROADER, IS_TERM, ROOT_LOW, STARTS_TERM } from "../words/lexicon.js";
import { broaderKeys, type Key, SpellingKey, VariantKey } from "./keys.js";
import { IS_KEY, IS_PREFIX, type KeyList, type TermTable } from "./table.js";

export class Tables {
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  constructor(
    private readonly table: TermTable,
    private readonly extra?: TermTable,
  ) {}

  warm(reads: number): void {
    this.table.warm(reads);
  }

  marksOf(low: number): number {
    return this.extra === undefined ? this.table.marksOf(low) : this.table.marksOf(low) | this.extra.marksOf(low);
  }

  marksOfAll(lows: Int32Array, count: number, into: Int32Array): void {
    const { table, extra } = this;
    table.marksOfAll(lows, count, into);
    if (extra !== undefined) for (let i = 0; i < count; i++) into[i] |= extra.marksOf(lows[i]);
  }

  has(key: Key): boolean {
    return (this.marksOf(key.low) & IS_KEY) !== 0 && (this.table.has(key) || this.extra?.has(key) === true);
  }

  /** 1 or 0 for each key, in an array that the next call reuses. */
  hasEach(keys: KeyList): Int32Array {
    const found = this.table.hasEach(keys);
    const added = this.extra?.hasEach(keys);
    if (added !== undefined) for (let i = 0; i < keys.places.length; i++) found[i] |= added[i];
    return found;
  }

  /** Whether there is an entry for the phrase, or for it with a broader head. */
  hasVariant(cells: Int32Array, key: VariantKey): boolean {
    return this.has(key) || this.hasBroader(cells, key);
  }

  hasBroader(cells: Int32Array, key: VariantKey): boolean {
    if ((cells[key.head] & BROADER) === 0 || !key.hasModifier(cells)) return false;
    for (const other of broaderKeys(cells, key)) if (this.has(other)) return true;
    return false;
  }

  /** The flags that say what part a word plays in terms, so that a scan can pass over most words at once. */
  readonly rolesOf = (cells: Int32Array, row: number): number => {
    const { spelling, variant } = this;
    const flags = cells[row];
    spelling.reset();
    spelling.add(cells, row);
    variant.reset();
    const isNoun = cells[row + ROOT_LOW] !== 0 && variant.add(cells, row, flags) && variant.isComplete;
    const isTerm = this.has(spelling) || (isNoun && this.hasVariant(cells, variant));
    return (isTerm ? IS_TERM : 0) | (this.marksOf(spelling.low) & IS_PREFIX ? STARTS_TERM : 0);
  };
}
