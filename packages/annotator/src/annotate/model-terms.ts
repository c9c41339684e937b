/** Finds a model's own terms in text. The vocabulary may lack them, or list other senses for them. */
import { FormTable, fold, type Span, type Tokens, tokenize } from "@cuikit/text";
import { Vocabulary } from "@cuikit/vectors";
import type { ModelTerm } from "../model/model.js";
import { BREAK } from "./joins.js";

export interface TermUse extends Span {
  readonly term: ModelTerm;
}

interface Form {
  readonly term: ModelTerm;
  readonly words: readonly number[];
  /** Where letter case matters: the spelling. */
  readonly exact?: string;
}

/** As in the mapper, "ALL" and "Ca" are not "all" and "CA". */
const matchesByCase = (form: string): boolean => /\p{Lu}/u.test(form) && (form.length < 4 || !/\p{Ll}/u.test(form));

export class ModelTerms {
  private readonly words = new Vocabulary();
  private readonly wordIds = new FormTable((form) => this.words.idOf(fold(form)));
  /** By first word, the longest first. */
  private readonly forms: Form[][] = [];

  constructor(terms: readonly ModelTerm[]) {
    for (const term of terms) {
      for (const form of term.forms) {
        for (const spelling of form.length > 2 ? [form, `${form}s`] : [form])
          this.add(term, spelling, matchesByCase(form));
      }
    }
    for (const forms of this.forms) forms?.sort((a, b) => b.words.length - a.words.length);
  }

  /** The uses in text order, without overlaps. */
  find(tokens: Tokens): TermUse[] {
    const ids = this.wordIds.of(tokens);
    const uses: TermUse[] = [];
    for (let at = 0; at < tokens.count; at++) {
      const first = ids[tokens.form[at]];
      if (first < 0) continue;
      for (const { term, words, exact } of this.forms[first] ?? []) {
        if (!words.every((word, i) => ids[tokens.form[at + i]] === word)) continue;
        const use = { term, start: tokens.start[at], end: tokens.end[at + words.length - 1] };
        const spelling = tokens.text.slice(use.start, use.end);
        if (exact === undefined ? spelling.includes(BREAK) : spelling !== exact) continue;
        uses.push(use);
        at += words.length - 1;
        break;
      }
    }
    return uses;
  }

  private add(term: ModelTerm, spelling: string, byCase: boolean): void {
    const { forms, form } = tokenize(spelling);
    const words = Array.from(form, (id) => this.words.add(fold(forms.at(id))));
    if (words.length === 0) return;
    this.forms[words[0]] ??= [];
    this.forms[words[0]].push({ term, words, exact: byCase ? spelling : undefined });
  }
}
