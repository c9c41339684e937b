/** The fields of a form that share a line, as in "Fever: no  Cough: yes". No scope passes from one to the next. */
import { LONGEST_LABEL } from "../line-breaks.js";
import { isSetOff } from "../lines.js";
import { CAPITAL, CLOSE, FUNCTION_WORD, type Shapes, WORD } from "../shapes.js";
import { tokenAt } from "../tokens.js";
import type { Marks } from "./marks.js";

/** Where the label that ends at `colon` begins, or -1 if it may be part of the field before, whose colon is `earlier`. */
function labelStart(shapes: Shapes, marks: Marks, colon: number, earlier: number): number {
  const least = Math.max(earlier + 1, colon - LONGEST_LABEL);
  for (let i = colon - 1; i >= least && (shapes.is(i, WORD) || marks.isMention(i)); i--) {
    if (isSetOff(shapes.tokens, i) && (i === earlier + 2 || !shapes.is(i - 1, FUNCTION_WORD))) return i;
  }
  let start = colon - 1;
  while (start > least && marks.goesOnAt(start)) start--;
  if (start < earlier + 2 || !shapes.is(start, WORD)) return -1;
  const isSign = start === earlier + 4 && shapes.is(start - 1, CLOSE);
  if (start === earlier + 2 || isSign) return shapes.is(start, CAPITAL) || marks.isMention(earlier - 1) ? start : -1;
  return shapes.isCapitalised(start) && !shapes.is(start - 1, FUNCTION_WORD | CAPITAL) ? start : -1;
}

/** The sentences' first tokens, and that of each field that follows another in its sentence. */
export function withFields(shapes: Shapes, marks: Marks, starts: readonly number[]): readonly number[] {
  const { tokens } = shapes;
  const fields: number[] = [];
  for (let at = tokens.text.indexOf(":"), earlier = -1, next = 0; at >= 0; at = tokens.text.indexOf(":", at + 1)) {
    const colon = tokenAt(tokens, at);
    while (next < starts.length && starts[next] <= colon) next++;
    const start = earlier >= starts[next - 1] ? labelStart(shapes, marks, colon, earlier) : -1;
    if (start > earlier + 1) fields.push(start);
    earlier = colon;
  }
  return fields.length === 0 ? starts : [...starts, ...fields].sort((a, b) => a - b);
}
