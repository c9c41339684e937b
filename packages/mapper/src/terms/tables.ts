/** The vocabulary's table and the user's additions, asked as one. */
import { BROADER, HEADS_VARIANTS, IN_VARIANTS, IS_TERM, STARTS_TERM } from "../words/lexicon.js";
import { broaderKeys, type Key, roleKey, SpellingKey, VariantKey } from "./keys.js";
import { IS_KEY, IS_PREFIX, type TermTable } from "./table.js";

export class Tables {
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  constructor(
    private readonly table: TermTable,
    private readonly extra?: TermTable,
  ) {}

  marksOf(key: Key): number {
    return this.extra === undefined ? this.table.marksOf(key) : this.table.marksOf(key) | this.extra.marksOf(key);
  }

  has(key: Key): boolean {
    return (this.marksOf(key) & IS_KEY) !== 0 && (this.table.has(key) || this.extra?.has(key) === true);
  }

  /** Whether there is an entry for the phrase, or for it with a broader head. */
  hasVariant(cells: Int32Array, key: VariantKey): boolean {
    if (this.has(key)) return true;
    return (
      (cells[key.head] & BROADER) !== 0 &&
      key.hasModifier(cells) &&
      broaderKeys(cells, key).some((other) => this.has(other))
    );
  }

  /** The flags that say what part a word plays in terms, so that a scan can pass over most words at once. */
  readonly rolesOf = (cells: Int32Array, row: number): number => {
    const { spelling, variant } = this;
    const flags = cells[row];
    spelling.reset();
    spelling.add(cells, row);
    variant.reset();
    const isNoun = variant.add(cells, row, flags) && variant.isComplete;
    let roles = this.marksOf(spelling) & IS_PREFIX ? STARTS_TERM : 0;
    if (this.has(spelling) || (isNoun && this.hasVariant(cells, variant))) roles |= IS_TERM;
    const marks = this.marksOf(roleKey(cells, row));
    if (marks & IS_KEY || flags & BROADER) return roles | HEADS_VARIANTS | IN_VARIANTS;
    return marks & IS_PREFIX ? roles | IN_VARIANTS : roles;
  };
}
