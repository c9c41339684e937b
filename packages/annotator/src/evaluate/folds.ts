import { type FoldOptions, makeFolds } from "@cuikit/classifiers";
import type { Instance, Split } from "@cuikit/text";

/** The rows of each distinct instance. Copies have the same text and span, whatever their ids. */
function copiesIn(uses: readonly Instance[]): number[][] {
  const byText = new Map<string, Map<string, number[]>>();
  const groups: number[][] = [];
  for (const [row, { text, start, end }] of uses.entries()) {
    const byPlace = byText.get(text) ?? new Map<string, number[]>();
    const rows = byPlace.get(`${start} ${end}`) ?? [];
    if (rows.push(row) === 1) groups.push(rows);
    byText.set(text, byPlace.set(`${start} ${end}`, rows));
  }
  return groups;
}

/**
 * The folds of one term's instances, and none for a single one. Copies share a fold, or each would be scored by a
 * model that has learned it. Where all are copies, their text tells no model anything, and they are split as usual.
 */
export function foldsOf(uses: readonly Instance[], options: FoldOptions = {}): Split[] {
  if (uses.length < 2) return [];
  const distinct = copiesIn(uses);
  const groups = distinct.length > 1 ? distinct : uses.map((_, row) => [row]);
  const labels = groups.map(([row]) => uses[row].sense);
  const folds = makeFolds(labels, { ...options, folds: Math.min(options.folds ?? 10, groups.length) });
  if (groups.length === uses.length) return folds;
  const rowsOf = (places: Int32Array): Int32Array => Int32Array.from([...places].flatMap((place) => groups[place]));
  return folds.map(({ train, test }) => ({ train: rowsOf(train), test: rowsOf(test) }));
}
