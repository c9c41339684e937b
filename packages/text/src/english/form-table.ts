import { gather, ints, type Vocabulary, withCapacity } from "@cuikit/vectors";
import type { Tokens } from "./tokens.js";

const PENDING = -0x80000000;

interface FormValues {
  values: Int32Array;
  size: number;
  pending: number;
}

/** An integer for each form, worked out once: `table.of(tokens)[tokens.form[i]]` is that of token `i`. */
export class FormTable {
  private readonly tables = new WeakMap<Vocabulary, FormValues>();

  constructor(private readonly compute: (form: string) => number) {}

  of({ forms, form, count }: Tokens): Int32Array {
    const known = this.tables.get(forms)?.size ?? 0;
    const table = this.tableFor(forms);
    const { values } = table;
    // A table that sees every text lacks only the newest forms, which it can tell without reading `values`.
    const least = table.pending === table.size - known ? known : 0;
    for (let i = 0; table.pending > 0 && i < count; i++) {
      if (form[i] < least || values[form[i]] !== PENDING) continue;
      values[form[i]] = this.compute(forms.at(form[i]));
      table.pending--;
    }
    return values;
  }

  /** The integer of each token, in an array that no later call changes. */
  byToken(tokens: Tokens): Int32Array {
    const { forms, form, count } = tokens;
    const table = this.tableFor(forms);
    const found = ints(count);
    gather(table.values, form, 1, count, found);
    for (let i = found.indexOf(PENDING); i >= 0; i = found.indexOf(PENDING, i + 1))
      found[i] = this.filled(table, forms, form[i]);
    return found;
  }

  /** For those who need few tokens: a function from a token to its integer, or to 0 beyond the text. */
  reader({ forms, form, count }: Tokens): (token: number) => number {
    const table = this.tableFor(forms);
    return (token) => (token < 0 || token >= count ? 0 : this.filled(table, forms, form[token]));
  }

  private filled(table: FormValues, forms: Vocabulary, form: number): number {
    if (table.values[form] === PENDING) {
      table.values[form] = this.compute(forms.at(form));
      table.pending--;
    }
    return table.values[form];
  }

  private tableFor(forms: Vocabulary): FormValues {
    let table = this.tables.get(forms);
    if (table === undefined) {
      table = { values: new Int32Array(0), size: 0, pending: 0 };
      this.tables.set(forms, table);
    }
    if (table.size < forms.size) {
      table.values = withCapacity(table.values, forms.size).fill(PENDING, table.size, forms.size);
      table.pending += forms.size - table.size;
      table.size = forms.size;
    }
    return table;
  }
}
