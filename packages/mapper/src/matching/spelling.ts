/** Which of the entries under a spelling key a wording really matches, going by its case, endings and word breaks. */
import { Kind } from "../terms/kinds.js";
import { BREAK_BITS, CASE_BITS, capitalsIn, ENDING_BITS, KIND_BITS, lettersIn, shapeOf } from "../terms/shape.js";
import type { Entry } from "../terms/table.js";
import { ALL_CAPITALS, CAPITALS, HAS_DIGIT, LENGTH, NUMBER, STOP, SYMBOL } from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";

/** A term of up to this many characters, with a capital after its first, is an acronym and matches by case. */
const LONGEST_ACRONYM = 5;
/** Words of up to this many letters, written in capitals amid lower case, are acronyms and not ordinary words. */
const LONGEST_INITIALISM = 3;

export const kindOf = ({ detail }: Entry): number => detail & KIND_BITS;
export const isListed = (entry: Entry): boolean => kindOf(entry) <= Kind.Uninverted;

const hasSeveralBits = (bits: number): boolean => (bits & (bits - 1)) !== 0;

/** Whether the words may be a term that the vocabulary parts elsewhere: "IL 2" and "gall bladder", but not "a trial". */
function mayCloseUp(words: Words, from: number, to: number): boolean {
  for (let word = from + 1; word < to; word++) {
    if (words.is(word - 1, NUMBER) && words.is(word, NUMBER)) return false;
    if (words.followsSlash(word)) return false;
    if (words.is(word, ATTACHED | SYMBOL) || words.is(word - 1, SYMBOL)) continue;
    if (words.is(word - 1, STOP | NUMBER) || words.is(word, STOP)) return false;
    const shortest = words.is(word, NUMBER) ? 0 : 3;
    if (Math.min(words.cell(word - 1, LENGTH), words.cell(word, LENGTH)) < shortest) return false;
  }
  return true;
}

/** A stretch of text, as the entries under its key are compared with it. */
export class Wording {
  readonly shape: number;
  readonly letters: number;
  private readonly capitals: number;
  readonly onlyFunctionWords: boolean;
  /** The flags that any of its words has. */
  readonly flags: number;
  private readonly hasDigit: boolean;

  /**
   * @param shouted - Whether the text around it is in capitals too.
   * @param lowered - Whether its own capitals are ignored.
   */
  constructor(
    readonly words: Words,
    readonly from: number,
    readonly to: number,
    readonly shouted: boolean,
    lowered = false,
  ) {
    this.shape = shapeOf(words, from, to) & (lowered ? ~CASE_BITS : -1);
    this.letters = lettersIn(words, from, to);
    this.capitals = capitalsIn(this.shape);
    let content = false;
    let flags = 0;
    for (let word = from; word < to; word++) {
      content ||= !words.is(word, STOP | SYMBOL | NUMBER);
      flags |= words.flags[word];
    }
    this.onlyFunctionWords = !content;
    this.flags = flags;
    this.hasDigit = (flags & HAS_DIGIT) !== 0;
  }

  inLowerCase(): Wording {
    return new Wording(this.words, this.from, this.to, this.shouted, true);
  }

  /** Whether it is in capitals as one of its entries is, and so for another reason than emphasis. */
  isAcronymIn(entries: readonly Entry[], vocabularyInCapitals: boolean): boolean {
    if (!(this.flags & ALL_CAPITALS) || (vocabularyInCapitals && this.letters > LONGEST_ACRONYM)) return false;
    return this.letters <= 2 || entries.some(({ detail }) => capitalsIn(detail) > 1);
  }

  /** The entries that match. Of the listed ones, only those that match most closely are kept. */
  select(entries: readonly Entry[], vocabularyInCapitals: boolean): Entry[] {
    const fitting = entries.filter((entry) => this.fits(entry, vocabularyInCapitals));
    if (fitting.length < 2) return fitting;
    const best = fitting.reduce((most, entry) => (isListed(entry) ? Math.max(most, this.closeness(entry)) : most), 0);
    return fitting.filter((entry) => !isListed(entry) || this.closeness(entry) === best);
  }

  private same({ detail }: Entry, bits: number): boolean {
    return ((detail ^ this.shape) & bits) === 0;
  }

  private fits(entry: Entry, vocabularyInCapitals: boolean): boolean {
    if (kindOf(entry) === Kind.Variant) return false;
    if (!this.same(entry, BREAK_BITS) && !mayCloseUp(this.words, this.from, this.to)) return false;
    const capitals = capitalsIn(entry.detail);
    const sameCase = this.same(entry, CASE_BITS);
    if (this.onlyFunctionWords) return sameCase && !this.shouted && (capitals > 1 || this.isCode(entry));
    // "her disease" is not "Hers Disease".
    if (
      this.to - this.from === 2 &&
      this.words.is(this.from, STOP) &&
      this.words.cell(this.from, LENGTH) > 2 &&
      !this.same(entry, ENDING_BITS)
    )
      return false;
    if (sameCase) return true;
    // The last capital of an acronym is no plural ending: "SAR" is not "SARS".
    if (this.letters < LONGEST_ACRONYM && capitals >> this.letters !== 0 && this.to - this.from === 1) return false;
    if (this.startsWithFunctionWord(capitals)) return false;
    if (this.letters > LONGEST_ACRONYM) return true;
    if (this.letters <= 2) return false;
    if (this.hasDigit) return this.to - this.from === 1 || this.words.is(this.from + 1, ATTACHED);
    const isAcronym = capitals > 1 && this.to - this.from === 1;
    // Authors differ over the small letters of an acronym: "TnC" and "TNC".
    if (isAcronym && hasSeveralBits(capitals) && hasSeveralBits(this.capitals)) return !this.shouted;
    if (isAcronym) return vocabularyInCapitals && this.letters > LONGEST_INITIALISM;
    return this.capitals <= 1 || this.shouted || this.to - this.from > 1 || this.isWordInCapitals(entry);
  }

  /** "PAIN" is the word, but "CAT" and "AIDS" are acronyms. */
  private isWordInCapitals(entry: Entry): boolean {
    const { words, from, letters } = this;
    return (
      words.is(from, ALL_CAPITALS) && letters > LONGEST_INITIALISM && (letters > 4 || this.same(entry, ENDING_BITS))
    );
  }

  /** A term of numbers and signs, such as "5-4-3", that is written as listed. A bare number is never one. */
  private isCode(entry: Entry): boolean {
    return this.hasDigit && this.letters > 2 && this.to - this.from > 1 && this.same(entry, ENDING_BITS);
  }

  /** "no synthase" is not "NO Synthase", nor "a fiber" "A Fibers", nor either among capitals. */
  private startsWithFunctionWord(capitals: number): boolean {
    const { words, from } = this;
    if (!words.is(from, STOP) || words.is(from + 1, ATTACHED)) return false;
    const all = (1 << Math.min(8, words.cell(from, LENGTH))) - 1;
    return (capitals & all) === all && (this.shouted || words.cell(from, CAPITALS) !== all);
  }

  private closeness(entry: Entry): number {
    // A capital at the start of a longer word says nothing: it may open a sentence or a heading.
    const telling = this.letters <= LONGEST_INITIALISM ? CASE_BITS : CASE_BITS & (CASE_BITS << 1);
    const sameCase = this.letters <= LONGEST_ACRONYM && this.same(entry, telling);
    return (this.same(entry, BREAK_BITS) ? 4 : 0) + (this.same(entry, ENDING_BITS) ? 2 : 0) + (sameCase ? 1 : 0);
  }
}
